#include "ui/keys/survey_bar.h"

#include "model/survey/survey_tables.h"
#include "report/report.h"
#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "ui/common/dialogs.h"

#include <QComboBox>
#include <QMenu>
#include <QProgressBar>
#include <QSpinBox>
#include <QTimer>

namespace ui {

using state::SurveyController;
using Depth = model::Survey::Depth;

SurveyBar::SurveyBar(state::WindowState& state)
    : state_(state), surveys_(state.surveys), depth_(new QComboBox),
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
    storeIn(rate_, surveys_.form.keysPerSecond);
    rate_->setSingleStep(10'000);
    rate_->setAccessibleName(tr("The most keys a second to read from each node"));
    rate_->setToolTip(rate_->accessibleName());
    progress_->setObjectName("surveyProgress");
    progress_->setFixedWidth(140);
    progress_->setTextVisible(false);
    compare_->setToolTip(tr("See what has grown since an earlier snapshot"));
    save_->setMenu(makeSaveMenu());
    setLayout(row({depth_, rate_, run_, progress_, totals_, compare_, save_}, 8));

    connect(depth_, &QComboBox::activated, this,
            [this] { surveys_.form.depth = static_cast<Depth>(depth_->currentData().toInt()); });
    connect(run_, &QPushButton::clicked, this, [this] {
        if (surveys_.progress()) {
            surveys_.cancel();
        } else {
            surveys_.start(surveys_.form.depth);
        }
    });
    connect(compare_, &QPushButton::clicked, this, [this] {
        askToOpenFile(this, tr("Compare with a snapshot"), {tr("slotlab snapshots (*.slotsnap)"), tr("All files (*)")},
                      std::bind_front(&SurveyController::compareWith, &surveys_));
    });
    follow(surveys_, &SurveyController::progressed, this, &SurveyBar::present);
    connect(&surveys_, &SurveyController::saved, this, [this](const QString& path) {
        totals_->setCaption(tr("Saved %1").arg(path));
        QTimer::singleShot(std::chrono::seconds(4), this, &SurveyBar::present);
    });
}

QMenu* SurveyBar::makeSaveMenu() {
    auto* menu = new QMenu(this);
    auto* masks = new QAction(tr("Mask key names, for sharing"), menu);
    masks->setCheckable(true);
    storeIn(masks, state_.view.keys.masksKeyNames);
    menu->addAction(tr("A report…"), this,
                    [this] { askForReport(this, std::bind_front(&SurveyBar::saveReport, this)); });
    menu->addAction(tr("A snapshot…"), this, [this] {
        askToSaveFile(this, tr("Save a snapshot"), {tr("slotlab snapshots (*.slotsnap)")},
                      [this](const QString& path) { surveys_.saveSnapshot(path, state_.view.keys.masksKeyNames); });
    });
    menu->addSeparator();
    menu->addAction(masks);
    return menu;
}

void SurveyBar::saveReport(const QString& path) {
    const model::Survey shown = state_.view.keys.masksKeyNames ? model::masked(*surveys_.survey()) : *surveys_.survey();
    std::optional<model::Traffic> traffic;
    if (const model::TrafficPtr& measured = state_.traffic.traffic()) {
        traffic = state_.view.keys.masksKeyNames ? model::withoutNames(*measured) : *measured;
    }
    const report::Contents contents = report::withPicturesRendered(report::contentsOf(
        shown, surveys_.earlier().get(), state_.source.isProduction(), traffic ? &*traffic : nullptr));
    surveys_.save(path, [path, contents] { return report::save(contents, path); });
}

void SurveyBar::present() {
    const auto progress = surveys_.progress();
    const model::SurveyPtr& survey = surveys_.survey();
    for (QWidget* control : std::initializer_list<QWidget*>{depth_, rate_, run_}) {
        control->setVisible(state_.source.cluster() != nullptr);
        control->setEnabled(!progress || control == run_);
    }
    depth_->setCurrentIndex(depth_->findData(static_cast<int>(surveys_.form.depth)));
    run_->setText(progress ? tr("Cancel") : tr("Survey"));
    showProgress(progress_, progress);
    totals_->setCaption(survey ? model::totalsOf(*survey) : QString());
    compare_->setEnabled(survey != nullptr);
    save_->setEnabled(survey != nullptr);
}

} // namespace ui
