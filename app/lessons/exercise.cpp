#include "lessons/exercise.h"

#include "lessons/lesson_file.h"
#include "lessons/measures/measures.h"
#include "model/teaching/schemes.h"

namespace lessons {
namespace {

Step diagnosisStep(const Lesson& incident, const std::vector<LessonPtr>& candidates) {
    Step step{.title = QStringLiteral(QT_TRANSLATE_NOOP("Lessons", "Find the cause")),
              .paragraphs = {QStringLiteral(QT_TRANSLATE_NOOP(
                  "Lessons", "Something is wrong with this cluster, and slotlab’s findings are hidden. Look at the "
                             "nodes, and ask them in the console. `CLUSTER INFO`, `CLUSTER NODES` and `INFO` are good "
                             "first commands."))},
              .pointer = {u"maps"_s},
              .question = QStringLiteral(QT_TRANSLATE_NOOP("Lessons", "What has happened?")),
              .hints = incident.steps.front().hints,
              .conclusion = incident.steps.front().paragraphs.front()};
    for (const LessonPtr& candidate : candidates) {
        Option& option = step.options.emplace_back(Option{candidate->title});
        if (candidate.get() == &incident) {
            step.rightOption = std::ssize(step.options) - 1;
        } else {
            option.why = {QStringLiteral(QT_TRANSLATE_NOOP("Lessons", "If that were the cause, you would see this:")),
                          candidate->summary};
        }
    }
    return step;
}

Step repairStep(const Lesson& incident) {
    Step step = incident.steps.back();
    step.title = QStringLiteral(QT_TRANSLATE_NOOP("Lessons", "Repair it"));
    step.pointer = QStringList{u"maps"_s};
    step.hints.prepend(step.task);
    step.task = QStringLiteral(QT_TRANSLATE_NOOP(
        "Lessons", "Make the cluster healthy again, and lose no key. Use the console and the menu of each node."));
    // A check on a slot's owner would give the cause away. The check on the findings makes it unnecessary.
    std::erase_if(step.script, [](const Line& line) {
        const auto* check = line.check();
        return check && check->left.measure->name == u"owner";
    });
    return step;
}

} // namespace

Lesson makeExercise(const QString& name, const QString& title, std::vector<LessonPtr> candidates) {
    const LessonPtr incident = candidates.front();
    // The order must not give the answer away, and must be the same for the student and for the teacher.
    std::ranges::sort(candidates, {},
                      [&name](const LessonPtr& each) { return model::crc32((each->name + name).toStdString()); });
    Lesson exercise{
        .name = name,
        .title = title,
        .summary = QStringLiteral(QT_TRANSLATE_NOOP(
            "Lessons", "The lab starts broken. Find the cause, and repair it. Ask for a hint if you need one.")),
        .lab = incident->lab,
        .setup = incident->setup,
        .steps = {diagnosisStep(*incident, candidates), repairStep(*incident)},
        .engines = incident->engines,
        .minutes = 5,
        .hidesFindings = true};
    // With their keys on disk, dead nodes can simply be started again, which is what a learner tries first.
    exercise.setup.push_back({0, *parseAct(u"send every: SAVE"_s)});
    std::ranges::copy(incident->steps.front().script, std::back_inserter(exercise.setup));
    return exercise;
}

} // namespace lessons
