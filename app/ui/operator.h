// Carries out the user's actions on the lab, and knows how the one reshaping of the moment is getting on.
#pragma once

#include "lab/actions.h"
#include "model/planner/proposal.h"
#include "ui/production.h"
#include "ui/workbench.h"

namespace ui {

class Operator : public QObject {
    Q_OBJECT

public:
    Operator(Workbench& bench, QWidget* window);

    Production& production() { return production_; }
    /// Attached to a cluster that we did not start, and allowed to change it.
    bool isUnlocked() const { return bench_.attachment() && !bench_.attachment()->guard().isLocked(); }

    bool hasLab() const { return bench_.lab() != nullptr; }
    bool canPerform(const lab::Action& action) const;
    void perform(std::string_view action, const lab::Operands& operands = {});
    void perform(std::string_view action, const model::NodeId& node) { perform(action, lab::Operands{{node}}); }
    void moveSlots(const model::SlotSet& slots, const model::NodeId& target);

    /// Asks first.
    void apply(const model::Proposal& proposal);
    /// On a lab that was started for it.
    void rehearse(const model::Proposal& proposal);

    /// The title of the reshaping under way, or empty.
    const QString& reshaping() const { return reshaping_; }
    const std::optional<jobs::MigrationProgress>& progress() const { return progress_; }
    jobs::Pace& pace() { return *pace_; }
    void stopReshaping() { stop_.request_stop(); }

Q_SIGNALS:
    void changed();
    /// For the record of what was done.
    void began(const QString& title);
    void reshaped(const QString& summary);
    /// A drag moves slots only in a lab. Anywhere else it only works the move out.
    void drafted(const model::Proposal& proposal);
    void planWanted();
    void rehearsalWanted(const model::Proposal& proposal);
    /// A plan has run on production.
    void applied();

private:
    using Work = std::function<model::Result<>(const lab::ActionCall&)>;

    void start(const QString& title, bool reshapes, const lab::Operands& operands, Work work,
               const QString& ifNothingMoved = {});
    void draft(const model::SlotSet& slots, const model::NodeId& target);
    void finishReshaping(const QString& ifNothingMoved, bool succeeded);

    Workbench& bench_;
    QWidget* window_;
    Production production_;
    std::shared_ptr<jobs::Pace> pace_ = std::make_shared<jobs::Pace>();
    QString reshaping_;
    /// What a rehearsal adds to the summary.
    std::shared_ptr<QString> epilogue_ = std::make_shared<QString>();
    std::optional<jobs::MigrationProgress> progress_;
    std::stop_source stop_;
};

} // namespace ui
