#include "ui/plan/weight_editor.h"

#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "ui/common/table_view.h"

#include <QDoubleSpinBox>

namespace ui {

WeightEditor::WeightEditor(state::RebalanceController& rebalance, std::size_t& chosen)
    : rebalance_(rebalance), chosen_(chosen), list_(new TableView("planNodes")), title_(makeLabel(tr("Weight"))),
      weight_(makeNumberBox("weight", 0, model::maxWeight)) {
    weight_->setDecimals(1);
    weight_->setSingleStep(0.5);
    weight_->setFixedWidth(90);
    // Otherwise typing 0.5 would first make a plan that drains the primary.
    weight_->setKeyboardTracking(false);
    title_->setBuddy(weight_);
    auto* hint = new Caption("weightHint");
    hint->setCaption(tr("Weight 2 gives a node twice the load of weight 1. Weight 0 drains it."));
    QVBoxLayout* layout = column(this, 0, 4);
    layout->addWidget(list_, 1);
    layout->addLayout(row({title_, weight_, hint}, 8));
    connect(list_, &TableView::rowChosen, this, [this] {
        chosen_ = *list_->chosenIndex();
        showWeight();
    });
    connect(weight_, &QDoubleSpinBox::valueChanged, this,
            [this](double weight) { rebalance_.setWeight(chosenNode().id, weight); });
    follow(rebalance, &state::RebalanceController::changed, this, &WeightEditor::present);
}

const model::Node& WeightEditor::chosenNode() const {
    return *shown_->proposal.before.primaries().at(chosen_);
}

void WeightEditor::present() {
    const model::RebalancePtr& plan = rebalance_.plan();
    if (plan != shown_ && rebalance_.refusal().isEmpty()) {
        shown_ = plan;
        list_->refresh(shown_ ? model::weightTable(*shown_) : model::Table());
        if (shown_) {
            chosen_ = std::min(chosen_, shown_->proposal.before.primaries().size() - 1);
            list_->chooseIndex(chosen_);
            showWeight();
        }
    }
    setEnabled(shown_ != nullptr);
}

void WeightEditor::showWeight() {
    const QSignalBlocker quiet(weight_);
    title_->setText(tr("Weight of %1").arg(chosenNode().name));
    weight_->setMinimum(model::isPlanned(chosenNode().id) ? 0.1 : 0);
    if (const double weight = rebalance_.goal().weightOf(chosenNode().id); weight != weight_->value()) {
        weight_->setValue(weight);
    }
}

} // namespace ui
