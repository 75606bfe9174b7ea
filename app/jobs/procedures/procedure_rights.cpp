#include "jobs/procedures/procedure_rights.h"

#include "jobs/cluster/rights_check.h"

namespace jobs {
namespace {

/// A node checks the number of arguments, then the rights, and only then rejects "none". CLUSTER BUMPEPOCH has no
/// such form, so it is not tried.
model::Commands harmlessFormOf(const model::Command& command) {
    static const model::Commands forms{
        {"CLUSTER", "ADDSLOTS", "none"}, {"CLUSTER", "DELSLOTS", "none"},      {"CLUSTER", "FAILOVER", "none"},
        {"CLUSTER", "FORGET", "none"},   {"CLUSTER", "MEET", "none", "none"},  {"CLUSTER", "REPLICATE", "none"},
        {"CLUSTER", "RESET", "none"},    {"FUNCTION", "LOAD", "none", "none"}, {"CLUSTER", "SET-CONFIG-EPOCH", "none"}};
    if (command == model::Command{"MULTI"}) {
        return {command, {"EXEC"}};
    }
    const auto form = std::ranges::find_if(forms, [&](const model::Command& each) {
        return command.size() > 1 && each[0] == command[0] && each[1] == command[1];
    });
    return form == forms.end() ? model::Commands() : model::Commands{*form};
}

} // namespace

model::Result<> checkProcedureRights(const Procedure& procedure, NodeAccess& access) {
    std::map<model::NodeId, std::pair<model::Member, model::Commands>> trialsByNode;
    for (const Procedure::Step& step : procedure.steps) {
        for (const Procedure::NodeCommand& each : step.commands) {
            auto& [node, trials] = trialsByNode[each.node.id];
            node = each.node;
            const model::Commands form = harmlessFormOf(each.command);
            if (!form.empty() && std::ranges::count(trials, form.front()) == 0) {
                trials.insert(trials.end(), form.begin(), form.end());
            }
        }
    }
    for (const auto& [id, entry] : trialsByNode) {
        const auto& [node, trials] = entry;
        if (trials.empty()) {
            continue;
        }
        const model::Replies replies = access.askUnobserved(node, trials);
        // A step may wait for a node that does not answer yet.
        if (replies.back().kind != model::Reply::Kind::Lost) {
            TRY(checkTrialReplies(node, trials, replies));
        }
    }
    return {};
}

} // namespace jobs
