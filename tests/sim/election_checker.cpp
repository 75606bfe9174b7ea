#include "sim/election_checker.h"

namespace sim {

std::optional<wire::BusMessage> messageIn(const server::Effects::Send& send, wire::BusType type) {
    // Decoding every heartbeat as well would take a good part of the run.
    constexpr std::size_t typeOffset = 13;
    if (!send.bytes.starts_with("RCmb") || send.bytes[typeOffset] != static_cast<char>(type)) {
        return std::nullopt;
    }
    return *wire::decodeBusFrame(send.bytes);
}

ElectionChecker::ElectionChecker(Simulation& lab, Trace& trace, std::size_t shardCount)
    : lab_(lab), trace_(trace), shardCount_(shardCount) {
    lab.observe(std::bind_front(&ElectionChecker::watch, this));
}

void ElectionChecker::watch(std::size_t node, const server::Effects& effects) {
    constexpr std::string_view won = "Won the election of epoch ";
    for (const server::Effects::Send& send : effects.sends) {
        if (const auto vote = messageIn(send, wire::BusType::Vote)) {
            recordVote(node, lab_.network().peerOf({node, send.connection}).value(), *vote);
        } else if (const auto request = messageIn(send, wire::BusType::VoteRequest)) {
            recordCandidacy(node, *request, effects.view.value().text);
        }
    }
    for (const std::string& line : effects.log) {
        if (line.starts_with(won)) {
            recordWin(node, std::stoull(line.substr(won.size())));
        }
    }
}

/// Nodes can move between shards, so a shard is identified by the range of slots that it was formed with.
std::size_t ElectionChecker::shardOf(const std::vector<wire::SlotRange>& slots) const {
    const wire::SlotRange widest = std::ranges::max(slots, {}, &wire::SlotRange::size);
    return (widest.first.index() + widest.size() / 2) * shardCount_ / wire::slotCount;
}

void ElectionChecker::recordCandidacy(std::size_t candidate, const wire::BusMessage& request,
                                      const std::string& savedView) {
    const auto view = wire::parseNodesText(savedView);
    const auto voterCount = std::ranges::count_if(view->nodes, [](const auto& line) { return !line.slots.empty(); });
    epochs_[request.currentEpoch.value].candidacies[candidate] = {request.primary.value(),
                                                                  static_cast<std::size_t>(voterCount)};
}

void ElectionChecker::recordVote(std::size_t voter, std::size_t candidate, const wire::BusMessage& vote) {
    trace_.count("vote");
    EpochRecord& record = epochs_[vote.currentEpoch.value];
    const std::size_t shard = shardOf(wire::toRanges(vote.claim.slots));
    record.shardVotedTwice |= record.voterByShard.emplace(shard, voter).first->second != voter;
    if (const auto [earlier, isFirst] = record.candidateByVoter.emplace(voter, candidate); !isFirst) {
        trace_.reportViolation(Rule::OneVote, "node ", voter, " voted twice in epoch ", vote.currentEpoch.value,
                               ": for node ", earlier->second, ", and then for node ", candidate);
    }
}

void ElectionChecker::recordWin(std::size_t winner, std::uint64_t epoch) {
    trace_.count("election won");
    EpochRecord& record = epochs_[epoch];
    const Candidacy& candidacy = record.candidacies.at(winner);
    const auto votes =
        std::ranges::count_if(record.candidateByVoter, [winner](const auto& vote) { return vote.second == winner; });
    if (std::cmp_less_equal(2 * votes, candidacy.voterCount)) {
        trace_.reportViolation(Rule::Majority, "node ", winner, " won epoch ", epoch, " with the votes of ", votes,
                               " of ", candidacy.voterCount, " primaries");
    }
    for (const std::size_t earlier : record.winners) {
        // Redis's majorities need not overlap while shards change their primaries: an old primary and its successor
        // can both vote, and a candidate can miscount. The rule for colliding epochs then separates the winners.
        const Candidacy& rival = record.candidacies.at(earlier);
        const bool miscounted = candidacy.voterCount != shardCount_ || rival.voterCount != shardCount_;
        if (rival.primary != candidacy.primary && (record.shardVotedTwice || miscounted)) {
            trace_.count("epoch shared by two elections");
        } else if (record.shardVotedTwice) {
            trace_.count("second winner, after a shard voted through two primaries");
        } else {
            trace_.reportViolation(Rule::OneWinner, "epoch ", epoch, " was won by node ", earlier,
                                   ", and then by node ", winner);
        }
    }
    record.winners.push_back(winner);
}

} // namespace sim
