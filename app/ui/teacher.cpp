#include "ui/teacher.h"

#include <QScopedValueRollback>

namespace ui {

using lessons::Outcome;

Teacher::Teacher(Workbench& bench) : bench_(bench) {
    judging_.setInterval(400);
    judging_.callOnTimeout(this, &Teacher::judge);
    connect(&bench, &Workbench::opening, this, [this] {
        room_ = nullptr;
        isJudging_ = isFinished_ = false;
        views_ = {};
        if (!isStarting_) {
            leave();
        }
    });
    connect(&bench, &Workbench::opened, this, [this] {
        if (lesson_ && !room_) {
            catchUp();
        }
    });
    connect(&bench, &Workbench::failedToOpen, this, [this](const QString& why) {
        trouble_ = why;
        isBusy_ = false;
        Q_EMIT changed();
    });
}

const lessons::Step* Teacher::step() const {
    return lesson_ && position_ < lesson_->steps.size() ? &lesson_->steps[position_] : nullptr;
}

void Teacher::start(lessons::LessonPtr lesson, std::size_t position) {
    const QScopedValueRollback starting(isStarting_, true);
    records_.resize(position);
    records_.resize(std::max<std::size_t>(1, lesson->steps.size()));
    lesson_ = std::move(lesson);
    position_ = position;
    trouble_.clear();
    isBusy_ = true;
    judging_.stop();
    lab::Options options = lesson_->lab;
    options.engine = bench_.options().engine;
    options.firstPort = bench_.options().firstPort;
    bench_.open(options);
    Q_EMIT changed();
}

void Teacher::leave() {
    stop_.request_stop();
    judging_.stop();
    if (std::exchange(lesson_, nullptr) && room_) {
        bench_.run(
            [room = room_](const Task&) {
                room->stopLoad();
                return true;
            },
            [](bool) {});
    }
    isBusy_ = false;
    Q_EMIT changed();
    Q_EMIT stepped();
}

void Teacher::stop() {
    const lessons::LessonPtr unfinished = step() ? lesson_ : nullptr;
    leave();
    if (unfinished) {
        Q_EMIT stopped(unfinished, position_);
    }
}

void Teacher::finish() {
    isFinished_ = step() != nullptr;
    leave();
}

lessons::Cues Teacher::cuesFor(const Task& task, const QString& title) {
    return {[&task, this, title](const model::Exchanges& sent) {
                task.post([this, title, sent] { Q_EMIT exchanged(title, sent); });
            },
            [&task, this](const model::Trial& trial) { task.post([this, trial] { Q_EMIT trialProgressed(trial); }); },
            [&task, this](const model::SchemeChange& change) {
                task.post([this, change] { Q_EMIT schemesWanted(*(views_.schemes = change)); });
            },
            [&task, this](const model::Gossip& gossip) {
                task.post([this, gossip] { Q_EMIT heartbeatsWanted(*(views_.gossip = gossip)); });
            }};
}

void Teacher::showViews() {
    const Views& views = lesson_ && record().isOver ? record().views : views_;
    if (views.schemes) {
        Q_EMIT schemesWanted(*views.schemes);
    }
    if (views.gossip) {
        Q_EMIT heartbeatsWanted(*views.gossip);
    }
}

void Teacher::catchUp() {
    const auto room = std::make_shared<lessons::Classroom>(*bench_.lab());
    bench_.adopt(room);
    room_ = room.get();
    lessons::Script script = lesson_->setup;
    for (std::size_t index = 0; index < position_; ++index) {
        script.insert(script.end(), lesson_->steps[index].script.begin(), lesson_->steps[index].script.end());
    }
    stop_ = bench_.run(
        [this, room = room_, script, title = lessons::translated(lesson_->title)](const Task& task) {
            return room->play(script, cuesFor(task, title), task.stop);
        },
        [this](const Outcome& outcome) {
            if (!lesson_) {
                return;
            }
            isBusy_ = false;
            if (!outcome.holds()) {
                trouble_ =
                    tr("Line %1: %2").arg(QString::number(outcome.verdicts.back().line), outcome.verdicts.back().text);
            }
            enter(position_);
        });
}

void Teacher::enter(std::size_t position) {
    position_ = position;
    judging_.stop();
    showViews();
    const lessons::Step* now = step();
    if (now && trouble_.isEmpty() && !record().isOver) {
        if (!now->task.isEmpty()) {
            judging_.start();
        } else if (!now->hasActs() && now->question.isEmpty()) {
            play();
        }
    }
    Q_EMIT changed();
    Q_EMIT stepped();
}

void Teacher::answer(qsizetype option) {
    if (!isBusy_ && !record().isOver) {
        records_.at(position_).answer = option;
        Q_EMIT changed();
    }
}

void Teacher::play() {
    if (isBusy_ || !step() || !trouble_.isEmpty()) {
        return;
    }
    isBusy_ = true;
    judging_.stop();
    bench_.player().goLive();
    Q_EMIT changed();
    // The classroom serves one at a time, so a judgement that is under way calls this again.
    if (isJudging_) {
        return;
    }
    stop_ = bench_.run(
        [this, room = room_, now = *step(), title = lessons::translated(step()->title)](const Task& task) {
            return room->play(now.task.isEmpty() ? now.script : room->leftOf(now.script), cuesFor(task, title),
                              task.stop);
        },
        [this](const Outcome& outcome) {
            if (lesson_) {
                isBusy_ = false;
                records_.at(position_) = {record().answer, outcome, true, views_};
                Q_EMIT changed();
            }
        });
}

void Teacher::judge() {
    if (std::exchange(isJudging_, true)) {
        return;
    }
    bench_.run([room = room_, script = step()->script](const Task&) { return room->judge(script); },
               [this, position = position_](const Outcome& outcome) {
                   isJudging_ = false;
                   if (lesson_ && std::exchange(isBusy_, false)) {
                       play();
                   } else if (lesson_ && position == position_ && outcome.verdicts != record().outcome.verdicts) {
                       records_.at(position_) = {record().answer, outcome, outcome.holds(), views_};
                       outcome.holds() ? judging_.stop() : void();
                       Q_EMIT changed();
                   }
               });
}

void Teacher::advance() {
    if (isBusy_ || !step()) {
        return;
    }
    if (!record().isOver) {
        play();
    } else if (!isAtEnd()) {
        enter(position_ + 1);
    }
}

void Teacher::back() {
    if (lesson_ && !isBusy_ && position_ > 0) {
        enter(position_ - 1);
    }
}

} // namespace ui
