// Takes a change of a production cluster from its checks, past the user's consent, to its end.
#pragma once

#include "jobs/migration/migration.h"
#include "state/source/source_controller.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace ui {

struct Change {
    struct Preview {
        QStringList lines;
        QStringList warnings;
        QStringList commands{};
        bool hasWork = true;
        /// Writes the plan that undoes it, where there is one.
        std::function<model::Result<>(const QString& path)> saveReverse{};
        bool hasLargeKeys = false;
    };

    QString title;
    QString verb;
    /// The ways to make the change, of which the user picks one, and what that choice is called.
    QString choiceName;
    QStringList choices;
    /// Both run off the window's thread, and get the index of the choice. The first changes nothing, and the second
    /// gives what was done.
    std::function<model::Result<Preview>(const Task&, jobs::MigrationControl, int)> check;
    std::function<model::Result<QString>(const Task&, jobs::MigrationControl, int)> run;
};

/// Deletes itself when it closes.
class ChangeDialog : public QDialog {
    Q_OBJECT

public:
    ChangeDialog(SourceController& bench, Change change, QWidget* parent);

    /// Escape, closing and quitting come here. They ask before they stop a change that is running.
    void reject() override;

Q_SIGNALS:
    void ran();

private:
    enum class Stage { Checking, Asking, Running, Over };

    void check();
    void showPreview(const model::Result<Change::Preview>& preview);
    void run();
    void cancel();
    void enter(Stage stage);

    SourceController& bench_;
    Change change_;
    Change::Preview preview_;
    Stage stage_ = Stage::Checking;
    std::shared_ptr<jobs::Pace> pace_ = std::make_shared<jobs::Pace>();
    std::stop_source stop_;
    QLabel* status_;
    QLabel* warnings_;
    QPlainTextEdit* details_;
    QProgressBar* progress_;
    QComboBox* choice_;
    QCheckBox* allowStall_;
    QSpinBox* budget_;
    QPushButton* reverse_;
    QPushButton* pause_;
    QPushButton* close_;
    QPushButton* go_;
};

} // namespace ui
