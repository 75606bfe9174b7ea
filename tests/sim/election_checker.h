// Checks the safety of elections at every step. It uses only what the nodes emit: their bus frames, the nodes.conf that
// a candidate saves, and the line that a winner logs.
#pragma once

#include "sim/trace.h"
#include "wire/bus.h"

namespace sim {

/// Returns nullopt unless `send` is a bus frame of that type.
std::optional<wire::BusMessage> messageIn(const server::Effects::Send& send, wire::BusType type);

class ElectionChecker {
public:
    ElectionChecker(Simulation& lab, Trace& trace, std::size_t shardCount);
    ElectionChecker(const ElectionChecker&) = delete;
    ElectionChecker& operator=(const ElectionChecker&) = delete;

private:
    struct Candidacy {
        wire::NodeId primary;       // the one to be replaced
        std::size_t voterCount = 0; // in the candidate's view, when it asked
    };

    /// All that happened in one epoch.
    struct EpochRecord {
        std::map<std::size_t, Candidacy> candidacies;
        std::map<std::size_t, std::size_t> candidateByVoter;
        std::map<std::size_t, std::size_t> voterByShard;
        std::vector<std::size_t> winners;
        bool shardVotedTwice = false; // through two nodes that each took itself for its primary
    };

    std::size_t shardOf(const std::vector<wire::SlotRange>& slots) const;
    void watch(std::size_t node, const server::Effects& effects);
    void recordCandidacy(std::size_t candidate, const wire::BusMessage& request, const std::string& savedView);
    void recordVote(std::size_t voter, std::size_t candidate, const wire::BusMessage& vote);
    void recordWin(std::size_t winner, std::uint64_t epoch);

    Simulation& lab_;
    Trace& trace_;
    std::size_t shardCount_;
    std::map<std::uint64_t, EpochRecord> epochs_;
};

} // namespace sim
