#include "model/recording/event.h"

#include "model/topology/agreement.h"

#include <algorithm>

namespace model {
namespace {

using enum Event::Kind;

Event::Kind kindOf(Process process) {
    switch (process) {
    case Process::Frozen:
        return Frozen;
    case Process::Killed:
        return Killed;
    case Process::Died:
        return Died;
    case Process::Running:
        break;
    }
    return Revived;
}

/// Whether the node has a suspicion that is worth an event. An observer that was cut off suspects every node until it
/// has heard from them again, so its suspicions do not count.
bool isNewlySuspected(const Node& node, const Snapshot& before) {
    return std::ranges::any_of(before.nodes, [&node](const Node& observer) {
        return node.suspectedBy.contains(observer.name) && (!observer.cutOff || node.cutOff);
    });
}

void findChanges(const Snapshot& before, const Node& was, const Node& node, const Snapshot& snapshot, Events& events) {
    const auto add = [&](Event::Kind kind, const Note& detail = {}, const Node* peer = nullptr) {
        events.push_back({kind, snapshot.takenAt, node, peer ? Member(*peer) : Member(), {}, detail});
    };
    if (node.process != was.process) {
        add(kindOf(node.process), node.causeOfDeath);
    }
    if (node.isolated && !was.isolated) {
        add(Isolated);
    }
    if (was.suspectedBy.isEmpty() && !was.isFailed() && isNewlySuspected(node, before)) {
        add(Suspected, Note(Note::Kind::SuspectedBy, node.suspectedBy.join(u", ")));
    }
    if (node.isFailed() && !was.isFailed()) {
        add(Failed, Note(Note::Kind::FailedBy, node.failedBy.join(u", ")));
    }
    if (was.primary && node.isPrimary() && !node.slots.empty()) {
        add(Promoted, Note(Note::Kind::ConfigEpoch, QString::number(node.configEpoch.value)),
            snapshot.find(*was.primary));
    }
    // Every new node is a primary until CLUSTER REPLICATE, and that is no demotion.
    const wire::NodeLine* ownLine = lineAbout(was.id, was);
    const bool wasEstablished =
        (was.configEpoch.value > 0 && was.report.clusterOk) || (ownLine && !ownLine->slots.empty());
    if (was.isPrimary() && node.primary && wasEstablished) {
        add(Demoted, {}, snapshot.find(*node.primary));
    }
}

} // namespace

bool Event::isMilestone() const {
    // SlotsUnavailable needs no mark, because the fault that caused it has one.
    return kind != KeysMoved && kind != Redirected && !isMessage() && kind != CulpritNamed &&
           kind != SlotsUnavailable && kind != SlotStepped;
}

Events EventFinder::next(const SnapshotPtr& snapshot) {
    Events events;
    if (previous_) {
        for (const Node& node : snapshot->nodes) {
            if (const Node* was = previous_->find(node.id)) {
                findChanges(*previous_, *was, node, *snapshot, events);
            } else {
                events.push_back({Joined, snapshot->takenAt, node});
            }
        }
        for (const Node& was : previous_->nodes) {
            if (!snapshot->find(was.id)) {
                events.push_back({Left, snapshot->takenAt, was});
            }
        }
        if (std::ranges::any_of(previous_->nodes, &Node::hasNetworkFault) &&
            std::ranges::none_of(snapshot->nodes, &Node::hasNetworkFault)) {
            events.push_back({Healed, snapshot->takenAt});
        }
    }
    // A promoted replica may have come from another shard. Its family takes over the outage with the slots.
    for (const Event& event : events) {
        if (event.kind != Promoted) {
            continue;
        }
        if (const auto outage = unavailableSince_.extract(event.peer.family)) {
            unavailableSince_[event.node.family] = outage.mapped();
        }
    }
    findOutages(*snapshot, events);
    findLostKeys(*snapshot, events);
    previous_ = snapshot;
    return events;
}

void EventFinder::findLostKeys(const Snapshot& snapshot, Events& events) {
    for (const Node& node : snapshot.nodes) {
        const std::uint64_t keys = node.report.keys.value_or(0);
        if (node.process == Process::Killed || node.process == Process::Died) {
            keysAtDeath_[node.id] = keys;
        } else if (const auto before = keysAtDeath_.find(node.id); before != keysAtDeath_.end() && node.serves()) {
            // A node that was replaced owns no slots, and gets the keys back from its new primary.
            if (!node.slots.empty() && keys < before->second) {
                events.push_back({KeysLost, snapshot.takenAt, node, {}, {}, {Note::Unit::Keys, before->second - keys}});
            }
            keysAtDeath_.erase(before);
        }
    }
}

void EventFinder::findOutages(const Snapshot& snapshot, Events& events) {
    for (const Node& node : snapshot.nodes) {
        if (node.slots.empty() || !node.report.view) {
            continue;
        }
        const auto since = unavailableSince_.find(node.family);
        if (node.hasOutage() && since == unavailableSince_.end()) {
            events.push_back({SlotsUnavailable, node.report.silentSince.value_or(snapshot.takenAt), node});
            unavailableSince_[node.family] = events.back().at;
        } else if (node.serves() && !node.hasOutage() && since != unavailableSince_.end()) {
            const std::chrono::nanoseconds outage = snapshot.takenAt - since->second;
            events.push_back({SlotsServed, snapshot.takenAt, node, {}, {}, {Note::Unit::Nanoseconds, outage.count()}});
            unavailableSince_.erase(since);
        }
    }
}

} // namespace model
