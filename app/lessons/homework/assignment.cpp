#include "lessons/homework/assignment.h"

#include "lessons/lesson_file.h"
#include "lessons/measures/measures.h"
#include "lessons/script/checks.h"
#include "model/base/saving.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace lessons {
namespace {

/// Replaces each run of checks by a `settle` act, because a check would give away what will happen. A check on the lab
/// also makes the script wait for the cluster, so its `settle` may take the whole `timeout`.
Script withoutChecks(const Script& script, std::chrono::seconds timeout) {
    const auto waitsForLab = [](const Line& line) {
        return line.check()->left.measure->source == Measure::Source::Lab;
    };
    Script acts;
    for (auto line = script.begin(); line != script.end();) {
        const auto checks = std::ranges::find_if(line, script.end(), &Line::isCheck);
        const auto next = std::ranges::find_if_not(checks, script.end(), &Line::isCheck);
        acts.insert(acts.end(), line, checks);
        if (line != checks && checks != next) {
            const auto seconds = std::any_of(checks, next, waitsForLab) ? timeout.count() : 1;
            acts.push_back({checks->number, *parseAct(u"settle: %1"_s.arg(seconds))});
        }
        line = next;
    }
    return acts;
}

/// The checks stay, so that the student sees when the task is done, unless one of them would tell how to do it.
Script goalOf(Script script) {
    std::erase_if(script, [](const Line& line) { return !line.isCheck(); });
    const auto reveals = [](const Line& line) { return revealsAnswer(*line.check()); };
    for (Line& line : script) {
        line.check()->advice.clear();
    }
    return std::ranges::any_of(script, reveals) ? Script() : script;
}

} // namespace

QString homeworkIdOf(const Lesson& lesson) {
    QString outline = lesson.title;
    for (const Step& step : lesson.steps) {
        outline += u'\n' + (step.isTask() ? u"task"_s : QString::number(step.options.size()));
    }
    return QString::fromLatin1(QCryptographicHash::hash(outline.toUtf8(), QCryptographicHash::Sha256).toHex().left(16));
}

bool isGraded(const Step& step) {
    return step.isTask() || step.isQuestion();
}

std::chrono::seconds settlingTime(const Lesson& lesson) {
    using namespace std::chrono_literals;
    return std::min(
        60s,
        std::chrono::ceil<std::chrono::seconds>(3 * lesson.lab.nodeTimeout.value_or(lab::defaultNodeTimeout)) + 3s);
}

model::Result<Lesson> studentsCopyOf(const Lesson& lesson) {
    if (lesson.isHomework()) {
        return model::fail(
            Tr::tr("%1: this is a students’ copy, which has no answers. Give the lesson that it was made from.")
                .arg(lesson.name));
    }
    if (std::ranges::none_of(lesson.steps, isGraded)) {
        return model::fail(
            Tr::tr("%1: this lesson has no question and no task, so there is nothing to grade.").arg(lesson.name));
    }
    Lesson copy = lesson;
    copy.homeworkId = homeworkIdOf(lesson);
    copy.finding.clear();
    copy.setup = withoutChecks(lesson.setup, settlingTime(lesson));
    for (Step& step : copy.steps) {
        step.script = step.isTask() ? goalOf(step.script) : withoutChecks(step.script, settlingTime(lesson));
        step.rightOption = -1;
        step.speakerNotes.clear();
        for (Option& option : step.options) {
            option.why.clear();
        }
        if (isGraded(step)) {
            step.conclusion.clear();
        }
    }
    if (Step& last = copy.steps.back(); !std::exchange(last.recap, {}).isEmpty() && !isGraded(last)) {
        copy.steps.pop_back();
    }
    return copy;
}

model::Result<> saveCopy(Lesson copy, const QString& path, bool inUsersLanguage) {
    if (QFileInfo(path).exists() && QFileInfo(path) == QFileInfo(copy.name)) {
        return model::fail(
            Tr::tr("%1: this is one of the sources, and would be replaced. Name another output.").arg(path));
    }
    if (inUsersLanguage) {
        forEachText(copy, [](QString& text) { text = translated(text); });
    }
    return model::savePrivately(path, formatLesson(copy).toUtf8());
}

model::Result<> saveStudentsCopy(const Lesson& lesson, const QString& path, bool inUsersLanguage) {
    Lesson copy = TRY(studentsCopyOf(lesson));
    copy.name = lesson.name;
    return saveCopy(std::move(copy), path, inUsersLanguage);
}

} // namespace lessons
