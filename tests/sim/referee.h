// Checks the safety of elections at every step. It knows only what an onlooker could: the frames that the nodes put on
// the bus, and the line that a winner logs.
#pragma once

#include "sim/journal.h"

namespace sim {

/// None unless `send` is a vote.
std::optional<std::uint64_t> epochOfVote(const server::Effects::Send& send);

class Referee {
public:
    Referee(Simulation& lab, Journal& journal, std::size_t shardCount);
    Referee(const Referee&) = delete;
    Referee& operator=(const Referee&) = delete;

private:
    struct Election {
        std::map<std::size_t, std::size_t> candidateByVoter;
        std::optional<std::size_t> winner;
    };

    void watch(std::size_t node, const server::Effects& effects);
    void noteVote(std::size_t voter, std::size_t candidate, std::uint64_t epoch);
    void noteWin(std::size_t winner, std::uint64_t epoch);

    Simulation& lab_;
    Journal& journal_;
    std::size_t shardCount_;
    std::map<std::uint64_t, Election> elections_;
};

} // namespace sim
