// The Clients view: the settings of a trial, and the latest two trials side by side.
#pragma once

#include "model/teaching/trial.h"
#include "state/source/source_controller.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QPushButton;
class QSpinBox;

namespace widgets {
class TrialView;
}

namespace ui {

class ClientsView : public QWidget {
    Q_OBJECT

public:
    explicit ClientsView(SourceController& bench);

    /// One that someone else runs.
    void showTrial(const model::Trial& trial);
    /// Shows the trials of one that was made in another language or size of type, and ends any that it is running.
    void takeOver(ClientsView& former);

private:
    void stop();
    QLayout* makeSettings();
    model::TrialPlan plan() const;
    void listVictims();
    void start();
    void setRunning(std::optional<std::stop_source> running);

    SourceController& bench_;
    QComboBox* fault_;
    QComboBox* victim_;
    QSpinBox* timeout_;
    QCheckBox* waits_;
    QCheckBox* needsReplica_;
    QCheckBox* needsFullCoverage_;
    QPushButton* run_;
    widgets::TrialView* previous_;
    widgets::TrialView* latest_;
    std::optional<std::stop_source> running_;
};

} // namespace ui
