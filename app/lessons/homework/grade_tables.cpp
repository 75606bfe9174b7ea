#include "lessons/catalogue.h"
#include "lessons/homework/assignment.h"
#include "lessons/homework/grading.h"
#include "model/base/csv.h"
#include "model/base/saving.h"

#include <QFileInfo>

namespace lessons {
namespace {

using enum model::Table::Kind;
using Cell = model::Table::Cell;

Cell numberCell(std::size_t number) {
    return {QString::number(number), static_cast<double>(number)};
}

QString remarkOn(const Grade& grade) {
    return grade.problem.isEmpty() && !grade.isFinished ? Tr::tr("Not finished") : grade.problem;
}

} // namespace

QString summarise(const std::vector<Grade>& grades) {
    const auto graded = std::ranges::count(grades, QString(), &Grade::problem);
    return Tr::tr("Results graded: %1 of %2. Each question and each task is worth one point.")
        .arg(graded)
        .arg(grades.size());
}

model::Table scoreTable(const std::vector<Grade>& grades) {
    model::Table table{u"grades"_s,
                       Tr::tr("Grades"),
                       {{Tr::tr("Student"), Text},
                        {Tr::tr("Score")},
                        {Tr::tr("Out of")},
                        {Tr::tr("Hints used")},
                        {Tr::tr("File"), Text},
                        {Tr::tr("Remark"), Name}}};
    for (const Grade& grade : grades) {
        // A file that could not be graded gets no figures, because a zero would look like a grade.
        const auto figure = [&grade](std::size_t number) {
            return grade.problem.isEmpty() ? numberCell(number) : Cell();
        };
        table.rows.push_back({{{grade.student},
                               figure(grade.score()),
                               figure(grade.isRight.size()),
                               figure(static_cast<std::size_t>(grade.hintsUsed)),
                               {model::displayBytes(QFileInfo(grade.path).fileName().toStdString())},
                               {remarkOn(grade)}}});
    }
    return table;
}

model::Table scoreTableWithMisses(const std::vector<Grade>& grades) {
    constexpr std::ptrdiff_t place = 3;
    model::Table table = scoreTable(grades);
    table.columns.insert(table.columns.begin() + place, {Tr::tr("Steps missed"), Text});
    for (std::size_t row = 0; const Grade& grade : grades) {
        QStringList missed;
        for (const auto& [index, isRight] : grade.isRight) {
            if (!isRight) {
                missed << QString::number(index + 1);
            }
        }
        std::vector<Cell>& cells = table.rows[row++].cells;
        cells.insert(cells.begin() + place, {missed.join(u", ")});
    }
    return table;
}

model::Result<> saveGrades(const Lesson& lesson, const std::vector<Grade>& grades, const QString& csvPath) {
    model::Table table = scoreTable(grades);
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        if (!isGraded(lesson.steps[index])) {
            continue;
        }
        table.columns.push_back({numberedTitle(lesson, index)});
        for (std::size_t row = 0; const Grade& grade : grades) {
            table.rows[row++].cells.push_back(grade.problem.isEmpty() ? numberCell(grade.isRight.at(index) ? 1 : 0)
                                                                      : Cell());
        }
    }
    return model::savePrivately(csvPath, model::joinCsv(model::csvRowsOf(table)));
}

std::vector<std::pair<std::size_t, std::size_t>> missedSteps(const std::vector<Grade>& grades) {
    std::map<std::size_t, std::size_t> misses;
    for (const Grade& grade : grades) {
        for (const auto& [index, isRight] : grade.isRight) {
            misses[index] += isRight ? 0 : 1;
        }
    }
    std::vector<std::pair<std::size_t, std::size_t>> ranked(misses.begin(), misses.end());
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& step) { return step.second; });
    return ranked;
}

model::Table missedTable(const Lesson& lesson, const std::vector<Grade>& grades) {
    model::Table table{u"missed"_s,
                       Tr::tr("Missed most"),
                       {{Tr::tr("Step")}, {Tr::tr("Title"), Name}, {Tr::tr("Missed by")}, {Tr::tr("Share"), Share}},
                       {},
                       Tr::tr("No result could be graded.")};
    const auto graded = static_cast<std::uint64_t>(std::ranges::count(grades, QString(), &Grade::problem));
    for (const auto& [index, students] : missedSteps(grades)) {
        table.rows.push_back({{numberCell(index + 1),
                               {translated(lesson.steps[index].title)},
                               numberCell(students),
                               model::shareCell(students, graded)}});
    }
    return table;
}

} // namespace lessons
