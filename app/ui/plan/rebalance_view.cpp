#include "ui/plan/rebalance_view.h"

#include "ui/changes/change_prompts.h"
#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "ui/common/dialogs.h"
#include "ui/common/finding_list.h"
#include "ui/common/table_view.h"
#include "ui/plan/goal_form.h"
#include "ui/plan/weight_editor.h"
#include "widgets/slots/layout_strip.h"
#include "widgets/slots/legend.h"
#include "widgets/theme/theme.h"

#include <QSplitter>
#include <QTabWidget>
#include <QTimer>

namespace ui {

using state::RebalanceController;

RebalanceView::RebalanceView(state::WindowState& state, QWidget* viewSwitch)
    : state_(state), rebalance_(state.rebalance), status_(new Caption("rebalanceStatus")),
      surveyAgain_(makeButton(tr("Survey again"), "surveyAgain")),
      save_(makeButton(tr("Save the plan…"), "saveRebalance")), rehearse_(makeButton(tr("Rehearse"), "rehearse")),
      apply_(makeButton(tr("Apply…"), "apply", "main")), headline_(makeParagraph()),
      explanation_(makeParagraph({}, Tone::Muted)), legend_(new widgets::Legend),
      strips_{new widgets::LayoutStrip("beforeMoves"), new widgets::LayoutStrip("afterMoves")},
      moves_(new TableView("rebalanceMoves")), findings_(new FindingList(tr("Findings"))) {
    headline_->setObjectName("rebalanceHeadline");
    headline_->setFont(widgets::boldFont(widgets::scaledFont(font(), 1.45)));
    explanation_->setObjectName("rebalanceExplanation");
    QVBoxLayout* layout = column(this, 8, 8);
    layout->addLayout(makeBar(viewSwitch));
    auto* top = new QVBoxLayout;
    top->setContentsMargins(1, 2, 1, 2);
    top->setSpacing(2);
    top->addWidget(headline_);
    top->addWidget(explanation_);
    layout->addLayout(top);
    QWidget* side = makeSide();
    QSplitter* rows = split("rebalanceRows", Qt::Vertical, {makePictures(), makeDetails()}, {350, 200}, {2, 1});
    layout->addWidget(split("rebalanceColumns", Qt::Horizontal, {side, rows}, {280, 976}, {0, 1}), 1);

    connect(&rebalance_, &RebalanceController::stalenessChanged, this, &RebalanceView::showStatus);
    connect(&rebalance_, &RebalanceController::saved, this, [this](const QString& path) {
        savedTo_ = path;
        showStatus();
    });
    connect(&state.labActions, &state::LabActions::changed, this, &RebalanceView::showStatus);
    connect(&state.surveys, &state::SurveyController::progressed, this, &RebalanceView::present);
    connect(&state.source, &state::SourceController::changed, this, &RebalanceView::present);
    connect(&rebalance_, &RebalanceController::changed, this, &RebalanceView::present);
    // The survey's age is given in minutes.
    auto* clock = new QTimer(this);
    clock->callOnTimeout(this, &RebalanceView::showStatus);
    clock->start(std::chrono::seconds(10));
    showPlan();
    present();
}

QLayout* RebalanceView::makeBar(QWidget* viewSwitch) {
    surveyAgain_->setToolTip(tr("Take a new sample of the keys, and plan from it"));
    save_->setToolTip(tr("Save the plan as a file, to run it later with “slotlab apply”"));
    rehearse_->setToolTip(
        tr("Play the plan in a new lab with the same slots and the same shape of load, in invented keys"));
    connect(surveyAgain_, &QPushButton::clicked, &rebalance_, &RebalanceController::refresh);
    connect(save_, &QPushButton::clicked, this, [this] {
        askToSaveFile(this, tr("Save the plan"), {tr("slotlab plans (*.slotplan)")},
                      std::bind_front(&RebalanceController::savePlan, &rebalance_));
    });
    connect(rehearse_, &QPushButton::clicked, this, [this] { Q_EMIT state_.rehearsalRequested(shown_->proposal); });
    connect(apply_, &QPushButton::clicked, this, &RebalanceView::apply);
    status_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return row({viewSwitch, status_, surveyAgain_, save_, rehearse_, apply_}, 8);
}

QWidget* RebalanceView::makeSide() {
    QFrame* panel = inPanel(findings_);
    auto* side = new QWidget;
    side->setMinimumWidth(250);
    QVBoxLayout* layout = column(side, 0, 8);
    layout->addWidget(new GoalForm(rebalance_));
    layout->addWidget(panel, 1);
    return side;
}

QWidget* RebalanceView::makePictures() {
    auto* pictures = new QWidget;
    QVBoxLayout* layout = column(pictures, 0, 8);
    for (widgets::LayoutStrip* strip : strips_) {
        layout->addWidget(strip, 1);
    }
    return pictures;
}

QWidget* RebalanceView::makeDetails() {
    auto* tabs = new QTabWidget;
    tabs->addTab(moves_, tr("Moves"));
    tabs->addTab(new WeightEditor(rebalance_, state_.view.rebalance.primary), tr("Weights"));
    tabs->setCornerWidget(legend_);
    storeIn(tabs, state_.view.rebalance.tab);
    connect(moves_, &TableView::rowChosen, this,
            [this](const model::Table::Row& row) { state_.view.highlight({*row.slot}); });
    return inPanel(tabs);
}

void RebalanceView::apply() {
    if (state_.source.cluster()) {
        ChangePrompts(state_, this).apply(shown_->proposal);
    } else {
        Q_EMIT connectionRequested(shown_->survey->cluster->nodes.front().endpoint);
    }
}

void RebalanceView::present() {
    if (shown_ != rebalance_.plan()) {
        showPlan();
    }
    const bool isRefused = !rebalance_.refusal().isEmpty();
    headline_->setText(shown_ ? model::headlineOf(*shown_) : tr("There is no plan yet"));
    explanation_->setText(shown_ ? model::explanationOf(*shown_) : whyNoPlan());
    setTone(explanation_, isRefused ? Tone::Bad : Tone::Muted);
    showStatus();
}

void RebalanceView::showPlan() {
    shown_ = rebalance_.plan();
    savedTo_.clear();
    const auto layouts = shown_ ? widgets::layoutsOf(*shown_) : std::array<widgets::SlotLayout, 2>();
    strips_[0]->present(layouts[0]);
    strips_[1]->present(layouts[1]);
    legend_->present(layouts[0].metric, layouts[0].scale);
    legend_->setVisible(shown_ != nullptr);
    if (!shown_) {
        moves_->present({});
        findings_->present({}, {});
        return;
    }
    const model::Proposal& proposal = shown_->proposal;
    moves_->present(
        model::moveTable(proposal.moves, proposal.before, shown_->survey->isEstimate(model::Metric::Bytes)));
    // The remedies are on the Keys page.
    model::Findings findings = proposal.findings;
    for (model::Finding& finding : findings) {
        finding.remedy = model::Remedy::None;
    }
    findings_->present(
        findings, tr("Nothing keeps this cluster from being balanced."),
        shown_->survey->caveats.isEmpty() && !shown_->survey->isTopologyAssumed ? QString() : shown_->survey->method());
}

void RebalanceView::showStatus() {
    const bool isStale = rebalance_.isSurveyStale();
    status_->setCaption(savedTo_.isEmpty() || isStale ? describeSurvey() : tr("Saved %1").arg(savedTo_));
    setTone(status_, isStale ? Tone::Warning : Tone::Muted);
    setTone(headline_, isStale || !shown_ ? Tone::Muted : Tone::Plain);
    surveyAgain_->setVisible(state_.source.cluster() != nullptr);
    surveyAgain_->setEnabled(!state_.surveys.progress());
    const bool hasMoves = shown_ && rebalance_.isCurrent() && !shown_->proposal.moves.empty();
    save_->setEnabled(hasMoves);
    rehearse_->setEnabled(hasMoves);
    const QString obstacle = whyNotApply();
    apply_->setText(rebalance_.canConnectToApply() ? tr("Connect to apply…") : tr("Apply…"));
    apply_->setEnabled(hasMoves && obstacle.isEmpty());
    apply_->setToolTip(obstacle.isEmpty() ? tr("Shows what will happen, and asks first") : obstacle);
}

QString RebalanceView::whyNoPlan() const {
    if (!rebalance_.refusal().isEmpty()) {
        return rebalance_.refusal();
    }
    if (rebalance_.survey() || state_.source.cluster()) {
        return tr("The plan appears when the survey of the keys has finished.");
    }
    return tr("Connect to a cluster, start a lab, or open a snapshot or RDB files.");
}

QString RebalanceView::describeSurvey() const {
    if (const auto progress = state_.surveys.progress()) {
        return tr("Surveying the keys: %1").arg(model::formatPercent(*progress));
    }
    const model::SurveyPtr& survey = rebalance_.survey();
    if (!survey) {
        return {};
    }
    if (rebalance_.isSurveyStale()) {
        return tr("The survey is out of date.");
    }
    const std::chrono::seconds age(survey->takenAt.secsTo(QDateTime::currentDateTime()));
    if (age < std::chrono::minutes(1)) {
        return tr("Surveyed less than a minute ago");
    }
    if (age < std::chrono::hours(24)) {
        return tr("Surveyed %1 ago").arg(model::formatSpan(age));
    }
    return tr("Surveyed on %1").arg(survey->takenAt.date().toString(Qt::ISODate));
}

QString RebalanceView::whyNotApply() const {
    if (!shown_) {
        return whyNoPlan();
    }
    if (rebalance_.isSurveyStale()) {
        return tr("The survey is out of date.");
    }
    if (shown_->proposal.moves.empty()) {
        return tr("Nothing to move.");
    }
    if (shown_->survey->isTopologyAssumed) {
        return tr("These keys were placed on a made-up cluster, so there is none to apply the plan to.");
    }
    return state_.labActions.reshaping().isEmpty() ? QString() : tr("The lab is busy with another change.");
}

} // namespace ui
