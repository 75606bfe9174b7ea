// Checks the safety of elections at every step. It knows only what an onlooker could: the frames that the nodes put on
// the bus, the nodes.conf that a candidate saves, and the line that a winner logs.
#pragma once

#include "sim/journal.h"
#include "wire/bus.h"

namespace sim {

/// None unless `send` is a bus frame of that type.
std::optional<wire::BusMessage> messageIn(const server::Effects::Send& send, wire::BusType type);

class Referee {
public:
    Referee(Simulation& lab, Journal& journal, std::size_t shardCount);
    Referee(const Referee&) = delete;
    Referee& operator=(const Referee&) = delete;

private:
    struct Bid {
        wire::NodeId primary;       // the one to be replaced
        std::size_t voterCount = 0; // in the candidate's view, when it asked
    };

    /// All that happened in one epoch.
    struct Ballot {
        std::map<std::size_t, Bid> bids;
        std::map<std::size_t, std::size_t> candidateByVoter;
        std::map<std::size_t, std::size_t> voterByShard;
        std::vector<std::size_t> winners;
        bool shardVotedTwice = false; // through two nodes that each took itself for its primary
    };

    std::size_t shardOf(const std::vector<wire::SlotRange>& slots) const;
    void watch(std::size_t node, const server::Effects& effects);
    void noteBid(std::size_t candidate, const wire::BusMessage& request, const std::string& savedView);
    void noteVote(std::size_t voter, std::size_t candidate, const wire::BusMessage& vote);
    void noteWin(std::size_t winner, std::uint64_t epoch);

    Simulation& lab_;
    Journal& journal_;
    std::size_t shardCount_;
    std::map<std::uint64_t, Ballot> ballots_;
};

} // namespace sim
