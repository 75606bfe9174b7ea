#include "lessons/homework/work.h"

#include "lessons/lesson_file.h"
#include "lessons/script/verbs.h"
#include "model/base/document.h"
#include "model/base/input_file.h"

namespace lessons {
namespace {

using model::Field;
using model::Result;

constexpr QStringView resultFormat = u"slotlab-result";
constexpr int resultVersion = 1;
/// Stands in the file for the step's own script.
constexpr QStringView runWord = u"run";

StudentAction readAction(const Field& field) {
    constexpr double maxPauseMs = 1e12;
    StudentAction action{
        std::chrono::milliseconds(static_cast<std::int64_t>(field[u"pause_ms"_s].number(0, maxPauseMs, 0)))};
    const QString line = field[u"action"_s].text();
    if (line == runWord) {
        return action;
    }
    if (const Result<Act> act = parseStudentAct(line)) {
        action.act = *act;
    } else {
        field[u"action"_s].reject(model::reason(act.failure()));
    }
    return action;
}

StepWork readStep(const Field& field, const Step& step) {
    // The file counts answers from 1, as the window does.
    const Field answer = field[u"answer"_s];
    StepWork work{
        answer.isGiven() ? static_cast<qsizetype>(answer.number(1, static_cast<double>(step.options.size()))) - 1 : -1,
        static_cast<qsizetype>(field[u"hints_used"_s].number(0, static_cast<double>(step.hints.size()), 0))};
    std::ranges::transform(field[u"actions"_s].items(Work::maxActionsInStep), std::back_inserter(work.actions),
                           readAction);
    return work;
}

QJsonObject jsonOf(const StepWork& work) {
    QJsonArray actions;
    for (const StudentAction& action : work.actions) {
        actions << QJsonObject{{u"pause_ms"_s, static_cast<qint64>(action.pause.count())},
                               {u"action"_s, action.act ? formatAct(*action.act) : runWord.toString()}};
    }
    return {{u"answer"_s, work.answer < 0 ? QJsonValue() : QJsonValue(work.answer + 1)},
            {u"hints_used"_s, work.hintsUsed},
            {u"actions"_s, actions}};
}

} // namespace

bool StepWork::hasRunScript() const {
    return std::ranges::any_of(actions, [](const StudentAction& action) { return !action.act; });
}

Result<Act> parseStudentAct(const QString& line) {
    static const QStringList verbs = u"console do move fix retag schemes heartbeats"_s.split(u' ');
    const Act act = TRY(parseAct(line));
    if (!verbs.contains(act.verb->name)) {
        return model::fail(Tr::tr("expected one of %1").arg(verbs.join(u", ")));
    }
    return act;
}

bool isResult(const QString& path) {
    return model::isDocument(model::InputFile::openingOf(path), resultFormat.toString());
}

Result<Work> openResult(const QString& path) {
    const Field root = TRY(Field::open(path, resultFormat.toString(), resultVersion));
    const QString text = root[u"homework"_s].text();
    // The name goes to terminals and spreadsheets, so it is one line with no control characters.
    Work work{withoutControls(root[u"student"_s].text().simplified().left(Work::maxNameLength))};
    TRY(root.outcome());
    Lesson assignment = TRY(parseLesson(text, model::shownPath(path)));
    if (!assignment.isHomework() || assignment.steps.empty()) {
        return model::fail(Tr::tr("%1: the lesson in this result is not homework.").arg(model::shownPath(path)));
    }
    for (const Field& step : root[u"steps"_s].items(assignment.steps.size())) {
        work.steps.push_back(readStep(step, assignment.steps[work.steps.size()]));
    }
    work.steps.resize(assignment.steps.size());
    work.position = static_cast<std::size_t>(root[u"step"_s].number(1, static_cast<double>(work.steps.size()))) - 1;
    work.isFinished = root[u"finished"_s].flag();
    work.assignment = std::make_shared<const Lesson>(std::move(assignment));
    TRY(root.outcome());
    return work;
}

Result<> saveResult(const Work& work, const QString& path) {
    QJsonArray steps;
    std::ranges::transform(work.steps, std::back_inserter(steps), jsonOf);
    return model::saveDocument(path, resultFormat.toString(), resultVersion,
                               {{u"student"_s, work.student},
                                {u"finished"_s, work.isFinished},
                                {u"step"_s, static_cast<qint64>(work.position + 1)},
                                {u"steps"_s, steps},
                                {u"homework"_s, formatLesson(*work.assignment)}});
}

} // namespace lessons
