#include "jobs/retag/retag_rights.h"

#include "jobs/cluster/rights_check.h"
#include "jobs/retag/guarded_delete.h"
#include "jobs/retag/key_version.h"

namespace jobs {
namespace {

/// It needs the right to write the key, and then fails as a syntax error.
model::Command invalidWrite(const std::string& key) {
    return {"SET", key, "", "NX", "XX"};
}

/// Each is invalid, or is about a key that does not exist.
model::Commands retagTrials(const model::Node& node, const RetagRequest& request, const std::set<std::string>& types,
                            bool hasScripts) {
    const std::string key = "slotlab:no-such-key:" + node.id.text();
    model::Commands trials{{"INFO", "cluster"}, {"SCAN", "none"}, {"TYPE", key},  {"MEMORY", "USAGE", key},
                           {"PTTL", key},       {"DUMP", key},    {"UNLINK", key}};
    for (const std::string& type : types) {
        trials.push_back(contentsCommand(key, type));
        if (request.copies && type == "string") {
            trials.push_back(invalidWrite(key));
        } else if (request.copies) {
            trials.insert(trials.end(), {{"RESTORE", key, "none", ""}, {"MULTI"}, {"EXEC"}});
        }
    }
    if (!hasScripts) {
        trials.insert(trials.end(), {{"WATCH", key}, {"UNWATCH"}, {"MULTI"}, {"EXEC"}});
    }
    return trials;
}

/// A node checks the command first, and words the refusal of a key as "… to access a key".
bool refusesKey(const model::Reply& reply) {
    return reply.says("NOPERM") && reply.says("to access");
}

model::Result<> checkKeyRights(client::Session& session, const model::Node& node, const RetagRequest& request,
                               const OldKey& example) {
    model::Commands trials{{"PTTL", example.name}, {"PTTL", example.newName}};
    if (request.copies) {
        trials.push_back(invalidWrite(example.newName));
    }
    if (request.deletes) {
        trials.push_back(invalidWrite(example.name));
    }
    const model::Replies replies = session.askMany(node.endpoint, trials);
    if (const auto refused = std::ranges::find_if(replies, refusesKey); refused != replies.end()) {
        const std::string& key = trials[static_cast<std::size_t>(refused - replies.begin())][1];
        return model::fail(Tr::tr("The account may not use keys such as %1 on %2. Give it both the old and the new "
                                  "pattern: %3")
                               .arg(nameSomeKeys({key}), node.label(), model::displayReply(*refused)));
    }
    return {};
}

} // namespace

model::Result<> checkRetagRights(client::Session& session, const model::Snapshot& cluster, const RetagRequest& request,
                                 const std::set<std::string>& types, const std::optional<OldKey>& example) {
    for (const model::Node* node : cluster.voters()) {
        const model::Commands trials = retagTrials(*node, request, types, hasScripts(session, *node));
        model::Replies replies = session.askMany(node->endpoint, trials);
        // An account that is limited to its own keys is refused the made-up one.
        std::ranges::replace_if(replies, refusesKey, model::Reply());
        TRY(checkTrialReplies(*node, trials, replies));
        if (example) {
            TRY(checkKeyRights(session, *node, request, *example));
        }
    }
    return {};
}

} // namespace jobs
