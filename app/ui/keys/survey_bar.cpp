#include "ui/keys/survey_bar.h"

#include "model/survey/survey_tables.h"
#include "ui/common/dialogs.h"
#include "ui/common/controls.h"

#include <QComboBox>
#include <QMenu>
#include <QProgressBar>
#include <QSpinBox>
#include <QTimer>

namespace ui {

using Depth = model::Survey::Depth;

SurveyBar::SurveyBar(SourceController& bench, SurveyController& surveys)
    : bench_(bench), surveys_(surveys), depth_(new QComboBox),
      rate_(makeSpinBox("surveyRate", 100, 10'000'000, tr(" keys/s"))), run_(makeButton({}, "survey", "main")),
      progress_(new QProgressBar), totals_(new Caption("surveyTotals", Tone::Plain)),
      compare_(makeButton(tr("Compare…"), "compare")), save_(makeButton(tr("Save"), "saveSurvey", "menu")) {
    const std::tuple<Depth, QString, QString> depths[] = {
        {Depth::Counts, tr("Counts"), tr("Exact keys in every slot")},
        {Depth::Sample, tr("Sample"),
         tr("Also bytes, tags and patterns, from a few thousand random keys of each node")},
        {Depth::Full, tr("Full"), tr("Scans every key, on replicas where it can")}};
    for (const auto& [depth, title, meaning] : depths) {
        depth_->addItem(title, static_cast<int>(depth));
        depth_->setItemData(depth_->count() - 1, meaning, Qt::ToolTipRole);
    }
    depth_->setObjectName("depth");
    depth_->setAccessibleName(tr("Depth of the survey"));
    depth_->setCurrentIndex(1);
    rate_->setValue(jobs::SurveyOrder::defaultRate);
    rate_->setSingleStep(10'000);
    rate_->setAccessibleName(tr("The most keys a second to read from each node"));
    rate_->setToolTip(rate_->accessibleName());
    progress_->setObjectName("surveyProgress");
    progress_->setFixedWidth(140);
    progress_->setTextVisible(false);
    compare_->setToolTip(tr("See what has grown since an earlier snapshot"));
    save_->setMenu(makeSaveMenu());
    setLayout(row({depth_, rate_, run_, progress_, totals_, compare_, save_}, 8));

    connect(run_, &QPushButton::clicked, this, [this] {
        surveys_.progress() ? surveys_.cancel() : start(static_cast<Depth>(depth_->currentData().toInt()));
    });
    connect(compare_, &QPushButton::clicked, this, [this] {
        askForFile(this, tr("Compare with a snapshot"), {tr("slotlab snapshots (*.slotsnap)"), tr("All files (*)")},
                   false, std::bind_front(&SurveyController::compareWith, &surveys_));
    });
    connect(&surveys, &SurveyController::progressed, this, &SurveyBar::present);
    connect(&surveys, &SurveyController::saved, this, [this](const QString& path) {
        totals_->setCaption(tr("Saved %1").arg(path));
        QTimer::singleShot(std::chrono::seconds(4), this, &SurveyBar::present);
    });
}

QMenu* SurveyBar::makeSaveMenu() {
    auto* menu = new QMenu(this);
    auto* masks = new QAction(tr("Mask key names, for sharing"), menu);
    masks->setCheckable(true);
    menu->addAction(tr("A report…"), this, [this, masks] {
        askForReport(this, [this, masks](const QString& path) { surveys_.saveReport(path, masks->isChecked()); });
    });
    menu->addAction(tr("A snapshot…"), this, [this, masks] {
        askForFile(this, tr("Save a snapshot"), {tr("slotlab snapshots (*.slotsnap)")}, true,
                   [this, masks](const QString& path) { surveys_.saveSnapshot(path, masks->isChecked()); });
    });
    menu->addSeparator();
    menu->addAction(masks);
    return menu;
}

void SurveyBar::start(Depth depth) {
    depth_->setCurrentIndex(depth_->findData(static_cast<int>(depth)));
    surveys_.start(depth, rate_->value());
}

void SurveyBar::present() {
    const auto progress = surveys_.progress();
    const model::SurveyPtr& survey = surveys_.survey();
    for (QWidget* control : std::initializer_list<QWidget*>{depth_, rate_, run_}) {
        control->setVisible(bench_.cluster() != nullptr);
        control->setEnabled(!progress || control == run_);
    }
    run_->setText(progress ? tr("Cancel") : tr("Survey"));
    progress_->setVisible(progress.has_value());
    progress_->setValue(static_cast<int>(progress.value_or(0) * 100));
    totals_->setCaption(survey ? model::totalsOf(*survey) : QString());
    compare_->setEnabled(survey != nullptr);
    save_->setEnabled(survey != nullptr);
}

} // namespace ui
