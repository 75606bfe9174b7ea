// Shows a change of a cluster: what it will do, the user's consent, its progress and its outcome.
#pragma once

#include "state/changes/change_job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace ui {

/// Deletes itself when it closes.
class ChangeDialog : public QDialog {
    Q_OBJECT

public:
    ChangeDialog(state::ChangeJob& job, QWidget* parent);

    /// Escape, closing and quitting come here. They ask before they stop a change that is running.
    void reject() override;

private:
    QWidget* makeAddressRow();
    QWidget* makeOptionsRow();
    /// A retag has several steps, and after one of them the user chooses the next in the same dialog.
    bool awaitsNextStep() const;
    void checkAgain();
    void connectControls();
    void showStage();
    void showPreview();
    void showFigures();
    void showWarnings();
    void showDetails();
    void showStatus();
    void cancel();

    state::ChangeJob& job_;
    QWidget* figures_;
    QLabel* status_;
    QLabel* warnings_;
    QPushButton* toggleDetails_;
    QPlainTextEdit* details_;
    QProgressBar* progress_;
    QComboBox* choice_;
    QCheckBox* allowStall_;
    QCheckBox* acceptLoss_;
    QLineEdit* addresses_;
    QSpinBox* budget_;
    QPushButton* reverse_;
    QPushButton* pause_;
    QPushButton* close_;
    QPushButton* run_;
    bool showsDetails_;
};

} // namespace ui
