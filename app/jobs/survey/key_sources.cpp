#include "jobs/survey/key_sources.h"

#include "client/info.h"
#include "jobs/cluster/checked_commands.h"
#include "wire/number.h"
#include "wire/split.h"

#include <QVersionNumber>

namespace jobs {
namespace {

using model::Node;
using enum KeyLister::Method;

/// What a primary says of itself. With no answer, it is taken for an old Redis whose keys all expire.
struct KeyspaceFacts {
    bool isLabNode = false;
    bool isValkey = false;
    QVersionNumber version;
    bool hasEnoughLastingKeys = false;

    bool hasTablePerSlot() const { return version >= (isValkey ? QVersionNumber(8) : QVersionNumber(7, 4)); }

    /// From these releases on, RANDOMKEY gives up after 100 tries while writes are paused.
    bool boundsRandomKey() const {
        if (hasTablePerSlot()) {
            return version >= (isValkey ? QVersionNumber(8, 0, 3) : QVersionNumber(7, 4, 3));
        }
        return version >= (isValkey ? QVersionNumber(7, 2, 9) : QVersionNumber(7, 2, 8));
    }
};

QVersionNumber versionIn(std::string_view text) {
    return QVersionNumber::fromString(model::displayBytes(text));
}

/// The line reads `keys=12,expires=3,avg_ttl=0`. If half of the keys never expire, RANDOMKEY takes two tries on average
/// even when all the others have expired.
bool hasEnoughLastingKeys(const client::Info& keyspace) {
    constexpr std::string_view prefix = "expires=";
    const std::uint64_t keys = keyspace.keys().value_or(0);
    for (const std::string_view field : wire::split(keyspace.text("db0"), ",")) {
        if (field.starts_with(prefix)) {
            return keys > 0 && wire::parseNumber<std::uint64_t>(field.substr(prefix.size())).value_or(keys) * 2 <= keys;
        }
    }
    return false;
}

/// An account that was refused INFO is not made to ask again. A bare HELLO needs no right.
model::Commands questionsForFacts(const Node& primary) {
    if (primary.report.knowsSync) {
        return {{"INFO", "server"}, {"INFO", "keyspace"}};
    }
    return {{"HELLO"}};
}

KeyspaceFacts factsIn(const model::Replies& replies) {
    if (replies.size() == 1) {
        const model::Reply& hello = replies.front();
        return {.isValkey = hello.field("server").text == "valkey", .version = versionIn(hello.field("version").text)};
    }
    const client::Info server(replies[0]);
    const bool isValkey = !server.text("valkey_version").empty();
    return {.isLabNode = !server.text("lab_node_version").empty(),
            .isValkey = isValkey,
            .version = versionIn(server.text(isValkey ? "valkey_version" : "redis_version")),
            .hasEnoughLastingKeys = hasEnoughLastingKeys(client::Info(replies[1]))};
}

std::vector<const Node*> servingReplicasOf(const Node& primary, const model::Snapshot& snapshot) {
    std::vector<const Node*> replicas;
    for (const Node& node : snapshot.nodes) {
        if (node.primary == primary.id && node.serves() && (node.report.inSync || !node.report.knowsSync)) {
            replicas.push_back(&node);
        }
    }
    return replicas;
}

std::size_t fullestSlotOf(const Node& primary) {
    const model::PerSlot& keys = *primary.report.load[model::Metric::Keys];
    std::size_t fullest = 0;
    keys.forEach([&](std::size_t slot, std::uint64_t count) { fullest = count > keys[fullest] ? slot : fullest; });
    return fullest;
}

/// Without INFO, only its count of some slot tells that a replica has its primary's keys. The two counts are taken at
/// different moments, so they need not be equal.
const Node* replicaToDrawOn(const Node& primary, const model::Snapshot& snapshot,
                            const std::map<model::Endpoint, model::Replies>& answers) {
    const auto expected = static_cast<double>(primary.report.load[model::Metric::Keys]->highest());
    for (const Node* replica : servingReplicasOf(primary, snapshot)) {
        if (replica->report.inSync ||
            std::abs(static_cast<double>(answers.at(replica->endpoint).front().integer) - expected) <= expected / 4) {
            return replica;
        }
    }
    return nullptr;
}

KeyLister::Method scanMethodFor(const Node& primary, const KeyspaceFacts& facts, SampleSize size) {
    // A sample by SCAN would be no smaller. It would also be less even, because a small table has few buckets.
    if (primary.report.keys.value_or(UINT64_MAX) <= size.maxDraws) {
        return WholeScan;
    }
    return facts.hasTablePerSlot() ? SlotScan : PartialScan;
}

KeySources sourcesOfSample(const Node& primary, const Node* replica, const KeyspaceFacts& facts, SampleSize size) {
    const KeySource scan{scanMethodFor(primary, facts, size), &primary, &primary};
    if (facts.isLabNode || facts.hasEnoughLastingKeys) {
        const KeySource randomKey{RandomKey, &primary, &primary};
        const bool isSmall = primary.report.keys.value_or(UINT64_MAX) <= size.minDraws;
        return isSmall ? KeySources{scan, randomKey} : KeySources{randomKey, scan};
    }
    KeySources sources{scan};
    // A replica of any version gives up after 100 tries. It tells sizes only after READONLY, which is one more right.
    if (replica) {
        sources.push_back({RandomKey, replica, &primary, true});
    }
    if (facts.boundsRandomKey()) {
        sources.push_back({RandomKey, &primary, &primary, true});
    }
    return sources;
}

} // namespace

KeySources sourcesOfAllKeys(const Node& primary, const model::Snapshot& snapshot) {
    const KeySource onPrimary{WholeScan, &primary, &primary};
    // Of open slots a replica knows nothing.
    if (!primary.openSlots.empty()) {
        return {onPrimary};
    }
    for (const Node* replica : servingReplicasOf(primary, snapshot)) {
        if (replica->report.inSync || replica->report.keys > 0U) {
            return {{WholeScan, replica, replica}, onPrimary};
        }
    }
    return {onPrimary};
}

std::vector<KeySources> sourcesOfSamples(client::Session& session, const std::vector<const Node*>& primaries,
                                         const model::Snapshot& snapshot, SampleSize size) {
    CommandsByNode questions;
    for (const Node* primary : primaries) {
        questions[primary->endpoint] = questionsForFacts(*primary);
        for (const Node* replica : servingReplicasOf(*primary, snapshot)) {
            if (!replica->report.inSync) {
                questions[replica->endpoint] = {
                    {"CLUSTER", "COUNTKEYSINSLOT", std::to_string(fullestSlotOf(*primary))}};
            }
        }
    }
    const auto answers = session.askEach(std::move(questions));
    std::vector<KeySources> sources;
    sources.reserve(primaries.size());
    for (const Node* primary : primaries) {
        sources.push_back(sourcesOfSample(*primary, replicaToDrawOn(*primary, snapshot, answers),
                                          factsIn(answers.at(primary->endpoint)), size));
    }
    return sources;
}

} // namespace jobs
