// The table of measures: the values that an `expect:` line can read from the lab, such as "keys A".
#pragma once

#include "lessons/script_runner.h"

#include <span>

namespace lessons {

struct Measurement {
    /// Checks compare this, so it is never translated.
    QString text;
    std::optional<double> number{};
    /// What the learner sees. If it is empty, `text` is shown.
    QString shown{};
};

struct Measure {
    QStringView name;
    QStringView usage;
    /// With %1 and %2 for the arguments.
    const char* label;
    /// The value comes from an earlier act or from arithmetic. Waiting will not change it, so the check is not retried.
    bool isFixed;
    model::Result<Measurement> (*read)(ScriptRunner&, const QStringList& arguments);
};

std::span<const Measure> allMeasures();
const Measure* findMeasure(const QString& name);
QString labelOf(const Check::Reading& reading);

} // namespace lessons
