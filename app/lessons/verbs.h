// The table of verbs: the kinds of act that a lesson can run, such as `send:`, `do:` and `fill:`.
#pragma once

#include "lessons/command_allowlist.h"
#include "lessons/script_runner.h"

namespace lessons {

struct ActContext {
    ScriptRunner& runner;
    const Act& act;
    const PlayCallbacks& callbacks;
    const std::stop_token& stop;
};

struct Verb {
    QStringView name;
    /// What follows the colon. Words in capitals stand for a number or a name, and those in brackets may be left out.
    QStringView usage;
    /// Checks what `usage` cannot express. May be null.
    model::Result<> (*validate)(const Act&);
    /// Returns the commands that it sent, if they are worth showing.
    model::Result<model::Exchanges> (*run)(const ActContext&);
};

const Verb* findVerb(const QString& name);
model::Result<> validate(const Act& act);

/// Whether the words fit a usage: NODE, SLOT, SLOTS, NODES, COUNT and SECONDS are checked, and a|b is one of the two.
model::Result<> validateWords(const QStringList& words, QStringView usage);

/// As the learner sees it: "A> GET foo", or "do: kill A".
QString describe(const Act& act);

} // namespace lessons
