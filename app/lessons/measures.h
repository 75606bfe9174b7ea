// What a lesson can find out about its lab, as one table.
#pragma once

#include "lessons/classroom.h"

#include <span>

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

std::span<const Measure> allMeasures();
const Measure* findMeasure(const QString& name);
QString labelOf(const Check::Reading& reading);

} // namespace lessons
