// Findings on nodes that are full, that evict keys, or that waste memory.
#include "model/findings/checks/checks.h"

namespace model::checks {
namespace {

using enum Finding::Severity;

/// The share of maxmemory from which a node's card is marked too.
constexpr double nearlyFull = 0.9;

} // namespace

void findFullNodes(const Evidence& evidence, Findings& findings) {
    for (const Node* node : evidence.snapshot.voters()) {
        const std::optional<double> fullness = fullnessOf(*node);
        if (node->answers() && node->report.vitals.isKnown() && fullness >= nearlyFull && !canEvict(*node)) {
            const bool refuses = writeRefusalOf(*node) == WriteRefusal::MemoryFull;
            const facts::MemoryFull full{node->name, *node->report.maxMemoryBytes, *fullness,
                                         node->report.vitals.evictionPolicy, refuses};
            findings.push_back({"memory-full", refuses ? Error : Warning, full, Remedy::SurveyKeys, node->id});
        }
    }
}

void findEviction(const Evidence& evidence, Findings& findings) {
    // Even caches reach their limits at slightly different times, so a primary has room only below this.
    constexpr double maxFullnessWithRoom = 0.75;
    NodeList evicting;
    facts::Evicting found;
    for (const Node* node : evidence.snapshot.voters()) {
        const std::uint64_t evicted = node->report.counters.evictedKeys.value_or(0);
        const double fullness = fullnessOf(*node).value_or(0);
        if (!node->answers() || !node->report.vitals.isKnown()) {
            continue;
        }
        // The count is since the node started. Only a node that is still at its limit evicts now.
        if (evicted > 0 && fullness >= nearlyFull && canEvict(*node)) {
            evicting.push_back(node);
            found.keys += evicted;
        } else if (fullness < maxFullnessWithRoom) {
            found.withRoom << node->name;
        }
    }
    found.names = namesOf(evicting);
    addAbout(evicting, {"evicting", found.withRoom.isEmpty() ? Info : Warning, found}, findings);
}

void findFragmentation(const Evidence& evidence, Findings& findings) {
    // mem_fragmentation_ratio would not do: it counts the program itself, so it is high on every small node.
    constexpr std::uint64_t minBytes = 10'000'000;
    // Redis's own default for active-defrag-ignore-bytes.
    constexpr std::uint64_t minBytesToWarn = 100'000'000;
    facts::Fragmentation found;
    bool exceedsLimit = false;
    const NodeList nodes = nodesWhere(evidence.snapshot, [](const Node& node) {
        const std::uint64_t wasted = node.report.counters.fragmentedBytes.value_or(0);
        return node.answers() && wasted >= minBytes && wasted * 2 >= node.report.memoryBytes.value_or(0);
    });
    for (const Node* node : nodes) {
        const Report& report = node->report;
        const std::uint64_t wasted = *report.counters.fragmentedBytes;
        found.bytes += wasted;
        exceedsLimit |= wasted >= minBytesToWarn && report.maxMemoryBytes &&
                        report.memoryBytes.value_or(0) + wasted > *report.maxMemoryBytes;
    }
    found.names = namesOf(nodes);
    addAbout(nodes, {"fragmentation", exceedsLimit ? Warning : Info, found}, findings);
}

} // namespace model::checks
