#include "model/recording/history.h"

namespace model {

using enum Event::Kind;

Sample Sample::of(const Snapshot& snapshot) {
    Sample sample;
    sample.at = snapshot.takenAt;
    for (const Node& node : snapshot.nodes) {
        if (node.answers()) {
            sample.nodes[node.id] = {node.report.keys, node.report.memoryBytes, node.report.requestsPerSecond};
        }
    }
    for (std::size_t index = 0; index < allMetrics.size(); ++index) {
        sample.imbalance.at(index) = model::imbalance(snapshot, allMetrics.at(index));
    }
    return sample;
}

void History::record(const Moment& moment) {
    for (const Event& event : moment.events) {
        if (event.kind == Message) {
            recordMessage(event);
        } else if (event.kind == CulpritNamed && event.culprit) {
            culprits_[event.slots.front()] = *event.culprit;
        } else if (event.kind == CulpritNamed) {
            culprits_.erase(event.slots.front());
        } else {
            recordOutage(event);
        }
        if (const auto election = elections_.find(event.node.id);
            event.kind == Promoted && election != elections_.end()) {
            election->second.wonAt = election->second.wonAt.value_or(event.at);
        }
    }
    if (moment.sample) {
        samples_.push_back(moment.sample);
        while (moment.sample->at - samples_.front()->at > chartSpan) {
            samples_.pop_front();
        }
    }
}

void History::recordMessage(const Event& event) {
    messages_.push_back(event);
    if (messages_.size() > maxMessages) {
        messages_.pop_front();
    }
    const Frame& frame = *event.frame;
    const auto election = elections_.find(frame.type == wire::BusType::Vote ? event.peer.id : event.node.id);
    if (frame.type == wire::BusType::VoteRequest &&
        (election == elections_.end() || election->second.epoch != frame.currentEpoch)) {
        elections_[event.node.id] = {event.node, frame.currentEpoch, event.at};
    } else if (frame.type == wire::BusType::Vote && election != elections_.end() &&
               frame.currentEpoch >= election->second.epoch) {
        (frame.dropped ? election->second.droppedVotes : election->second.votes) << event.node.name;
    }
}

void History::recordOutage(const Event& event) {
    if (event.kind == SlotsUnavailable) {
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

const Outage* History::lastOutage(int family) const {
    const auto outage = outages_.find(family);
    return outage == outages_.end() ? nullptr : &outage->second;
}

} // namespace model
