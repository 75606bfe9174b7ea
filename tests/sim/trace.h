// The record of one seeded run: a hash of all that happened, how often each thing did, and which rules were broken.
#pragma once

#include "sim/simulation.h"
#include "wire/text.h"

#include <iosfwd>

namespace sim {

enum class Rule {
    OneVote,     // a primary votes once in an epoch
    OneWinner,   // an election has one winner, unless a shard voted through two primaries
    Majority,    // a winner was sent the votes of most of the primaries that it knew when it asked
    NoKeyLost,   // in a migration without faults
    Agreement,   // after healing
    Replacement, // of a primary that dies in a healthy cluster
};

struct Violation {
    Rule rule;
    std::string text;
};

using EventCounts = std::map<std::string, std::size_t, std::less<>>;

struct Outcome {
    std::uint64_t traceHash = 0;
    EventCounts eventCounts;
    std::vector<Violation> violations;
};

class Trace {
public:
    /// The trace is printed to `out`, unless that is null.
    Trace(Simulation& lab, std::ostream* out);
    Trace(const Trace&) = delete;
    Trace& operator=(const Trace&) = delete;

    const Outcome& outcome() const { return outcome_; }
    bool isClean() const { return outcome_.violations.empty(); }

    void log(const auto&... parts) { write(wire::concat(parts...)); }
    void count(std::string_view event) { ++outcome_.eventCounts[std::string(event)]; }
    void reportViolation(Rule rule, const auto&... parts) {
        outcome_.violations.push_back({rule, wire::concat(parts...)});
        log("VIOLATION: ", parts...);
    }

private:
    void record(std::size_t node, const server::Effects& effects);
    void print(std::size_t node, const server::Effects& effects);
    void write(std::string_view text);
    void printLine(std::string_view who, std::string_view text);
    void mix(std::uint64_t value);
    void mix(std::string_view bytes) { mix(std::hash<std::string_view>()(bytes)); }

    Simulation& lab_;
    std::ostream* out_;
    Outcome outcome_;
};

} // namespace sim
