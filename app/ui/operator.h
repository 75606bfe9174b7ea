// Carries out the user's actions on the lab, and knows how the one reshaping of the moment is getting on.
#pragma once

#include "lab/actions.h"
#include "model/table.h"
#include "ui/workbench.h"

namespace ui {

class Operator : public QObject {
    Q_OBJECT

public:
    explicit Operator(Workbench& bench, QObject* parent = nullptr);

    bool hasLab() const { return bench_.lab() != nullptr; }
    bool canPerform(const lab::Action& action) const;
    void perform(std::string_view action, const lab::Operands& operands = {});
    void perform(std::string_view action, const model::NodeId& node) { perform(action, lab::Operands{{node}}); }
    void moveSlots(const model::SlotSet& slots, const model::NodeId& target);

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
    /// Slots move only in a lab. Anywhere else, asking for a move only works it out.
    void drafted(const model::Table& moves);

private:
    using Work = std::function<model::Result<>(const lab::ActionCall&)>;

    void start(const QString& title, bool reshapes, const lab::Operands& operands, Work work,
               const QString& ifNothingMoved = {});
    void draft(const model::Result<model::Plan>& plan);
    void finishReshaping(const QString& ifNothingMoved, bool succeeded);

    Workbench& bench_;
    std::shared_ptr<jobs::Pace> pace_ = std::make_shared<jobs::Pace>();
    QString reshaping_;
    std::optional<jobs::MigrationProgress> progress_;
    std::stop_source stop_;
};

} // namespace ui
