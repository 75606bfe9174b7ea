#include "state/lessons/lesson_controller.h"

#include "lessons/catalogue.h"
#include "lessons/homework/replay.h"
#include "lessons/script/command_allowlist.h"
#include "state/lessons/lesson_progress.h"

#include <QScopedValueRollback>
#include <QSettings>

namespace state {

using lessons::Outcome;

LessonController::LessonController(Services services) : services_(services) {
    // Often enough for a task to be marked as done right after the learner's last action.
    taskTimer_.setInterval(400);
    taskTimer_.callOnTimeout(this, &LessonController::checkTask);
    connect(&services.source, &SourceController::opening, this, [this] {
        runner_ = nullptr;
        isCheckingTask_ = isFinished_ = false;
        views_ = {};
        // The offer of the tour stays when another lab opens.
        const bool offersTour = offer_ && !offer_->stoppedAt;
        if (!isStarting_ && !offersTour) {
            leave();
        }
    });
    connect(&services.source, &SourceController::opened, this, [this] {
        if (offer_ && !services_.source.lab()) {
            dismissOffer();
        }
        if (lesson_ && !runner_) {
            playEarlierSteps();
        }
    });
    connect(&services.source, &SourceController::failedToOpen, this, [this] {
        setupError_ = services_.source.failure();
        offer_.reset();
        isBusy_ = false;
        Q_EMIT changed();
    });
}

const lessons::Step* LessonController::step() const {
    return lesson_ && position_ < lesson_->steps.size() ? &lesson_->steps[position_] : nullptr;
}

bool LessonController::wouldRevealAnswer() const {
    // These two views work everything out at once, so unless the step changes them, they show the answer already.
    const lessons::Step* now = step();
    return now && now->isQuestion() && !now->hasActs() && !record().isOver &&
           (now->pointer.value(0) == u"schemes" || now->pointer.value(0) == u"heartbeats");
}

void LessonController::start(lessons::LessonPtr lesson, std::size_t position, const QString& recordTo) {
    homework_.reset();
    records_.clear();
    // Homework has no solutions to bring the lab to a later step. It goes on from the student's saved work.
    const std::size_t first = lesson->isHomework() ? 0 : position;
    open(std::move(lesson), first, recordTo);
}

void LessonController::restartAt(std::size_t position) {
    if (homework_) {
        services_.errors.check(homework_->goBackTo(position));
        resume(lessons::Work(homework_->work()));
    } else {
        open(lesson_, position, {});
    }
}

std::size_t LessonController::savedPositionOf(const QString& student) const {
    return HomeworkLog::savedOrNew(lesson_, student).position;
}

void LessonController::beginHomework(const QString& student) {
    // New work gets a new lab too, because nothing that was done to this one has been recorded.
    resume(HomeworkLog::savedOrNew(lesson_, student));
}

void LessonController::resume(const lessons::Work& work) {
    homework_.emplace(work);
    records_.clear();
    open(work.assignment, work.position, {});
    for (std::size_t index = 0; const lessons::StepWork& step : work.steps) {
        records_.at(index) = {step.answer, {}, index < work.position || step.hasRunScript(), {}, step.hintsUsed};
        ++index;
    }
    Q_EMIT changed();
}

bool LessonController::saveWork(const QString& path, bool isFinished) {
    return homework_ && services_.errors.check(homework_->saveAs(path, isFinished));
}

void LessonController::open(lessons::LessonPtr lesson, std::size_t position, const QString& recordTo) {
    const QScopedValueRollback starting(isStarting_, true);
    records_.resize(position, {.isOver = true});
    records_.resize(std::max<std::size_t>(1, lesson->steps.size()));
    lesson_ = std::move(lesson);
    position_ = position;
    setupError_.clear();
    offer_.reset();
    isBusy_ = true;
    taskTimer_.stop();
    lab::Options options = lesson_->labOptions(services_.source.options());
    options.recordTo = recordTo;
    services_.source.openLab(options);
    Q_EMIT changed();
}

void LessonController::leave() {
    offer_.reset();
    homework_.reset();
    stop_.request_stop();
    taskTimer_.stop();
    if (std::exchange(lesson_, nullptr) && runner_) {
        services_.jobs.run(
            this,
            [runner = runner_](const JobContext&) {
                runner->stopLoad();
                return true;
            },
            [](bool) {});
    }
    isBusy_ = false;
    Q_EMIT changed();
    Q_EMIT stepChanged();
}

void LessonController::stop() {
    const lessons::LessonPtr unfinished = step() ? lesson_ : nullptr;
    leave();
    if (unfinished) {
        offer_ = {unfinished, position_};
        Q_EMIT changed();
    }
}

void LessonController::offerTour() {
    constexpr auto tourSetting = "tourOffered";
    QSettings settings;
    if (services_.source.kind() == SourceController::Kind::Lab && !lesson_ && !settings.value(tourSetting).toBool()) {
        settings.setValue(tourSetting, true);
        offer_ = {lessons::builtInLessons().front()};
        Q_EMIT changed();
    }
}

void LessonController::dismissOffer() {
    offer_.reset();
    Q_EMIT changed();
}

void LessonController::finish() {
    isFinished_ = step() != nullptr;
    if (savesProgress && isFinished_) {
        saveProgress(*lesson_, {0, true});
    }
    leave();
}

lessons::PlayCallbacks LessonController::callbacksFor(const JobContext& job, const QString& title) {
    return {[&job, this, title](const model::Exchanges& sent) {
                job.post([this, title, sent] { Q_EMIT commandsSent(title, sent); });
            },
            [&job, this](const model::Trial& trial) { job.post([this, trial] { Q_EMIT trialProgressed(trial); }); },
            [&job, this](const model::SchemeChange& change) {
                job.post([this, change] { Q_EMIT schemesSet(*(views_.schemes = change)); });
            },
            [&job, this](const model::Gossip& gossip) {
                job.post([this, gossip] { Q_EMIT heartbeatsSet(*(views_.gossip = gossip)); });
            }};
}

void LessonController::showViews() {
    const bool hasOwnViews = lesson_ && (record().views.schemes || record().views.gossip) && record().isOver;
    const lessons::Views views = hasOwnViews ? record().views : views_;
    if (views.schemes) {
        Q_EMIT schemesSet(*views.schemes);
    }
    if (views.gossip) {
        Q_EMIT heartbeatsSet(*views.gossip);
    }
}

void LessonController::playEarlierSteps() {
    const auto runner = std::make_shared<lessons::ScriptRunner>(*services_.source.lab());
    services_.jobs.keepAlive(runner);
    runner_ = runner.get();
    runner->hidesFindings = lesson_->hidesFindings;
    const std::optional<lessons::Work> work = homework_ ? std::optional(homework_->work()) : std::nullopt;
    stop_ = services_.jobs.run(
        this,
        [this, runner = runner_, lesson = lesson_, position = position_, work](const JobContext& job) {
            const lessons::PlayCallbacks callbacks = callbacksFor(job, tr("Preparing the lab"));
            // What an exercise does to the lab is for the learner to find out.
            Outcome outcome =
                runner->play(lesson->setup, lesson->hidesFindings ? lessons::PlayCallbacks() : callbacks, job.stop);
            runner->movesSlotsSlowly = false;
            for (std::size_t index = 0; work && index <= position; ++index) {
                lessons::Replay{*runner, *lesson, callbacks, job.stop}.repeatStep(index, work->steps.at(index), {},
                                                                                  index < position);
            }
            for (std::size_t index = 0; !work && index < position && outcome.holds(); ++index) {
                outcome = runner->play(lesson->steps[index].script, callbacks, job.stop);
            }
            runner->movesSlotsSlowly = true;
            return outcome;
        },
        [this](const Outcome& outcome) {
            if (!lesson_) {
                return;
            }
            isBusy_ = false;
            if (!outcome.holds()) {
                setupError_ =
                    tr("Line %1: %2").arg(QString::number(outcome.verdicts.back().line), outcome.verdicts.back().text);
            }
            enter(position_);
        });
}

void LessonController::enter(std::size_t position) {
    position_ = position;
    taskTimer_.stop();
    attempts_.clear();
    showViews();
    const lessons::Step* now = step();
    if (homework_) {
        services_.errors.check(homework_->reach(position));
    } else if (savesProgress) {
        saveProgress(*lesson_, {position});
    }
    if (now && setupError_.isEmpty() && !record().isOver) {
        if (now->isTask() && !now->script.empty()) {
            taskTimer_.start();
        } else if ((!now->hasActs() || !lesson_->finding.isEmpty()) && !now->isQuestion() && !now->isTask()) {
            play();
        }
    }
    Q_EMIT changed();
    Q_EMIT stepChanged();
}

void LessonController::answer(qsizetype option) {
    const bool isFinal = homework_ && homework_->work().steps.at(position_).answer >= 0;
    if (!isBusy_ && !record().isOver && !isFinal && option < std::ssize(step()->options)) {
        records_.at(position_).answer = option;
        Q_EMIT changed();
    }
}

void LessonController::showHint() {
    qsizetype& shown = records_.at(position_).hintsShown;
    shown = std::min(shown + 1, step()->hints.size());
    if (homework_) {
        services_.errors.check(homework_->setHintsUsed(position_, shown));
    }
    Q_EMIT changed();
}

void LessonController::noteCommand(const QString& node, const model::Exchanges& exchanges) {
    if (lesson_) {
        attempts_.push_back(exchanges);
        const model::Command command = lessons::withNodeNames(exchanges.front().command, *services_.player.snapshot());
        noteAction(u"console %1: %2"_s.arg(node, model::toLine(command)));
    }
}

void LessonController::noteAction(const QString& line) {
    if (!homework_) {
        return;
    }
    if (const auto act = lessons::parseStudentAct(line)) {
        services_.errors.check(homework_->add(*act));
    } else {
        services_.errors.report(
            tr("Homework cannot record this, so it will not count: %1").arg(model::reason(act.failure())));
    }
    Q_EMIT changed();
}

void LessonController::noteSchemes(const model::SchemeChange& change) {
    views_.schemes = change;
    noteAction(u"schemes: %1 %2"_s.arg(change.formerNodes).arg(change.nodes));
}

void LessonController::noteHeartbeats(const model::Gossip& gossip) {
    views_.gossip = gossip;
    noteAction(u"heartbeats: %1 %2"_s.arg(gossip.nodes)
                   .arg(std::chrono::ceil<std::chrono::seconds>(gossip.nodeTimeout).count()));
}

std::function<lessons::ScriptRunner&()> LessonController::runnerWithAttempts() const {
    return [runner = runner_, attempts = attempts_, views = views_]() -> lessons::ScriptRunner& {
        runner->attempts = attempts;
        runner->views = views;
        return *runner;
    };
}

void LessonController::setOutcome(const Outcome& outcome, bool isOver) {
    Record& now = records_.at(position_);
    now.outcome = outcome;
    now.isOver = isOver;
    now.views = views_;
    if (isOver) {
        taskTimer_.stop();
    }
    Q_EMIT changed();
}

void LessonController::play() {
    if (isBusy_ || !step() || !setupError_.isEmpty()) {
        return;
    }
    isBusy_ = true;
    taskTimer_.stop();
    services_.player.goLive();
    Q_EMIT changed();
    // The runner does one thing at a time. When the running check ends, it sees `isBusy_` and calls this again.
    if (isCheckingTask_) {
        return;
    }
    if (homework_) {
        services_.errors.check(homework_->addRun(record().answer));
    }
    stop_ = services_.jobs.run(
        this,
        [this, prepare = runnerWithAttempts(), now = *step(),
         title = lessons::translated(step()->title)](const JobContext& job) {
            lessons::ScriptRunner& runner = prepare();
            return runner.play(now.isTask() ? runner.remainderOf(now.script) : now.script, callbacksFor(job, title),
                               job.stop);
        },
        [this](const Outcome& outcome) {
            if (lesson_) {
                isBusy_ = false;
                setOutcome(outcome, true);
            }
        });
}

void LessonController::checkTask() {
    if (std::exchange(isCheckingTask_, true)) {
        return;
    }
    services_.jobs.run(
        this,
        [prepare = runnerWithAttempts(), script = step()->script](const JobContext&) {
            return prepare().judge(script);
        },
        [this, position = position_](const Outcome& outcome) {
            isCheckingTask_ = false;
            if (lesson_ && std::exchange(isBusy_, false)) {
                play();
            } else if (lesson_ && position == position_ && outcome.verdicts != record().outcome.verdicts) {
                setOutcome(outcome, outcome.holds());
            }
        });
}

void LessonController::advance() {
    if (isBusy_ || !step()) {
        return;
    }
    if (!canLeaveStep()) {
        play();
    } else if (!isAtEnd()) {
        records_.at(position_).isOver = true;
        enter(position_ + 1);
    }
}

void LessonController::back() {
    if (lesson_ && !isBusy_ && position_ > 0) {
        enter(position_ - 1);
    }
}

} // namespace state
