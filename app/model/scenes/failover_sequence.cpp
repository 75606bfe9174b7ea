#include "model/scenes/failover_sequence.h"

namespace model {
namespace {

using Milestone = Recording::Milestone;
using Step = FailoverSequence::Step;
using wire::BusType;

class SequenceBuilder {
public:
    SequenceBuilder(const Recording& recording, const Milestone& start, Time end)
        : recording_(recording), start_(start.at), end_(end) {
        const Event& event = start.event;
        sequence_.steps.push_back({Step::Kind::Fault, event.at});
        if (event.frame) {
            sequence_.primary = event.peer;
            sequence_.replica = event.node;
            sequence_.cause = FailoverSequence::Cause::Manual;
        } else {
            sequence_.primary = event.node;
            const bool isCutOff = event.node.process == Process::Running && event.node.hasNetworkFault();
            sequence_.cause = isCutOff ? FailoverSequence::Cause::CutOff : FailoverSequence::Cause::Silence;
        }
    }

    FailoverSequence build(const Snapshot& snapshot, const std::optional<Flight>& flight) {
        addMilestones();
        const auto& bursts = recording_.bursts();
        for (auto burst = std::ranges::lower_bound(bursts, start_, {}, &Burst::at);
             burst != bursts.end() && burst->at <= end_; ++burst) {
            for (const Event& message : burst->messages) {
                addMessage(message, flight && flight->burst == &*burst ? flight->progress : 1);
            }
        }
        std::ranges::sort(sequence_.steps, {}, &Step::kind);
        addNodes(snapshot);
        return sequence_;
    }

private:
    Step& stepOf(Step::Kind kind, Time at) {
        const auto found = std::ranges::find(sequence_.steps, kind, &Step::kind);
        Step& step = found == sequence_.steps.end() ? sequence_.steps.emplace_back(Step{kind, at}) : *found;
        step.at = std::min(step.at, at);
        return step;
    }

    /// What the polls saw. It also brings `end_` forward to the end of the failover.
    void addMilestones() {
        using enum Event::Kind;
        const auto& all = recording_.milestones();
        for (auto each = std::ranges::lower_bound(all, start_, {}, &Milestone::at);
             each != all.end() && each->at <= end_; ++each) {
            const Event& event = each->event;
            if (event.kind == Promoted && event.peer.id == sequence_.primary.id) {
                sequence_.replica = event.node;
                stepOf(Step::Kind::Promotion, event.at);
                end_ = each->at;
            } else if (event.node.id != sequence_.primary.id) {
                continue;
            } else if (event.kind == Suspected || event.kind == Failed) {
                stepOf(event.kind == Failed ? Step::Kind::Failure : Step::Kind::Suspicion, event.at);
            } else if (event.kind == SlotsServed) {
                stepOf(Step::Kind::Recovery, event.at);
                end_ = each->at;
            }
        }
    }

    void addMessage(const Event& message, double progress) {
        if (const auto kind = stepKindOf(message)) {
            std::vector<FailoverSequence::Message>& messages = stepOf(*kind, message.at).messages;
            messages.push_back({message.node, message.peer, message.frame && message.frame->dropped, progress});
        }
    }

    /// None for a message that is not part of this failover, or that only repeats another node's.
    std::optional<Step::Kind> stepKindOf(const Event& message) {
        const auto ifSo = [](bool isSo, Step::Kind kind) { return isSo ? std::optional(kind) : std::nullopt; };
        if (!message.frame) {
            return ifSo(!announcer_ && message.detail.text() == sequence_.primary.name, Step::Kind::Suspicion);
        }
        switch (message.frame->type) {
        case BusType::StartManualFailover:
            return ifSo(message.peer.id == sequence_.primary.id, Step::Kind::Fault);
        case BusType::Fail:
            return ifSo(isFirstAnnouncement(message), Step::Kind::Failure);
        case BusType::VoteRequest:
            return ifSo(isOfLatestElection(message), Step::Kind::VoteRequest);
        case BusType::Vote:
            return ifSo(sequence_.find(Step::Kind::VoteRequest) && message.peer.id == sequence_.replica->id,
                        Step::Kind::Votes);
        default:
            return std::nullopt;
        }
    }

    /// Several nodes can find a majority at about the same time, and each of them broadcasts FAIL.
    bool isFirstAnnouncement(const Event& message) {
        if (!announcer_) {
            if (const auto fail = message.frame->message(); fail && fail->subject == sequence_.primary.id) {
                announcer_ = message.node.id;
                announcedAt_ = message.at;
            }
        }
        // A later broadcast of the same node is about another primary.
        return announcer_ == message.node.id && message.at - announcedAt_ < std::chrono::milliseconds(100);
    }

    /// A request in a new epoch takes the place of the election before it, which has failed.
    bool isOfLatestElection(const Event& request) {
        const bool isFromReplica = sequence_.replica && sequence_.replica->id == request.node.id;
        if (isFromReplica && request.frame->currentEpoch == sequence_.epoch) {
            return true;
        }
        const auto decoded = request.frame->message();
        if (!decoded || decoded->primary != sequence_.primary.id ||
            (!isFromReplica && sequence_.find(Step::Kind::Promotion))) {
            return false;
        }
        std::erase_if(sequence_.steps, [](const Step& step) {
            return step.kind == Step::Kind::VoteRequest || step.kind == Step::Kind::Votes;
        });
        sequence_.replica = request.node;
        sequence_.epoch = request.frame->currentEpoch;
        return true;
    }

    void addNodes(const Snapshot& snapshot) {
        const auto replica = std::ranges::find(snapshot.nodes, sequence_.primary.id, &Node::primary);
        if (!sequence_.replica && replica != snapshot.nodes.end()) {
            sequence_.replica = *replica;
        }
        for (const Node* voter : snapshot.voters()) {
            if (voter->id != sequence_.primary.id && (!sequence_.replica || voter->id != sequence_.replica->id)) {
                sequence_.voters.push_back(*voter);
            }
        }
    }

    const Recording& recording_;
    const Time start_;
    Time end_;
    FailoverSequence sequence_;
    std::optional<NodeId> announcer_;
    Time announcedAt_{};
};

} // namespace

std::size_t Step::countArrived() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(messages, [](const Message& each) { return !each.isDropped && each.progress >= 1; }));
}

const Step* FailoverSequence::find(Step::Kind kind) const {
    const auto found = std::ranges::find(steps, kind, &Step::kind);
    return found == steps.end() ? nullptr : &*found;
}

std::optional<FailoverSequence> failoverAt(const Recording& recording, const Snapshot& snapshot, Time time,
                                           const std::optional<Flight>& flight) {
    const Time end = flight ? flight->burst->at : time;
    const auto next = std::ranges::upper_bound(recording.failoverStarts(), end, {}, &Milestone::at);
    if (next == recording.failoverStarts().begin()) {
        return std::nullopt;
    }
    return SequenceBuilder(recording, next[-1], end).build(snapshot, flight);
}

} // namespace model
