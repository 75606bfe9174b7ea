#include "lessons/measures/measures.h"

#include "lessons/measures/tables.h"

namespace lessons {

std::span<const Measure> allMeasures() {
    static const std::vector<Measure> all = [] {
        std::vector<Measure> joined;
        for (const auto table : {commandMeasures(), nodeMeasures(), clusterMeasures(), viewMeasures()}) {
            joined.insert(joined.end(), table.begin(), table.end());
        }
        return joined;
    }();
    return all;
}

const Measure* findMeasure(const QString& name) {
    const std::span<const Measure> measures = allMeasures();
    const auto found = std::ranges::find(measures, name.toLower(), &Measure::name);
    return found == measures.end() ? nullptr : &*found;
}

QString labelOf(const Check::Reading& reading) {
    QString label = Tr::tr(reading.measure->label);
    if (reading.measure->usage.endsWith(u"...")) {
        return label.arg(reading.arguments.join(u", "));
    }
    for (qsizetype index = 0; index < reading.arguments.size(); ++index) {
        QString argument = reading.arguments[index];
        if (reading.measure->usage == anyScheme) {
            argument = model::titleOf(model::schemeNamed(argument));
        }
        label.replace(u'%' + QString::number(index + 1), argument);
    }
    return label;
}

} // namespace lessons
