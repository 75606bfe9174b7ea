#include "lab/actions.h"

#include "jobs/cluster/membership.h"
#include "lab/formation.h"
#include "lab/network/network.h"

#include <algorithm>

namespace lab {
namespace {

using model::Node;
using model::Process;
using Call = const ActionCall&;

bool isRunning(const Node& node) {
    return node.process == Process::Running;
}

constexpr auto actionTable = std::to_array<Action>({
    {"kill", "NODE", QT_TRANSLATE_NOOP("Tr", "Kill"),
     [](const Node& node) { return isRunning(node) || node.process == Process::Frozen; }, false,
     [](Call call) { return call.lab.supervisor().kill(call.node()); }, "SIGKILL"},
    {"freeze", "NODE", QT_TRANSLATE_NOOP("Tr", "Freeze"), isRunning, false,
     [](Call call) { return call.lab.supervisor().freeze(call.node()); }, "SIGSTOP"},
    {"revive", "NODE", QT_TRANSLATE_NOOP("Tr", "Revive"), [](const Node& node) { return !isRunning(node); }, false,
     [](Call call) { return call.lab.supervisor().revive(call.node(), call.control.stop); }},
    {"isolate", "NODE", QT_TRANSLATE_NOOP("Tr", "Isolate from the other nodes"),
     [](const Node& node) { return isRunning(node) && !node.isolated; }, false,
     [](Call call) { return isolate(call.lab, call.node()); }},
    {"split", "NODE...", QT_TRANSLATE_NOOP("Tr", "Split off"), nullptr, false,
     [](Call call) { return split(call.lab, call.operands.nodes); }},
    {"cut", "NODE NODE", QT_TRANSLATE_NOOP("Tr", "Cut the link"), nullptr, false,
     [](Call call) { return cut(call.lab, call.node(), call.operands.nodes.back(), true); }},
    {"cut-one-way", "NODE NODE", QT_TRANSLATE_NOOP("Tr", "Cut the link one way"), nullptr, false,
     [](Call call) { return cut(call.lab, call.node(), call.operands.nodes.back(), false); }},
    {"delay", "NODE MS", QT_TRANSLATE_NOOP("Tr", "Delay"), nullptr, false,
     [](Call call) { return delay(call.lab, call.node(), call.operands.duration); }},
    {"heal", "", QT_TRANSLATE_NOOP("Tr", "Heal the network"), [](const Node& node) { return node.hasNetworkFault(); },
     false, [](Call call) { return heal(call.lab); }},
    {"failover", "NODE", QT_TRANSLATE_NOOP("Tr", "Promote with CLUSTER FAILOVER"),
     [](const Node& node) { return isRunning(node) && !node.isPrimary(); }, false,
     [](Call call) { return jobs::failOver(call.lab, call.session, call.node(), call.control.stop); }},
    {"add-primary", "", QT_TRANSLATE_NOOP("Tr", "Add a primary"), nullptr, true,
     [](Call call) { return addPrimary(call.lab, call.session, call.control.stop); }},
    {"add-replica", "NODE", QT_TRANSLATE_NOOP("Tr", "Add a replica"),
     [](const Node& node) { return isRunning(node) && node.isPrimary(); }, true,
     [](Call call) { return addReplica(call.lab, call.session, call.node(), call.control.stop); }},
    {"rebalance", "", QT_TRANSLATE_NOOP("Tr", "Rebalance"), nullptr, true,
     [](Call call) { return rebalance(call.lab, call.session, call.control); }},
    {"finish-move", "", QT_TRANSLATE_NOOP("Tr", "Finish the move"), nullptr, true,
     [](Call call) { return finishMoves(call.lab, call.session, call.control); }},
    {"drain", "NODE", QT_TRANSLATE_NOOP("Tr", "Drain its slots"),
     [](const Node& node) { return isRunning(node) && !node.slots.empty(); }, true,
     [](Call call) { return drain(call.lab, call.session, call.node(), call.control); }},
    {"remove", "NODE", QT_TRANSLATE_NOOP("Tr", "Remove…"),
     [](const Node& node) { return isRunning(node) || node.slots.empty(); }, true,
     [](Call call) { return removeNode(call.lab, call.session, call.node(), call.control); }},
});

} // namespace

std::span<const Action> actions() {
    return actionTable;
}

const Action* findAction(std::string_view name) {
    const auto* action = std::ranges::find(actionTable, name, &Action::name);
    return action == actionTable.end() ? nullptr : action;
}

QString usageOf(const Action& action) {
    return (model::displayBytes(action.name) + u' ' + model::displayBytes(action.usage)).trimmed();
}

model::Result<Operands> readOperands(const Action& action, const QStringList& words, const model::Snapshot& snapshot) {
    const QStringList expected = usageOf(action).split(u' ').mid(1);
    if (action.usage.ends_with("...") ? words.isEmpty() : words.size() != expected.size()) {
        return model::fail(Tr::tr("Expected: %1").arg(usageOf(action)));
    }
    Operands operands;
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QString shown = model::displayBytes(words[index].toStdString());
        bool isNumber = false;
        if (expected.value(index) == u"MS") {
            operands.duration = std::chrono::milliseconds(words[index].toLower().remove(u"ms"_s).toInt(&isNumber));
            if (!isNumber) {
                return model::fail(Tr::tr("%1: not a whole number of milliseconds.").arg(shown));
            }
        } else if (const Node* node = snapshot.resolve(words[index])) {
            operands.nodes.push_back(node->id);
        } else {
            return model::fail(
                Tr::tr("%1: no such node in this lab. Give a short name, an id or HOST:PORT.").arg(shown));
        }
    }
    return operands;
}

} // namespace lab
