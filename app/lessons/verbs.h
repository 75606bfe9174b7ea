// What a lesson can do, as one table.
#pragma once

#include "lessons/classroom.h"
#include "lessons/vetting.h"

namespace lessons {

struct Turn {
    Classroom& room;
    const Act& act;
    const Cues& cues;
    const std::stop_token& stop;
};

struct Verb {
    QStringView name;
    /// What follows the colon. Words in capitals stand for a number or a name, and those in brackets may be left out.
    QStringView usage;
    /// What `usage` cannot say. Null if there is nothing.
    model::Result<> (*vet)(const Act&);
    /// Gives the commands that it sent, if they are worth showing.
    model::Result<model::Exchanges> (*run)(const Turn&);
};

const Verb* findVerb(const QString& name);
model::Result<> vet(const Act& act);

/// Whether the words fit a usage: NODE, SLOT, SLOTS, NODES, COUNT and SECONDS are checked, and a|b is one of the two.
model::Result<> vetWords(const QStringList& words, QStringView usage);

/// As the learner sees it: "A> GET foo", or "do: kill A".
QString describe(const Act& act);

} // namespace lessons
