// A trial writes to every shard of a lab during a fault. These types hold its settings, and the outcome of each write.
#pragma once

#include "model/recording/recording.h"

#include <map>

namespace model {

struct TrialPlan {
    /// With `Manual`, the user causes the faults, and the trial runs until it is stopped.
    enum class Fault { Isolate, Kill, Freeze, Manual };

    static constexpr std::chrono::seconds longest{300};

    Fault fault = Fault::Isolate;
    /// The fault hits whichever node is the primary of this slot when the trial begins.
    Slot victim{};
    /// A write counts as acknowledged only once WAIT says that a replica has it.
    bool waits = false;
    /// min-replicas-to-write 1, with a lag of at most a second.
    bool needsReplica = false;
    bool needsFullCoverage = true;
    std::chrono::milliseconds nodeTimeout{2000};
};

struct ShardTrial {
    enum class Outcome : std::uint8_t { Acknowledged, Failed, Lost };

    /// A write's number is its position in `writes`, counted from 1.
    struct Write {
        Time at;
        Outcome outcome;
    };

    Member primary;
    std::string keyPrefix{};
    std::vector<Write> writes{};
    std::map<QString, std::size_t> errors{}; // by their first word
    /// The length of each outage of the shard that has ended, as the timeline has it.
    Notes outages{};

    std::size_t count(Outcome outcome) const;
    /// "52–170, 201".
    QString lostNumbers() const;
};

struct Trial {
    enum class Stage { BeforeFault, Faulty, Recovering, ReadingBack, Done };

    TrialPlan plan;
    Stage stage = Stage::BeforeFault;
    QString victimName{};
    Time began{};
    Time now{};
    std::optional<Time> faultAt{};
    std::optional<Time> healedAt{};
    std::vector<ShardTrial> shards{};

    std::size_t count(ShardTrial::Outcome outcome) const;
    void takeOutagesFrom(const Recording& recording);
};

} // namespace model
