// Takes the learner through a lesson: it starts the lesson's lab, plays each step there, and keeps what came of it.
#pragma once

#include "lessons/classroom.h"
#include "ui/workbench.h"

#include <QTimer>

namespace ui {

class Teacher : public QObject {
    Q_OBJECT

public:
    /// What the lesson has set the two views to.
    struct Views {
        std::optional<model::SchemeChange> schemes;
        std::optional<model::Gossip> gossip;
    };

    struct Record {
        qsizetype answer = -1;
        /// For a task, the latest judgement of the learner's work.
        lessons::Outcome outcome{};
        bool isOver = false;
        Views views{};
    };

    explicit Teacher(Workbench& bench);

    /// Null unless one is under way.
    const lessons::LessonPtr& lesson() const { return lesson_; }
    std::size_t position() const { return position_; }
    /// Null in a lesson without steps.
    const lessons::Step* step() const;
    const Record& record() const { return records_.at(position_); }
    /// The lab is starting, or a step is playing.
    bool isBusy() const { return isBusy_; }
    /// Why the lab could not be brought to this step, or empty.
    const QString& trouble() const { return trouble_; }
    bool isAtEnd() const { return position_ + 1 >= lesson_->steps.size(); }

    /// In a new lab, in place of the window's source. The steps before that one are played first.
    void start(lessons::LessonPtr lesson, std::size_t position = 0);
    /// The lab stays, to experiment with.
    void stop();
    /// The same, at the lesson's end.
    void finish();
    /// Whether the window's lab is one that a lesson's steps made, and that the learner has not asked to keep.
    bool isLabExpendable() const { return step() || isFinished_; }
    /// Sets the two views as the step on show had them.
    void showViews();
    void answer(qsizetype option);
    void play();
    /// Plays the step if it has not been, and otherwise goes on.
    void advance();
    void back();

Q_SIGNALS:
    void changed();
    /// The step on show is another.
    void stepped();
    void stopped(const lessons::LessonPtr& lesson, std::size_t position);
    void exchanged(const QString& title, const model::Exchanges& exchanges);
    void trialProgressed(const model::Trial& trial);
    void schemesWanted(const model::SchemeChange& change);
    void heartbeatsWanted(const model::Gossip& gossip);

private:
    void leave();
    void catchUp();
    void enter(std::size_t position);
    void judge();
    lessons::Cues cuesFor(const Task& task, const QString& title);

    Workbench& bench_;
    lessons::LessonPtr lesson_;
    /// The workbench owns it, and ends it before the lab.
    lessons::Classroom* room_ = nullptr;
    std::vector<Record> records_;
    std::size_t position_ = 0;
    Views views_;
    QString trouble_;
    bool isFinished_ = false;
    bool isStarting_ = false;
    bool isBusy_ = false;
    bool isJudging_ = false;
    std::stop_source stop_;
    QTimer judging_;
};

} // namespace ui
