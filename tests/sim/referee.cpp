#include "sim/referee.h"

namespace sim {

std::optional<wire::BusMessage> messageIn(const server::Effects::Send& send, wire::BusType type) {
    // Decoding every heartbeat as well would take a good part of the run.
    constexpr std::size_t typeOffset = 13;
    if (!send.bytes.starts_with("RCmb") || send.bytes[typeOffset] != static_cast<char>(type)) {
        return std::nullopt;
    }
    return *wire::decodeBusFrame(send.bytes);
}

Referee::Referee(Simulation& lab, Journal& journal, std::size_t shardCount)
    : lab_(lab), journal_(journal), shardCount_(shardCount) {
    lab.observe(std::bind_front(&Referee::watch, this));
}

void Referee::watch(std::size_t node, const server::Effects& effects) {
    constexpr std::string_view won = "Won the election of epoch ";
    for (const server::Effects::Send& send : effects.sends) {
        if (const auto vote = messageIn(send, wire::BusType::Vote)) {
            noteVote(node, lab_.network().peerOf({node, send.connection}).value(), *vote);
        } else if (const auto request = messageIn(send, wire::BusType::VoteRequest)) {
            noteBid(node, *request, effects.view.value().text);
        }
    }
    for (const std::string& line : effects.log) {
        if (line.starts_with(won)) {
            noteWin(node, std::stoull(line.substr(won.size())));
        }
    }
}

/// Nodes can stray from one shard to another, so a shard goes by the share of the slots that it was formed with.
std::size_t Referee::shardOf(const std::vector<wire::SlotRange>& slots) const {
    const wire::SlotRange widest = std::ranges::max(slots, {}, &wire::SlotRange::size);
    return (widest.first.index() + widest.size() / 2) * shardCount_ / wire::slotCount;
}

void Referee::noteBid(std::size_t candidate, const wire::BusMessage& request, const std::string& savedView) {
    const auto view = wire::parseNodesText(savedView);
    const auto voterCount = std::ranges::count_if(view->nodes, [](const auto& line) { return !line.slots.empty(); });
    ballots_[request.currentEpoch.value].bids[candidate] = {request.primary.value(),
                                                            static_cast<std::size_t>(voterCount)};
}

void Referee::noteVote(std::size_t voter, std::size_t candidate, const wire::BusMessage& vote) {
    journal_.count("vote");
    Ballot& ballot = ballots_[vote.currentEpoch.value];
    const std::size_t shard = shardOf(wire::toRanges(vote.claim.slots));
    ballot.shardVotedTwice |= ballot.voterByShard.emplace(shard, voter).first->second != voter;
    if (const auto [earlier, isFirst] = ballot.candidateByVoter.emplace(voter, candidate); !isFirst) {
        journal_.violate(Rule::OneVote, "node ", voter, " voted twice in epoch ", vote.currentEpoch.value,
                         ": for node ", earlier->second, ", and then for node ", candidate);
    }
}

void Referee::noteWin(std::size_t winner, std::uint64_t epoch) {
    journal_.count("election won");
    Ballot& ballot = ballots_[epoch];
    const Bid& bid = ballot.bids.at(winner);
    const auto votes =
        std::ranges::count_if(ballot.candidateByVoter, [winner](const auto& vote) { return vote.second == winner; });
    if (std::cmp_less_equal(2 * votes, bid.voterCount)) {
        journal_.violate(Rule::Majority, "node ", winner, " won epoch ", epoch, " with the votes of ", votes, " of ",
                         bid.voterCount, " primaries");
    }
    for (const std::size_t earlier : ballot.winners) {
        // Redis's majorities need not overlap while shards change their primaries: an old primary and its successor
        // can both vote, and a candidate can miscount. The rule for colliding epochs then parts the winners.
        const Bid& rival = ballot.bids.at(earlier);
        const bool miscounted = bid.voterCount != shardCount_ || rival.voterCount != shardCount_;
        if (rival.primary != bid.primary && (ballot.shardVotedTwice || miscounted)) {
            journal_.count("epoch shared by two elections");
        } else if (ballot.shardVotedTwice) {
            journal_.count("second winner, after a shard voted through two primaries");
        } else {
            journal_.violate(Rule::OneWinner, "epoch ", epoch, " was won by node ", earlier, ", and then by node ",
                             winner);
        }
    }
    ballot.winners.push_back(winner);
}

} // namespace sim
