// What can be done to a lab, as one list that the window's menus and the command line's input both draw on.
#pragma once

#include "jobs/migration/migration.h"
#include "lab/lab.h"

#include <span>

namespace lab {

struct Operands {
    std::vector<model::NodeId> nodes{};
    std::chrono::milliseconds duration{};
};

struct ActionCall {
    Lab& lab;
    client::Session& session;
    const jobs::MigrationControl& control;
    Operands operands{};

    const model::NodeId& node() const { return operands.nodes.front(); }
};

struct Action {
    std::string_view name;
    /// What follows the name on the command line: NODE for a node, NODE... for several, MS for a duration.
    std::string_view usage;
    const char* label;
    /// Whether it is worth offering in this node's menu. Null for one that is never there.
    bool (*suits)(const model::Node&);
    /// It changes members or slots, so only one such may run at a time.
    bool reshapes;
    model::Result<> (*run)(const ActionCall&);
    /// The signal that it sends, for the record of what was done.
    const char* signal = nullptr;
};

std::span<const Action> actions();
const Action* findAction(std::string_view name);

/// Reads the words that follow the action's name.
model::Result<Operands> readOperands(const Action& action, const QStringList& words, const model::Snapshot& snapshot);
/// "cut NODE NODE".
QString usageOf(const Action& action);

} // namespace lab
