#include "ui/experiments/incident_panel.h"

#include "model/topology/load.h"
#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "widgets/theme/theme.h"

#include <QLineEdit>
#include <QSlider>
#include <QSpinBox>

namespace ui {

IncidentPanel::IncidentPanel(state::ExperimentController& experiments, const state::Player& player)
    : experiments_(experiments), player_(player),
      share_(makeSlider("share", tr("Share of the keys under one tag"), 0, 100, experiments.incident().taggedPercent)),
      shareText_(makeHeading({})), pattern_(new QLineEdit),
      count_(makeSpinBox("incidentCount", 100, lab::Workload::maxKeys, tr(" keys"))), outcome_(makeParagraph()) {
    const lab::Workload& incident = experiments.incident();
    share_->setPageStep(10);
    shareText_->setMinimumWidth(shareText_->fontMetrics().horizontalAdvance(tr("%1% tagged").arg(100)) + 4);
    pattern_->setAccessibleName(tr("Key pattern"));
    pattern_->setFont(widgets::codeFont());
    pattern_->setText(QString::fromStdString(incident.pattern));
    count_->setAccessibleName(tr("Keys"));
    count_->setValue(incident.count);
    outcome_->setObjectName("incidentOutcome");

    QFrame* note = makeFrame("note");
    column(note, 8)->addWidget(outcome_);
    QVBoxLayout* layout = column(this, 0, 8);
    layout->addLayout(row({makeLabel(tr("Orders"), Tone::Muted), pattern_, count_, share_, shareText_}, 10));
    layout->addStretch();
    layout->addWidget(note);

    connect(share_, &QSlider::valueChanged, this, &IncidentPanel::storeEdits);
    connect(pattern_, &QLineEdit::textChanged, this, &IncidentPanel::storeEdits);
    connect(count_, &QSpinBox::valueChanged, this, &IncidentPanel::storeEdits);
    connect(&player, &state::Player::snapshotChanged, this, &IncidentPanel::describe);
    follow(experiments, &state::ExperimentController::changed, this, &IncidentPanel::describe);
}

void IncidentPanel::storeEdits() {
    lab::Workload incident = lab::incident(share_->value());
    incident.pattern = pattern_->text().toStdString();
    incident.count = count_->value();
    experiments_.setIncident(incident);
}

void IncidentPanel::describe() {
    shareText_->setText(tr("%1% tagged").arg(share_->value()));
    const lab::Workload& wanted = experiments_.incident();
    if (const auto valid = lab::validate(wanted); !valid) {
        outcome_->setText(model::reason(valid.failure()));
        return;
    }
    const model::Snapshot& snapshot = *player_.snapshot();
    const std::string key = lab::keyOf({.pattern = wanted.pattern}, 0);
    const model::Node* owner = snapshot.ownerOf(wire::slotOf(key));
    const auto total = model::totalLoad(snapshot, model::Metric::Keys);
    QString text =
        tr("A team adds a hash tag to make MSET work. Move the slider, or press Run, to rename that share of "
           "the orders.");
    if (owner && owner->report.keys && total > 0U) {
        text += u' ' +
                tr("The tag “%1” means slot %2 on %3, which now holds %4 of all keys.")
                    .arg(model::displayBytes(wire::hashTag(key).value_or(key)), model::formatSlot(wire::slotOf(key)),
                         owner->name,
                         model::formatPercent(static_cast<double>(*owner->report.keys) / static_cast<double>(*total)));
    }
    outcome_->setText(text);
}

} // namespace ui
