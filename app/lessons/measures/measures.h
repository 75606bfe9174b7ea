// The measures: the values that an `expect:` line can read from the lab, such as "keys A".
#pragma once

#include "lessons/script/script_runner.h"

#include <span>

namespace lessons {

struct Measurement {
    /// Checks compare this, so it is never translated.
    QString text;
    std::optional<double> number{};
    /// What the learner sees. If it is empty, `text` is shown.
    QString shown{};

    static Measurement of(double number, const QString& shown) {
        return {QString::number(number, 'g', 15), number, shown};
    }
    static Measurement count(std::uint64_t number) {
        return of(static_cast<double>(number), model::formatCount(number));
    }
    static Measurement bytes(double number) {
        return of(number, model::formatBytes(static_cast<std::uint64_t>(number)));
    }
    static Measurement percent(double share) { return of(share * 100, model::formatPercent(share)); }
    /// A word that is compared in English, and shown in the user's language.
    static Measurement word(const char* untranslated) {
        return {QString::fromLatin1(untranslated), {}, Tr::tr(untranslated)};
    }
};

struct Measure {
    /// Where its value comes from. Only the lab's can change with time, so only those are waited for.
    enum class Source { Lab, LastCommand, Views, Script };

    QStringView name;
    QStringView usage;
    /// With %1 and %2 for the arguments.
    const char* label;
    Source source;
    model::Result<Measurement> (*read)(ScriptRunner&, const QStringList& arguments);
};

std::span<const Measure> allMeasures();
const Measure* findMeasure(const QString& name);
QString labelOf(const Check::Reading& reading);

} // namespace lessons
