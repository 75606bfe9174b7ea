// What the `word: value` lines of a lesson file mean, apart from its acts and checks.
#pragma once

#include "lessons/lesson.h"

namespace lessons {

/// A line before the first step, such as "replicas: 1". `word` is in lower case.
model::Result<> parseSetting(Lesson& lesson, const QString& word, const QString& value);
/// A line in a step, such as "hint: Ask B". `word` is in lower case.
model::Result<> parseStepDirective(Step& step, const QString& word, const QString& value);
/// Checks that a step that has been read to its end has all that its question or task needs.
model::Result<> validateStep(const Step& step, bool isHomework);

} // namespace lessons
