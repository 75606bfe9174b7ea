// One experiment: its editable commands, where each key will go, and what came of running it.
#pragma once

#include "lab/experiment.h"
#include "lab/split_write.h"
#include "ui/common/controls.h"
#include "state/source/source_controller.h"

class QPlainTextEdit;
class QTreeWidget;

namespace ui {

class ScriptPanel : public QWidget {
    Q_OBJECT

public:
    explicit ScriptPanel(SourceController& bench);

    void load(const lab::Experiment& experiment);
    void run();

Q_SIGNALS:
    void ran(const QString& title, const model::Exchanges& exchanges);
    void busyChanged(bool busy);

private:
    void showKeys();
    void showOutcome(const lab::Outcome& outcome);
    void showSplitWrite(const lab::SplitWrite& write);
    void showResult(Tone tone, const QString& reply, const QString& explanation);
    void rewriteAndRun(const model::Commands& commands);
    void setBusy(bool busy);

    SourceController& bench_;
    const lab::Experiment* experiment_ = nullptr;
    QPlainTextEdit* editor_;
    QTreeWidget* keys_;
    QTreeWidget* comparison_;
    QFrame* result_;
    Caption* reply_;
    QLabel* explanation_;
    QPushButton* addTag_;
    QPushButton* split_;
    std::vector<std::string> typedKeys_;
    QStringList shownOwners_;
    bool busy_ = false;
};

} // namespace ui
