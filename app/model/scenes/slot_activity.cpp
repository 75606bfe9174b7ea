#include "model/scenes/slot_activity.h"

#include <cmath>

namespace model {
namespace {

float rateOf(const Sample& before, const Sample& sample, std::size_t band, bool isTraffic) {
    const Sample::Band& now = sample.bands.at(band);
    if (isTraffic) {
        return now.traffic;
    }
    const float keysBefore = before.bands.at(band).keys;
    const float seconds = std::chrono::duration<float>(sample.at - before.at).count();
    return now.keys < 0 || keysBefore < 0 ? -1 : std::abs(now.keys - keysBefore) / std::max(seconds, 1.0F);
}

float medianRate(const std::vector<SlotActivity::Column>& columns) {
    std::vector<float> rates;
    for (const SlotActivity::Column& column : columns) {
        for (const SlotActivity::Cell& cell : column) {
            if (cell.rate > 0) {
                rates.push_back(cell.rate);
            }
        }
    }
    // With less than a column's worth, the hot spots themselves would be taken for typical.
    if (rates.size() < bandCount) {
        return 1;
    }
    const auto middle = rates.begin() + std::ssize(rates) / 2;
    std::ranges::nth_element(rates, middle);
    return *middle;
}

std::vector<SlotActivity::Shape> shapesIn(const SlotActivity& activity) {
    using Shape = SlotActivity::Shape;
    // Chance and a steady workload stay well below this.
    constexpr float minRatio = 5;
    std::map<Shape::Kind, Shape> found;
    float strongestBurst = minRatio * activity.typical;
    std::vector<Shape> move;
    for (std::size_t index = 0; index < activity.columns.size(); ++index) {
        const SlotActivity::Column& column = activity.columns[index];
        SlotActivity::Column sorted = column;
        std::ranges::nth_element(sorted, sorted.begin() + bandCount / 2, {}, &SlotActivity::Cell::rate);
        const float median = sorted[bandCount / 2].rate;
        if (median > strongestBurst) {
            strongestBurst = median;
            found[Shape::Kind::Burst] = {Shape::Kind::Burst, index, bandCount * 9 / 10};
        }
        bool isMoving = false;
        for (std::size_t band = 0; index > 0 && band < bandCount; ++band) {
            const Shape step{Shape::Kind::Move, index, band, column.at(band).owner,
                             activity.columns[index - 1].at(band).owner};
            if (step.owner != step.formerOwner && step.owner >= 0 && step.formerOwner >= 0) {
                std::erase_if(move, [&](const Shape& each) {
                    return each.owner != step.owner || each.formerOwner != step.formerOwner;
                });
                move.push_back(step);
                isMoving = true;
            }
        }
        // Moving keys is traffic too.
        const auto* const hottest = std::ranges::max_element(column, {}, &SlotActivity::Cell::rate);
        if (!isMoving && hottest->rate > minRatio * std::max(median, activity.typical)) {
            const auto band = static_cast<std::size_t>(hottest - column.data());
            found[Shape::Kind::HotSpot] = {Shape::Kind::HotSpot, index, band, hottest->owner};
        }
    }
    if (!move.empty()) {
        found[Shape::Kind::Move] = move[move.size() / 2];
    }
    std::vector<Shape> shapes;
    std::ranges::transform(found, std::back_inserter(shapes), [](const auto& entry) { return entry.second; });
    std::ranges::stable_sort(shapes, {}, &Shape::column);
    return shapes;
}

} // namespace

SlotActivity slotActivity(const Recording& recording, const TimeRange& range, Time until) {
    constexpr std::int64_t maxColumns = 240;
    const auto& samples = recording.samples();
    const auto firstAfter = [&](Time time) { return std::ranges::upper_bound(samples, time, {}, &Sample::at); };
    const auto hasTraffic = [](const SamplePtr& sample) {
        return std::ranges::any_of(sample->bands, [](const Sample::Band& band) { return band.traffic >= 0; });
    };
    SlotActivity activity{range, std::any_of(firstAfter(range.from), firstAfter(range.to), hasTraffic)};
    const auto count = std::clamp<std::int64_t>(range.length() / History::sampleInterval, 1, maxColumns);
    activity.columns.resize(static_cast<std::size_t>(count));
    for (std::int64_t index = 0; SlotActivity::Column& column : activity.columns) {
        const Time from = range.from + range.length() / count * index++;
        const auto end = firstAfter(std::min(until, from + range.length() / count + std::chrono::microseconds(1)));
        if (from > until || end == samples.begin()) {
            continue;
        }
        // Samples come a little less often than columns, so one without any repeats the last.
        for (auto sample = std::min(firstAfter(from), end - 1); sample != end; ++sample) {
            const Sample& before = **(sample == samples.begin() ? sample : sample - 1);
            for (std::size_t band = 0; band < bandCount; ++band) {
                column.at(band) = {std::max(column.at(band).rate, rateOf(before, **sample, band, activity.isTraffic)),
                                   (*sample)->bands.at(band).owner};
            }
        }
    }
    activity.typical = medianRate(activity.columns);
    activity.shapes = shapesIn(activity);
    return activity;
}

} // namespace model
