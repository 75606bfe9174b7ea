#include "model/history.h"

#include "model/load.h"

namespace model {

void History::record(const Event& event) {
    using enum Event::Kind;
    if (event.kind == KeysMoved || event.kind == Redirected) {
        return;
    }
    events_.push_back(event);
    if (events_.size() > mostEvents) {
        events_.pop_front();
    }
    if (event.kind == SlotsDark) {
        outages_[event.node.family] = {event.at};
        return;
    }
    if (event.kind == Promoted && event.peer.family != event.node.family && outages_.contains(event.peer.family)) {
        outages_[event.node.family] = outages_.extract(event.peer.family).mapped();
    }
    const auto outage = outages_.find(event.node.family);
    if (outage == outages_.end() || (outage->second.ended && event.kind != KeysLost)) {
        return;
    }
    if (event.kind == SlotsServed) {
        outage->second.ended = event.at;
    } else if (event.kind == Suspected || event.kind == Failed || event.kind == Promoted || event.kind == KeysLost) {
        outage->second.steps.push_back(event);
    }
}

bool History::sample(const Snapshot& snapshot) {
    if (!samples_.empty() && snapshot.takenAt - samples_.back().at < sampleInterval) {
        return false;
    }
    Sample& sample = samples_.emplace_back();
    sample.at = snapshot.takenAt;
    for (const Node& node : snapshot.nodes) {
        if (node.answers()) {
            sample.nodes[node.id] = {node.report.keys, node.report.memoryBytes, node.report.requestsPerSecond};
        }
    }
    for (std::size_t index = 0; index < allMetrics.size(); ++index) {
        sample.imbalance.at(index) = imbalance(snapshot, allMetrics.at(index));
    }
    while (snapshot.takenAt - samples_.front().at > chartSpan) {
        samples_.pop_front();
    }
    return true;
}

const Outage* History::lastOutage(int family) const {
    const auto outage = outages_.find(family);
    return outage == outages_.end() ? nullptr : &outage->second;
}

} // namespace model
