// The tables that `allMeasures` joins, one for each subject, and what their measures share.
#pragma once

#include "lessons/measures/measures.h"

namespace lessons {

using MeasureResult = model::Result<Measurement>;
/// The words after a measure's name. They have been checked against its `usage`.
using Arguments = const QStringList&;

std::span<const Measure> commandMeasures();
std::span<const Measure> nodeMeasures();
std::span<const Measure> clusterMeasures();
std::span<const Measure> viewMeasures();

/// The usage of a measure that takes a partitioning scheme.
inline constexpr QStringView anyScheme = u"range|modulo|presharding|ring|slots";

/// For a measure of what an act leaves behind, when the lesson has had no such act yet.
inline wire::Failure missingActFailure(const char* verb) {
    return model::fail(Tr::tr("No “%1” has come before this.").arg(QLatin1StringView(verb)));
}

} // namespace lessons
