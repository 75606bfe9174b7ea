#include "lessons/homework/grading.h"

#include "jobs/cluster/checked_commands.h"
#include "lessons/homework/assignment.h"
#include "lessons/homework/replay.h"

#include <thread>

namespace lessons {
namespace {

using model::Result;

/// Far more than the waits of an honest result add up to. It ends a file that was written to hold the grading up.
constexpr std::chrono::minutes maxReplayTime{10};
/// A replay mostly waits for nodes, so more run at once than a small machine has cores.
constexpr int labsAtOnce = 6;

Result<> replayAndJudge(const Lesson& lesson, const Lesson& assignment, const Work& work, const lab::Options& defaults,
                        const std::stop_token& stop, Grade& grade) {
    lab::Lab lab;
    TRY(lab.start(lesson.labOptions(defaults), stop));
    TRY(lab.awaitReady(stop));
    ScriptRunner runner(lab);
    runner.movesSlotsSlowly = false;
    // The teacher's own setup has checks, so it goes on as soon as the lab is ready for the first step.
    if (const Outcome setup = runner.play(lesson.setup, {}, stop); !setup.holds()) {
        return model::fail(setup.verdicts.back().text);
    }
    const PlayCallbacks callbacks;
    const Replay replay{runner, assignment, callbacks, stop};
    for (std::size_t index = 0; index < assignment.steps.size(); ++index) {
        const Step& step = lesson.steps[index];
        const StepWork& done = work.steps[index];
        const bool meetsGoal =
            index <= work.position &&
            replay.repeatStep(index, done, step.isTask() ? step.script : Script(), index < work.position);
        if (isGraded(step)) {
            grade.isRight[index] = step.isTask() ? meetsGoal : done.answer == step.rightOption;
        }
        grade.hintsUsed += done.hintsUsed;
    }
    return {};
}

Result<> gradeInto(Grade& grade, const Lesson& lesson, const Lesson& assignment, const GradingOptions& options) {
    const Work work = TRY(openResult(grade.path));
    grade.student = work.student;
    grade.isFinished = work.isFinished;
    if (work.assignment->homeworkId != assignment.homeworkId || work.steps.size() != assignment.steps.size()) {
        return model::fail(Tr::tr("This result is for “%1”, which has another title or other steps than this lesson.")
                               .arg(model::excerptOf(translated(work.assignment->title))));
    }
    const std::stop_source end;
    const std::stop_callback onStop(options.stop, [&end] { end.request_stop(); });
    const std::jthread timer([&end](const std::stop_token& isOver) {
        jobs::sleepFor(maxReplayTime, isOver);
        end.request_stop();
    });
    Result<> judged = replayAndJudge(lesson, assignment, work, options.lab, end.get_token(), grade);
    if (end.stop_requested()) {
        return model::fail(
            Tr::tr("Repeating this student’s actions took longer than %1.").arg(model::formatSpan(maxReplayTime)));
    }
    return judged;
}

} // namespace

std::size_t Grade::score() const {
    return static_cast<std::size_t>(std::ranges::count_if(isRight, [](const auto& step) { return step.second; }));
}

Result<std::vector<Grade>> gradeResults(const Lesson& lesson, const QStringList& paths, const GradingOptions& options) {
    const Lesson assignment = TRY(studentsCopyOf(lesson));
    if (const QString engine = lesson.labOptions(options.lab).engine; !engine.isEmpty()) {
        TRY(lab::findEngine(engine));
    }
    std::vector<Grade> grades;
    std::ranges::transform(paths, std::back_inserter(grades), [](const QString& path) { return Grade{path}; });
    std::atomic<std::size_t> started = 0;
    std::atomic<std::size_t> finished = 0;
    const auto gradeRemaining = [&] {
        for (std::size_t index = started++; index < grades.size() && !options.stop.stop_requested();
             index = started++) {
            if (const Result<> graded = gradeInto(grades[index], lesson, assignment, options); !graded) {
                grades[index].problem = model::reason(graded.failure());
                grades[index].isRight.clear();
            }
            options.onProgress(++finished);
        }
    };
    std::vector<std::jthread> workers(labsAtOnce);
    std::ranges::generate(workers, [&] { return std::jthread(gradeRemaining); });
    std::ranges::for_each(workers, &std::jthread::join);
    if (options.stop.stop_requested()) {
        return jobs::cancelled();
    }
    return grades;
}

} // namespace lessons
