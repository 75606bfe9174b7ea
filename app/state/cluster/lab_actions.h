// Carries out the user's actions on the lab, and follows the one that changes its members or slots. Outside a lab, a
// move of slots is only drafted.
#pragma once

#include "lab/actions.h"
#include "model/planner/proposal.h"
#include "state/source/services.h"

namespace state {

class LabActions : public QObject {
    Q_OBJECT

public:
    /// Slow enough to watch: a third of all slots takes five seconds.
    static constexpr double defaultSlotsPerSecond = 1000;

    explicit LabActions(Services services);

    bool canPerform(const lab::Action& action) const;
    /// The actions are those of lab::actions(). Outside a lab these do nothing.
    void perform(std::string_view action, const lab::Operands& operands = {});
    void perform(std::string_view action, const model::NodeId& node) { perform(action, lab::Operands{{node}}); }
    void moveSlots(const model::SlotSet& slots, const model::NodeId& target);
    void apply(const model::Proposal& proposal);
    /// Opens a lab with these options, and plays the plan in it. A reset plays it again.
    void rehearse(const model::Proposal& proposal, const lab::Options& options);
    bool isRehearsal() const;

    /// The moves that the last drag would make, if it was not in a lab.
    const std::optional<model::Proposal>& draft() const { return draft_; }
    /// The title of the action that is changing members or slots, or empty.
    const QString& reshaping() const { return reshaping_; }
    const std::optional<jobs::MigrationProgress>& progress() const { return progress_; }
    /// At the speed since the last change of speed. None until a slot has moved.
    std::optional<model::Clock::duration> timeLeft() const;
    /// What the last such action did, or empty.
    const QString& summary() const { return summary_; }
    void clearSummary() { summary_.clear(); }

    double slotsPerSecond() const { return slotsPerSecond_; }
    void setSlotsPerSecond(double rate);
    bool isStepByStep() const { return pace_->isStepByStep(); }
    void allowStep() { pace_->allowStep(); }
    void stopReshaping() { stop_.request_stop(); }

Q_SIGNALS:
    void changed();
    void started(const QString& title);
    /// The action that has started, as a line of a lesson: "do: kill A".
    void acted(const QString& line);
    /// Members or slots have changed.
    void reshaped();
    void drafted();

private:
    struct Request {
        QString title;
        /// Gives a sentence to add to the summary, or an empty one.
        std::function<model::Result<QString>(const lab::ActionCall&)> work;
        lab::Operands operands{};
        bool reshapes = true;
        QString summaryIfNothingMoved{};
        /// The action as lines of a lesson, which `acted` announces.
        QStringList lines{};
    };

    QString titleOf(const lab::Action& action, const lab::Operands& operands) const;
    QStringList namesOf(const std::vector<model::NodeId>& nodes) const;
    QString lineForMove(const model::SlotSet& slots, const model::NodeId& target) const;
    void start(const Request& request);
    void startRehearsal();
    void setProgress(const jobs::MigrationProgress& progress);
    void finishReshaping(const QString& summaryIfNothingMoved, const model::Result<QString>& result);
    void resetReshaping();
    void applySpeed();

    Services services_;
    std::shared_ptr<jobs::Pace> pace_ = std::make_shared<jobs::Pace>();
    double slotsPerSecond_ = defaultSlotsPerSecond;
    QString reshaping_;
    QString summary_;
    std::optional<jobs::MigrationProgress> progress_;
    model::Time speedChangedAt_;
    std::size_t slotsMovedAtSpeedChange_ = 0;
    std::optional<model::Proposal> draft_;
    std::optional<model::Proposal> rehearsal_;
    std::stop_source stop_;
};

} // namespace state
