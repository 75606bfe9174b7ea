#include "cli/lessons/homework_commands.h"

#include "cli/common/interrupt_stop.h"
#include "cli/common/output.h"
#include "cli/common/source.h"
#include "lessons/homework/assignment.h"
#include "lessons/homework/grading.h"

#include <QDir>

namespace cli {
namespace {

using lessons::Grade;

/// Replaces each folder with the result files in it, because a course's web site exports them as a folder.
QStringList resultFilesIn(const QStringList& paths) {
    QStringList files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            files << path;
            continue;
        }
        for (const QFileInfo& file : QDir(path).entryInfoList({u"*.slotresult*"_s}, QDir::Files, QDir::Name)) {
            files << file.filePath();
        }
    }
    return files;
}

QJsonObject gradesJson(const lessons::Lesson& lesson, const std::vector<Grade>& grades) {
    QJsonArray students;
    for (const Grade& grade : grades) {
        QJsonArray steps;
        for (const auto& [index, isRight] : grade.isRight) {
            steps << QJsonObject{{u"step"_s, static_cast<int>(index) + 1}, {u"right"_s, isRight}};
        }
        const bool isGraded = grade.problem.isEmpty();
        students << QJsonObject{{u"file"_s, grade.path},
                                {u"student"_s, grade.student},
                                {u"score"_s, jsonNumber(isGraded ? std::optional(grade.score()) : std::nullopt)},
                                {u"hints_used"_s, grade.hintsUsed},
                                {u"finished"_s, grade.isFinished},
                                {u"steps"_s, steps},
                                {u"problem"_s, isGraded ? QJsonValue() : grade.problem}};
    }
    QJsonArray missed;
    for (const auto& [index, count] : lessons::missedSteps(grades)) {
        missed << QJsonObject{{u"step"_s, static_cast<int>(index) + 1},
                              {u"title"_s, lesson.steps[index].title},
                              {u"students"_s, static_cast<int>(count)}};
    }
    return {{u"out_of"_s, static_cast<int>(std::ranges::count_if(lesson.steps, lessons::isGraded))},
            {u"students"_s, students},
            {u"missed"_s, missed}};
}

} // namespace

CommandResult assignHomework(const lessons::Lesson& lesson, const LessonRequest& request, bool json) {
    TRY(lessons::saveStudentsCopy(lesson, request.output, !request.language.isEmpty()));
    const auto points = static_cast<int>(std::ranges::count_if(lesson.steps, lessons::isGraded));
    if (json) {
        printJson({{u"file"_s, request.output}, {u"out_of"_s, points}});
    } else {
        printLine(Tr::tr("Saved %1, with no answers in it. Questions and tasks to grade: %2.")
                      .arg(request.output, QString::number(points)));
    }
    return exitSuccess;
}

CommandResult gradeHomework(const lessons::Lesson& lesson, const LessonRequest& request, const lab::Options& options,
                            bool json) {
    const QStringList files = resultFilesIn(request.results);
    if (files.isEmpty()) {
        return model::fail(
            Tr::tr("%1: this folder has no file whose name ends in .slotresult.").arg(request.results.front()));
    }
    TRY(checkNotInput(request.output, files + QStringList{request.name}));
    const InterruptStop stop;
    const std::vector<Grade> grades = TRY(lessons::gradeResults(lesson, files, {options, stop.token()}));
    if (json) {
        printJson(gradesJson(lesson, grades));
    } else {
        printLine(lessons::summarise(grades));
        printTable(lessons::scoreTableWithMisses(grades));
        printTable(lessons::missedTable(lesson, grades));
    }
    if (!request.output.isEmpty()) {
        TRY(lessons::saveGrades(lesson, grades, request.output));
    }
    return std::ranges::all_of(grades, &QString::isEmpty, &Grade::problem) ? exitSuccess : exitProblemsFound;
}

} // namespace cli
