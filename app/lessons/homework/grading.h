// Grades a class's result files. Each is replayed on a lab of its own, and judged by the teacher's lesson.
#pragma once

#include "lessons/lesson.h"
#include "model/base/table.h"

#include <stop_token>

namespace lessons {

struct Grade {
    QString path;
    QString student{};
    /// Why the file could not be graded, or empty.
    QString problem{};
    bool isFinished = false;
    qsizetype hintsUsed = 0;
    /// By the index of each graded step. Empty if there is a problem.
    std::map<std::size_t, bool> isRight{};

    std::size_t score() const;
};

struct GradingOptions {
    /// Only its engine and first port are used.
    lab::Options lab{};
    std::stop_token stop{};
    /// Gets the number of results that are done. Any thread may call it.
    std::function<void(std::size_t)> onProgress = [](std::size_t) {};
};

/// One grade for each path, in the same order. A damaged file spoils only its own.
model::Result<std::vector<Grade>> gradeResults(const Lesson& lesson, const QStringList& paths,
                                               const GradingOptions& options);

/// One sentence on how many results were graded.
QString summarise(const std::vector<Grade>& grades);
/// One row for each result.
model::Table scoreTable(const std::vector<Grade>& grades);
/// The same table, with the numbers of the steps that each student missed.
model::Table scoreTableWithMisses(const std::vector<Grade>& grades);
/// The table of scores, with one more column for each graded step.
model::Result<> saveGrades(const Lesson& lesson, const std::vector<Grade>& grades, const QString& csvPath);
/// Each graded step with the number of students who missed it, the most missed first.
std::vector<std::pair<std::size_t, std::size_t>> missedSteps(const std::vector<Grade>& grades);
model::Table missedTable(const Lesson& lesson, const std::vector<Grade>& grades);

} // namespace lessons
