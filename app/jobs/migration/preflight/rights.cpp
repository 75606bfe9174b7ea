#include "jobs/migration/preflight/rights.h"

#include "jobs/cluster/rights_check.h"
#include "jobs/migration/classic/migrate_path.h"

namespace jobs {
namespace {

using model::Commands;
using model::Node;
using model::Reply;
using model::Result;

/// A node checks the rights to a command when it is queued, so none of these runs. Each would also do nothing, should
/// MULTI be refused.
Commands trialsFor(const Node& node, const Commands& alsoTry) {
    const std::string key = "slotlab:no-such-key:" + node.id.text();
    Commands trials{{"EXEC"},
                    {"WATCH", key},
                    {"UNWATCH"},
                    {"MULTI"},
                    {"CLUSTER", "INFO"},
                    {"INFO", "server"},
                    {"CLUSTER", "SETSLOT", "none", "STABLE"},
                    {"CLUSTER", "COUNTKEYSINSLOT", "0"},
                    {"CLUSTER", "GETKEYSINSLOT", "0", "0"},
                    {"SELECT", "0"},
                    {"RESTORE-ASKING", key, "none", ""},
                    {"MIGRATE", "", "0", "", "0", "none", "KEYS", key},
                    {"MEMORY", "USAGE", key},
                    {"SCAN", "none"},
                    {"ASKING"},
                    {"DUMP", key},
                    {"PTTL", key},
                    {"DEL", key},
                    {"CLIENT", "LIST", "ID", "none"},
                    {"CLIENT", "KILL", "ID", "none"},
                    {"CLIENT", "PAUSE", "none"}};
    trials.insert(trials.end(), alsoTry.begin(), alsoTry.end());
    trials.push_back({"DISCARD"});
    return trials;
}

Result<> checkReplies(const Node& node, Commands trials, model::Replies replies) {
    // Those that move keys are named before those of transactions.
    constexpr std::ptrdiff_t transactionTrials = 4;
    std::ranges::rotate(trials, trials.begin() + transactionTrials);
    std::ranges::rotate(replies, replies.begin() + transactionTrials);
    return checkTrialReplies(node, trials, replies);
}

} // namespace

Result<> checkRights(client::Session& session, const model::Snapshot& now, const model::Plan& plan,
                     const Commands& alsoTry) {
    CommandsByNode trials;
    for (const Node& node : now.nodes) {
        const model::NodeId primary = node.primary.value_or(node.id);
        const auto isEnd = [&](const model::Move& move) { return move.from == primary || move.to == primary; };
        if (node.answers() && std::ranges::any_of(plan, isEnd)) {
            trials[node.endpoint] = trialsFor(node, alsoTry);
        }
    }
    for (const auto& [endpoint, replies] : session.askEach(trials)) {
        TRY(checkReplies(*now.find(endpoint), trials[endpoint], replies));
    }
    return {};
}

Result<> checkTakesWrites(client::Session& session, const model::Member& node) {
    Commands queued = emptyWrites();
    queued.insert(queued.begin(), {"MULTI"});
    queued.push_back({"DISCARD"});
    for (const Reply& reply : session.askMany(node.endpoint, queued)) {
        TRY(checkTakesWrites(node, reply));
    }
    return {};
}

} // namespace jobs
