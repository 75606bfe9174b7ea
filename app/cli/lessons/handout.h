// Saves a lesson for printing, with the pictures and replies of a real run: as a worksheet, or as its answer key.
#pragma once

#include "lessons/script/script_runner.h"

#include <QImage>

namespace cli {

struct PlayedStep {
    lessons::Outcome outcome{};
    QImage window{};
    /// What the step pointed at, before and after it was run. The first is null if it would have shown the answer.
    QImage partBefore{};
    QImage partAfter{};
};

/// A worksheet has the questions and tasks, without their answers or results.
model::Result<> saveWorksheet(const lessons::Lesson& lesson, const std::vector<PlayedStep>& played,
                              const QString& path);
model::Result<> saveAnswerKey(const lessons::Lesson& lesson, const std::vector<PlayedStep>& played,
                              const QString& path);

} // namespace cli
