#include "jobs/node_survey.h"

#include <cmath>

namespace jobs {
namespace {

using model::Draw;
using model::Reply;

/// The default of 5 elements can be ten times off, and 0 would walk a huge value from end to end.
constexpr auto elementsSampled = "1000";
constexpr std::size_t firstBatchSize = 200;
/// The work of sizing a collection grows with its bytes, so batches of large keys are kept short.
constexpr std::uint64_t bytesPerBatch = 4'000'000;
constexpr double wantedMargin = 0.025;

/// Only its first word: the rest may name a key.
QString codeOf(const Reply& reply) {
    return reply.kind == Reply::Kind::Error ? model::displayBytes(reply.errorCode()) : model::displayReply(reply);
}

} // namespace

NodeSurvey::NodeSurvey(const model::Node& primary, const model::Node* replica, const Limits& limits)
    : primary_(&primary), asked_(limits.readsAll && replica ? replica : &primary), limits_(limits),
      scans_(limits.readsAll || primary.report.keys.value_or(UINT64_MAX) <= limits.leastDraws),
      batchSize_(std::min(firstBatchSize, limits.mostPerBatch)) {}

std::uint64_t NodeSurvey::keysExpected() const {
    const std::uint64_t expected = scans_ ? primary_->report.keys.value_or(0) : limits_.mostDraws;
    return isListed_ || !failure_.isEmpty() ? done_ + sizing_.size() : std::max(expected, done_);
}

bool NodeSurvey::isImporting(std::string_view key) const {
    return !asked_->openSlots.empty() &&
           std::ranges::count(asked_->openSlots, wire::slotOf(key), &wire::OpenSlot::slot) > 0;
}

model::Commands NodeSurvey::nextBatch() {
    model::Commands commands;
    if (!failure_.isEmpty() || (isListed_ && sizing_.empty())) {
        return commands;
    }
    commands.reserve(sizing_.size() + batchSize_ + 1);
    // With every batch, because the connection may be a new one.
    if (asked_ != primary_) {
        commands.push_back({"READONLY"});
    }
    for (const std::string& key : sizing_) {
        if (isImporting(key)) {
            commands.push_back({"ASKING"});
        }
        commands.push_back({"MEMORY", "USAGE", key, "SAMPLES", elementsSampled});
    }
    wanted_ = isListed_ ? 0 : batchSize_;
    if (scans_ && wanted_ > 0) {
        commands.push_back({"SCAN", cursor_, "COUNT", std::to_string(wanted_)});
    } else {
        commands.insert(commands.end(), wanted_, {"RANDOMKEY"});
    }
    return commands;
}

std::vector<Draw> NodeSurvey::readSizes(model::Replies::iterator& next) {
    std::vector<Draw> sized;
    sized.reserve(sizing_.size());
    std::uint64_t bytes = 1;
    for (std::string& key : sizing_) {
        next += isImporting(key) ? 1 : 0;
        const Reply& size = *next++;
        // A key may have expired or moved since it was listed.
        const bool hasMoved = size.errorCode() == "ASK" || size.errorCode() == "MOVED";
        sawMoves_ |= hasMoved;
        if (size.kind == Reply::Kind::Nil || hasMoved) {
            continue;
        }
        if (size.kind != Reply::Kind::Integer && sizeRefusal_.isEmpty()) {
            sizeRefusal_ =
                Tr::tr("%1 answers MEMORY USAGE with %2, so bytes are unavailable.").arg(asked_->name, codeOf(size));
        }
        sized.push_back({std::move(key), static_cast<std::uint64_t>(std::max<std::int64_t>(0, size.integer))});
        bytes += sized.back().bytes;
    }
    if (!sized.empty()) {
        batchSize_ = std::min(limits_.mostPerBatch, std::max<std::size_t>(20, bytesPerBatch * sized.size() / bytes));
    }
    done_ += sizing_.size();
    sizing_.clear();
    return sized;
}

void NodeSurvey::giveWay(const Reply& reply) {
    if (!hasBegun_ && asked_ != primary_) {
        asked_ = primary_;
    } else if (!hasBegun_ && scans_ && !limits_.readsAll && reply.kind == Reply::Kind::Error) {
        scans_ = false;
    } else if (reply.kind == Reply::Kind::Lost) {
        failure_ = Tr::tr("%1 stopped answering: %2.").arg(asked_->name, codeOf(reply));
    } else {
        failure_ =
            Tr::tr("%1 answers %2 with %3.").arg(asked_->name, scans_ ? u"SCAN"_s : u"RANDOMKEY"_s, codeOf(reply));
    }
}

std::vector<Draw> NodeSurvey::absorb(model::Replies replies) {
    auto next = replies.begin() + (asked_ == primary_ ? 0 : 1);
    const bool isOddScan = scans_ && wanted_ > 0 && replies.back().items.size() != 2;
    const auto lost = std::ranges::find(replies, Reply::Kind::Lost, &Reply::kind);
    if (lost != replies.end() || (wanted_ > 0 && replies.back().failed()) || isOddScan ||
        (asked_ != primary_ && replies.front().failed())) {
        giveWay(lost == replies.end() ? replies.back() : *lost);
        return {};
    }
    hasBegun_ = true;
    std::vector<Draw> sized = readSizes(next);
    if (scans_) {
        if (wanted_ > 0) {
            cursor_ = next->items[0].text;
            isListed_ = cursor_ == "0";
            std::ranges::transform(next->items[1].items, std::back_inserter(sizing_),
                                   [](Reply& key) { return std::move(key.text); });
        }
        for (const Draw& draw : sized) {
            const std::size_t slot = wire::slotOf(draw.key).index();
            scannedKeys_.add(slot, 1);
            scannedBytes_.add(slot, draw.bytes);
        }
        return sized;
    }
    std::ranges::move(sized, std::back_inserter(draws_));
    for (; next != replies.end(); ++next) {
        if (next->kind == Reply::Kind::Text) {
            sizing_.push_back(std::move(next->text));
        }
    }
    isListed_ = isListed_ || sizing_.empty() || done_ + sizing_.size() >= limits_.mostDraws || hasEnoughDraws();
    return {};
}

/// By the plain mean's margin, which the estimate can only improve on. Those still to be sized count too.
bool NodeSurvey::hasEnoughDraws() const {
    const std::size_t count = draws_.size() + sizing_.size();
    if (count < limits_.leastDraws || draws_.empty()) {
        return false;
    }
    double sum = 0;
    double squares = 0;
    for (const Draw& draw : draws_) {
        sum += static_cast<double>(draw.bytes);
        squares += std::pow(static_cast<double>(draw.bytes), 2);
    }
    const double mean = sum / static_cast<double>(draws_.size());
    const double variance = std::max(0.0, squares / static_cast<double>(draws_.size()) - mean * mean);
    return 1.96 * std::sqrt(variance / static_cast<double>(count)) <= wantedMargin * mean;
}

} // namespace jobs
