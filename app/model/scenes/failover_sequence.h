// The steps of one failover, with the messages of each, as far as they have been shown.
#pragma once

#include "model/recording/playback.h"

namespace model {

struct FailoverSequence {
    enum class Cause { Silence, CutOff, Manual };

    struct Message {
        Member from;
        Member to;
        bool isDropped = false;
        /// From 0 when it leaves to 1 when it has arrived.
        double progress = 1;
    };

    struct Step {
        /// In the order in which they happen. A failover ends with one of the last two.
        enum class Kind { Fault, Suspicion, Failure, VoteRequest, Votes, Promotion, Recovery };

        Kind kind;
        Time at;
        /// Empty where there is no tap.
        std::vector<Message> messages{};

        std::size_t countArrived() const;
    };

    Member primary;
    Cause cause = Cause::Silence;
    /// The replica that has asked for votes, or before that the first one.
    std::optional<Member> replica{};
    /// The other primaries that own slots.
    std::vector<Member> voters{};
    wire::Epoch epoch{};
    /// Never empty, and sorted by kind.
    std::vector<Step> steps{};

    /// Null if it has not happened.
    const Step* find(Step::Kind kind) const;
    bool isOver() const { return steps.back().kind >= Step::Kind::Promotion; }
};

/// The last failover that had begun by this time.
std::optional<FailoverSequence> failoverAt(const Recording& recording, const Snapshot& snapshot, Time time,
                                           const std::optional<Flight>& flight);

} // namespace model
