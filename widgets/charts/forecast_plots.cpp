#include "widgets/charts/forecast_plots.h"

#include "model/base/size_units.h"
#include "model/forecast/forecast_words.h"
#include "widgets/theme/theme.h"

#include <cmath>

namespace widgets {
namespace {

using model::Case;
using model::Forecast;
using model::Limit;
using model::Scenario;

double monthsBetween(QDate start, QDate date) {
    return static_cast<double>(start.daysTo(date)) / model::daysInMonth;
}

/// Months from the start, labelled at whole quarters or years.
Plot::Axis monthAxis(QDate start, double first, double last) {
    constexpr double maxLabels = 7;
    last = std::max(last, 1.0);
    int step = 1;
    for (const int wider : {3, 6, 12, 24, 60}) {
        step = (last - first) / step > maxLabels ? wider : step;
    }
    Plot::Axis axis{first, last + (last - first) / 500};
    for (auto month = static_cast<int>(std::ceil(first / step)) * step; month <= last; month += step) {
        axis.labels.emplace_back(month, start.addMonths(month).toString(u"yyyy-MM"));
    }
    return axis;
}

/// Sizes get round labels in their own unit, which is a power of 1,024.
Plot::Axis loadAxis(double highest, bool isBytes) {
    if (!isBytes) {
        return Plot::Axis::upTo(highest, model::formatShort);
    }
    const double unit = std::pow(1024, std::floor(std::log2(std::max(highest / 2, 1.0)) / 10));
    Plot::Axis axis = Plot::Axis::upTo(highest / unit, [&](double count) {
        return count == 0 ? u"0"_s : model::formatRoundBytes(static_cast<std::uint64_t>(std::min(count * unit, 1e18)));
    });
    axis.max *= unit;
    std::ranges::for_each(axis.labels, [unit](auto& label) { label.first *= unit; });
    return axis;
}

QColor rangeColour() {
    return withAlpha(theme().accent, 0.16);
}

Plot::Line historyLine(const model::Trend& trend, QDate start, double scale) {
    Plot::Line line{Tr::tr("history"), QPen(theme().muted, 1.2), false};
    const auto origin = static_cast<double>(start.startOfDay(Qt::UTC).toSecsSinceEpoch());
    for (const model::UsagePoint& point : trend.observed) {
        line.points.emplace_back((static_cast<double>(point.unixSeconds) - origin) / 86400 / model::daysInMonth,
                                 point.value * scale);
    }
    return line;
}

/// The history of the load that the plot shows, if there is one, brought to the level at which the forecast starts.
void addHistory(Plot& plot, const Forecast& forecast) {
    const Scenario& scenario = forecast.scenario;
    const Limit limit = forecast.sizing.best().need.tightest;
    const bool isOfMemory = limit == Limit::Memory && scenario.history.dataUsage == model::Usage::Memory;
    const auto& trend = isOfMemory ? scenario.history.data : scenario.history.requests;
    if (!trend || trend->observed.empty() || forecast.sizing.oversized || (!isOfMemory && limit != Limit::Requests)) {
        return;
    }
    const double today = trend->at(static_cast<double>(trend->end.daysTo(scenario.start)));
    const model::Projection projection(scenario);
    const auto primaries = static_cast<std::size_t>(scenario.primariesToday);
    const model::NodeShare share = projection.evenShare(primaries);
    const double level = isOfMemory ? projection.memoryOf(share, 0)
                                    : projection.rateOf(model::Metric::Requests, share, projection.factorsAt({}));
    const Plot::Line& line = plot.lines.emplace_back(
        historyLine(*trend, scenario.start, level * scenario.primariesToday / std::max(today, 1e-9)));
    // The label stands above the part of the line that it spans. The forecast of requests is for the busiest hour, so
    // it starts higher than the averages end.
    const QList<QPointF> spanned = line.points.first(line.points.size() / 2 + 1);
    plot.marks.push_back({QPointF(spanned.front().x(), std::ranges::max(spanned, {}, &QPointF::y).y()),
                          isOfMemory ? line.name : Tr::tr("history, as averages"), theme().muted});
}

/// The capacity that the schedule gives, as steps that are labelled with their number of nodes.
void addSchedule(Plot& plot, const Forecast& forecast) {
    const model::Sizing& sizing = forecast.sizing;
    Plot::Line capacity{Tr::tr("capacity", "on a chart"), QPen(theme().good, 2)};
    std::optional<std::size_t> marked;
    for (const model::Quarter& quarter : sizing.schedule) {
        const auto primaries = sizing.oversized ? std::optional<std::size_t>(1) : quarter.primaries.expected;
        if (!primaries) {
            break;
        }
        const double level = static_cast<double>(*primaries) * sizing.capacityPerPrimary;
        capacity.points << QPointF(quarter.firstMonth, level) << QPointF(std::max(quarter.endMonth, 1), level);
        if (std::exchange(marked, primaries) != primaries) {
            const std::size_t copies = sizing.oversized ? 1 : 1 + forecast.scenario.recommendedReplicas();
            plot.marks.push_back(
                {QPointF(quarter.firstMonth, level), model::countNodes(*primaries * copies), theme().good});
        }
    }
    plot.lines.push_back(capacity);
}

QString loadTitle(const Forecast& forecast) {
    const auto index = static_cast<std::size_t>(forecast.sizing.best().need.tightest);
    if (const auto& oversized = forecast.sizing.oversized) {
        return Tr::tr("The load of slot %1, and the capacity of one node").arg(model::formatSlot(oversized->slot));
    }
    return std::array{Tr::tr("The memory of all primaries, and the nodes’ capacity"),
                      Tr::tr("Requests a second in the busiest hour, and the nodes’ capacity"),
                      Tr::tr("Bytes a second in the busiest hour, and the nodes’ capacity")}
        .at(index);
}

Plot loadPlot(const Forecast& forecast) {
    const Scenario& scenario = forecast.scenario;
    Plot plot{.lines = {}, .title = loadTitle(forecast), .band = {rangeColour()}};
    Plot::Line load{Tr::tr("expected"), QPen(theme().accent, 2.5)};
    for (const auto& [month, loads] : forecast.sizing.loadByMonth) {
        load.points.emplace_back(month, loads.expected);
        plot.band.lower.emplace_back(month, loads.low);
        plot.band.upper.emplace_back(month, loads.high);
    }
    plot.lines.push_back(load);
    addHistory(plot, forecast);
    addSchedule(plot, forecast);
    // The high case can be many times the expected one, and must not flatten it.
    const double highest = std::clamp(plot.band.upper.back().y(), 1.1 * plot.highest(), 1.5 * plot.highest());
    if (plot.band.lower != plot.band.upper) {
        plot.lines.push_back({Tr::tr("high case"), QPen(theme().accent, 1, Qt::DotLine), true, plot.band.upper});
        plot.lines.push_back({Tr::tr("low case"), QPen(theme().accent, 1, Qt::DotLine), true, plot.band.lower});
    }
    double first = 0;
    for (const Plot::Line& line : plot.lines) {
        first = line.points.isEmpty() ? first : std::min(first, line.points.front().x());
    }
    // No more of the past than twice the future, so that the plan keeps a third of the chart.
    first = std::max(first, -2.0 * std::max(scenario.months, 3));
    std::ranges::for_each(plot.marks, [first](Plot::Mark& mark) { mark.at.rx() = std::max(mark.at.x(), first); });
    plot.xAxis = monthAxis(scenario.start, first, scenario.months);
    plot.yAxis = loadAxis(highest, forecast.sizing.best().need.tightest != Limit::Requests);
    return plot;
}

Plot comparisonPlot(const std::vector<model::ForecastPtr>& forecasts) {
    const Scenario& first = forecasts.front()->scenario;
    const bool isCost = std::ranges::all_of(forecasts, [&first](const model::ForecastPtr& each) {
        return each->sizing.best().capacity.machine.monthlyPrice &&
               each->scenario.machines.currency == first.machines.currency;
    });
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
    Plot plot{.lines = {},
              .title = isCost ? Tr::tr("The cost a month of each scenario") : Tr::tr("The nodes of each scenario")};
    double earliest = 0;
    double latest = 0;
    for (const model::ForecastPtr& each : forecasts) {
        const Scenario& scenario = each->scenario;
        const std::size_t index = plot.lines.size();
        Plot::Line& line = plot.lines.emplace_back(
            scenario.name, QPen(familyColour(static_cast<int>(index)), 2.5, styles.at(index % styles.size())));
        const double offset = monthsBetween(first.start, scenario.start);
        const double perPrimary = static_cast<double>(1 + scenario.recommendedReplicas()) *
                                  (isCost ? *each->sizing.best().capacity.machine.monthlyPrice : 1);
        for (const model::Quarter& quarter : each->sizing.schedule) {
            if (const auto primaries = quarter.primaries.expected) {
                const double level = static_cast<double>(*primaries) * perPrimary;
                line.points << QPointF(offset + quarter.firstMonth, level)
                            << QPointF(offset + std::max(quarter.endMonth, 1), level);
            }
        }
        earliest = std::min(earliest, offset);
        latest = std::max(latest, offset + scenario.months);
    }
    plot.xAxis = monthAxis(first.start, earliest, latest);
    plot.yAxis = Plot::Axis::upTo(plot.highest(), [&](double value) {
        return isCost ? model::formatMoney(value, first.machines) : model::formatShort(value);
    });
    return plot;
}

} // namespace

Plot forecastPlot(const std::vector<model::ForecastPtr>& forecasts) {
    return forecasts.size() > 1 ? comparisonPlot(forecasts) : loadPlot(*forecasts.front());
}

Plot historyPlot(const model::Trend& trend, model::Usage usage, const Scenario& scenario) {
    constexpr int steps = 80;
    const std::map<model::Usage, QString> titles{{model::Usage::Memory, Tr::tr("Memory")},
                                                 {model::Usage::Keys, Tr::tr("Keys")},
                                                 {model::Usage::Requests, Tr::tr("Requests a second")}};
    Plot plot{.lines = {{Tr::tr("trend", "to a history"), QPen(theme().accent, 2)}, historyLine(trend, trend.end, 1)},
              .title = titles.at(usage),
              .band = {rangeColour()}};
    Plot::Line& observed = plot.lines[1];
    observed.pen.setColor(theme().text);
    if (!observed.points.isEmpty()) {
        plot.marks.push_back({observed.points.at(observed.points.size() / 12), observed.name, theme().text});
    }
    const double first = observed.points.isEmpty() ? 0 : observed.points.front().x();
    const double last = std::max(monthsBetween(trend.end, scenario.date()), 1.0);
    for (int step = 0; step <= steps; ++step) {
        const double fitted = std::lerp(first, last, static_cast<double>(step) / steps);
        plot.lines[0].points.emplace_back(fitted, trend.at(fitted * model::daysInMonth));
        const double ahead = last * step / steps;
        plot.band.lower.emplace_back(ahead, trend.at(ahead * model::daysInMonth, Case::Low));
        plot.band.upper.emplace_back(ahead, trend.at(ahead * model::daysInMonth, Case::High));
    }
    plot.xAxis = monthAxis(trend.end, first, last);
    plot.yAxis = loadAxis(std::clamp(plot.band.upper.back().y(), plot.highest(), 1.5 * plot.highest()),
                          usage == model::Usage::Memory);
    return plot;
}

} // namespace widgets
