// One experiment: its editable commands, where each key will go, and what came of running it.
#pragma once

#include "state/cluster/experiment_controller.h"
#include "ui/common/controls.h"

class QPlainTextEdit;
class QTreeWidget;

namespace ui {

class ScriptPanel : public QWidget {
    Q_OBJECT

public:
    ScriptPanel(state::ExperimentController& experiments, const state::Player& player);

private:
    void present();
    void showKeys();
    void showOutcome(const lab::Outcome& outcome);
    void showSplitWrite(const lab::SplitWrite& write);
    void showResult(Tone tone, const QString& reply, const QString& explanation);
    void rewriteAndRun(const QString& script);

    state::ExperimentController& experiments_;
    const state::Player& player_;
    QPlainTextEdit* editor_;
    QTreeWidget* keys_;
    QTreeWidget* comparison_;
    QFrame* result_;
    Caption* reply_;
    QLabel* explanation_;
    QPushButton* addTag_;
    QPushButton* split_;
    /// What the table of keys was last filled from.
    std::vector<std::string> shownKeys_;
    QStringList shownOwners_;
};

} // namespace ui
