#include "ui/lessons/grades_dialog.h"

#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "ui/common/dialogs.h"
#include "ui/common/table_view.h"
#include "ui/lessons/lesson_text.h"

#include <QProgressBar>

namespace ui {

GradesDialog::GradesDialog(const lessons::LessonPtr& lesson, const QStringList& paths, const lab::Options& lab,
                           QWidget* parent)
    : QDialog(parent), job_(lesson, paths, lab), status_(makeParagraph()), progress_(new QProgressBar),
      grades_(new TableView("grades")), missed_(new TableView("missed")),
      save_(makeButton(tr("Save as CSV…"), "saveGrades", "main")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Grades for “%1”").arg(lessons::translated(lesson->title)));
    status_->setObjectName("gradingStatus");
    progress_->setTextVisible(false);
    QPushButton* close = makeButton(tr("Close"), "closeGrades");
    QVBoxLayout* layout = column(this, 12, 8);
    layout->addWidget(makeHeading(windowTitle()));
    layout->addWidget(status_);
    layout->addWidget(progress_);
    layout->addWidget(grades_, 3);
    QLabel* missedHeading = makeHeading(tr("Missed most"));
    layout->addWidget(missedHeading);
    follow(job_, &state::GradingJob::changed, this,
           [this, missedHeading] { missedHeading->setVisible(job_.grades().has_value()); });
    layout->addWidget(missed_, 2);
    layout->addLayout(row({nullptr, close, save_}));
    resize(QSize(54, 34) * fontMetrics().height());

    connect(close, &QPushButton::clicked, this, &QDialog::close);
    connect(save_, &QPushButton::clicked, this, [this] {
        askToSaveFile(this, tr("Save the grades"), {tr("A table (*.csv)")}, std::bind_front(&GradesDialog::save, this),
                      tr("%1 - grades").arg(fileNameOf(job_.lesson())));
    });
    follow(job_, &state::GradingJob::changed, this, &GradesDialog::present);
}

void GradesDialog::present() {
    const auto& grades = job_.grades();
    // Results are graded side by side, so for a while none is done.
    progress_->setRange(0, job_.gradedCount() == 0 ? 0 : static_cast<int>(job_.resultCount()));
    progress_->setValue(static_cast<int>(job_.gradedCount()));
    progress_->setVisible(!grades);
    save_->setEnabled(grades && *grades);
    if (!grades) {
        status_->setText(tr("Repeating each student’s actions on a fresh lab: %1 of %2 done.")
                             .arg(job_.gradedCount())
                             .arg(job_.resultCount()));
        return;
    }
    if (!*grades) {
        status_->setText(model::reason(grades->failure()));
        setTone(status_, Tone::Bad);
        return;
    }
    status_->setText(lessons::summarise(**grades));
    grades_->present(lessons::scoreTableWithMisses(**grades));
    missed_->present(lessons::missedTable(job_.lesson(), **grades));
}

void GradesDialog::save(const QString& path) {
    const model::Result<> saved = lessons::saveGrades(job_.lesson(), **job_.grades(), path);
    status_->setText(saved ? tr("Saved %1").arg(path) : model::reason(saved.failure()));
    setTone(status_, saved ? Tone::Plain : Tone::Bad);
}

} // namespace ui
