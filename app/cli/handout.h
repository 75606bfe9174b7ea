// Saves a lesson as a printable handout: its text and questions, with the pictures and replies of a real run.
#pragma once

#include "lessons/script_runner.h"

#include <QImage>

namespace cli {

struct PlayedStep {
    lessons::Outcome outcome;
    QImage window{};
    /// What the step pointed at.
    QImage part{};
};

model::Result<> saveHandout(const lessons::Lesson& lesson, const std::vector<PlayedStep>& played, const QString& path);

} // namespace cli
