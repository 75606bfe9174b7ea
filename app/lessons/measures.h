// What a lesson can find out about its lab, as one table, and the checks made of that.
#pragma once

#include "lessons/classroom.h"

namespace lessons {

struct Finding {
    /// Never translated, where checks compare it.
    QString text;
    std::optional<double> number{};
    /// For the learner, if it is not the text.
    QString shown{};
};

struct Measure {
    QStringView name;
    QStringView usage;
    /// With %1 and %2 for the arguments.
    const char* label;
    /// It tells of something that the lesson did, which waiting will not change.
    bool isOfAnAct;
    model::Result<Finding> (*read)(Classroom&, const QStringList& arguments);
};

/// "keys A > 2 * keys B", or "reply has CROSSSLOT".
model::Result<Check> parseCheck(const QString& text);
Verdict verdictOn(const Check& check, Classroom& room);

} // namespace lessons
