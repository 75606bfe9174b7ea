// What can be done to a lab, as one list that the window's menus and the command line's input both draw on.
#pragma once

#include "jobs/migration.h"
#include "lab/lab.h"

#include <span>

namespace lab {

struct ActionCall {
    Lab& lab;
    client::Session& session;
    const jobs::MigrationControl& control;
    model::NodeId node{};
};

struct Action {
    std::string_view name;
    const char* label;
    /// Null for an action on the whole lab. Otherwise whether it is worth offering for this node.
    bool (*suits)(const model::Node&);
    /// It changes members or slots, so only one such may run at a time.
    bool reshapes;
    model::Result<> (*run)(const ActionCall&);
    /// The signal that it sends, for the record of what was done.
    const char* signal = nullptr;
};

std::span<const Action> actions();
const Action* findAction(std::string_view name);

} // namespace lab
