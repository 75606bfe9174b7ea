#include "sim/referee.h"

#include "wire/bus.h"

namespace sim {

std::optional<std::uint64_t> epochOfVote(const server::Effects::Send& send) {
    // Decoding every heartbeat as well would take a good part of the run.
    constexpr std::size_t typeOffset = 13;
    if (!send.bytes.starts_with("RCmb") || send.bytes[typeOffset] != static_cast<char>(wire::BusType::Vote)) {
        return std::nullopt;
    }
    return wire::decodeBusFrame(send.bytes)->currentEpoch.value;
}

Referee::Referee(Simulation& lab, Journal& journal, std::size_t shardCount)
    : lab_(lab), journal_(journal), shardCount_(shardCount) {
    lab.observe(std::bind_front(&Referee::watch, this));
}

void Referee::watch(std::size_t node, const server::Effects& effects) {
    constexpr std::string_view won = "Won the election of epoch ";
    for (const server::Effects::Send& send : effects.sends) {
        if (const auto epoch = epochOfVote(send)) {
            noteVote(node, lab_.network().peerOf({node, send.connection}).value(), *epoch);
        }
    }
    for (const std::string& line : effects.log) {
        if (line.starts_with(won)) {
            noteWin(node, std::stoull(line.substr(won.size())));
        }
    }
}

void Referee::noteVote(std::size_t voter, std::size_t candidate, std::uint64_t epoch) {
    journal_.count("vote");
    if (const auto [vote, isFirst] = elections_[epoch].candidateByVoter.emplace(voter, candidate); !isFirst) {
        journal_.violate(Rule::OneVote, "node ", voter, " voted twice in epoch ", epoch, ": for node ", vote->second,
                         ", and then for node ", candidate);
    }
}

void Referee::noteWin(std::size_t winner, std::uint64_t epoch) {
    journal_.count("election won");
    Election& election = elections_[epoch];
    if (const auto earlier = std::exchange(election.winner, winner)) {
        journal_.violate(Rule::OneWinner, "epoch ", epoch, " was won by node ", *earlier, ", and then by node ",
                         winner);
    }
    const auto votes =
        std::ranges::count_if(election.candidateByVoter, [winner](const auto& vote) { return vote.second == winner; });
    if (std::cmp_less_equal(2 * votes, shardCount_)) {
        journal_.violate(Rule::Majority, "node ", winner, " won epoch ", epoch, " with the votes of ", votes, " of ",
                         shardCount_, " primaries");
    }
}

} // namespace sim
