#include "lab/actions.h"

#include "lab/formation.h"

#include <algorithm>

namespace lab {
namespace {

using model::Node;
using model::Process;
using Call = const ActionCall&;

bool runs(const Node& node) {
    return node.process == Process::Running;
}

constexpr auto table = std::to_array<Action>({
    {"kill", QT_TRANSLATE_NOOP("Tr", "Kill"),
     [](const Node& node) { return runs(node) || node.process == Process::Frozen; }, false,
     [](Call call) { return call.lab.fleet().kill(call.node); }, "SIGKILL"},
    {"freeze", QT_TRANSLATE_NOOP("Tr", "Freeze"), runs, false,
     [](Call call) { return call.lab.fleet().freeze(call.node); }, "SIGSTOP"},
    {"revive", QT_TRANSLATE_NOOP("Tr", "Revive"), [](const Node& node) { return !runs(node); }, false,
     [](Call call) { return call.lab.fleet().revive(call.node, call.control.stop); }},
    {"isolate", QT_TRANSLATE_NOOP("Tr", "Isolate from the other nodes"),
     [](const Node& node) { return runs(node) && !node.isolated; }, false,
     [](Call call) { return call.lab.fleet().isolate(call.node); }},
    {"heal", QT_TRANSLATE_NOOP("Tr", "Heal the network"), nullptr, false,
     [](Call call) {
         call.lab.fleet().heal();
         return model::Result<>();
     }},
    {"failover", QT_TRANSLATE_NOOP("Tr", "Promote with CLUSTER FAILOVER"),
     [](const Node& node) { return runs(node) && !node.isPrimary(); }, false,
     [](Call call) { return failOver(call.lab, call.session, call.node, call.control.stop); }},
    {"add-primary", QT_TRANSLATE_NOOP("Tr", "Add a primary"), nullptr, true,
     [](Call call) { return addPrimary(call.lab, call.session, call.control.stop); }},
    {"add-replica", QT_TRANSLATE_NOOP("Tr", "Add a replica"),
     [](const Node& node) { return runs(node) && node.isPrimary(); }, true,
     [](Call call) { return addReplica(call.lab, call.session, call.node, call.control.stop); }},
    {"rebalance", QT_TRANSLATE_NOOP("Tr", "Rebalance"), nullptr, true,
     [](Call call) { return rebalance(call.lab, call.session, call.control); }},
    {"finish-move", QT_TRANSLATE_NOOP("Tr", "Finish the move"), nullptr, true,
     [](Call call) {
         return moveSlots(call.lab, call.session, model::planOpenSlots(*call.lab.snapshot()), call.control);
     }},
    {"drain", QT_TRANSLATE_NOOP("Tr", "Drain its slots"),
     [](const Node& node) { return runs(node) && !node.slots.empty(); }, true,
     [](Call call) { return drain(call.lab, call.session, call.node, call.control); }},
    {"remove", QT_TRANSLATE_NOOP("Tr", "Remove…"), [](const Node& node) { return runs(node) || node.slots.empty(); },
     true, [](Call call) { return removeNode(call.lab, call.session, call.node, call.control); }},
});

} // namespace

std::span<const Action> actions() {
    return table;
}

const Action* findAction(std::string_view name) {
    const auto* action = std::ranges::find(table, name, &Action::name);
    return action == table.end() ? nullptr : action;
}

} // namespace lab
