#include "ui/plan/weight_editor.h"

#include "ui/common/controls.h"
#include "ui/common/table_view.h"

#include <QDoubleSpinBox>

namespace ui {

using model::Scenario;

WeightEditor::WeightEditor(state::ForecastController& forecasts, std::size_t& chosen)
    : forecasts_(forecasts), chosen_(chosen), list_(new TableView("planNodes")), title_(makeLabel(tr("Weight"))),
      weight_(makeNumberBox("weight", 0, Scenario::maxWeight)), todayTitle_(makeLabel(tr("Primaries today"))),
      today_(makeSpinBox("primariesToday", 1, Scenario::maxPrimaries)) {
    weight_->setDecimals(1);
    weight_->setSingleStep(0.5);
    weight_->setFixedWidth(90);
    title_->setBuddy(weight_);
    todayTitle_->setBuddy(today_);
    auto* hint = new Caption("weightHint");
    hint->setCaption(tr("2 is a node twice the size, and 0 drains it."));
    QVBoxLayout* layout = column(this, 0, 4);
    layout->addWidget(list_, 1);
    layout->addLayout(row({title_, weight_, hint, todayTitle_, today_}, 8));
    connect(&forecasts, &state::ForecastController::forecastChanged, this, &WeightEditor::present);
    connect(list_, &TableView::rowChosen, this, [this] {
        chosen_ = *list_->chosenIndex();
        showWeight();
    });
    connect(weight_, &QDoubleSpinBox::valueChanged, this,
            [this](double weight) { forecasts_.setWeight(chosenNode().id, weight); });
    connect(today_, &QSpinBox::valueChanged, this, [this](int count) {
        forecasts_.edit([count](Scenario& scenario) {
            scenario.primaries = scenario.primariesToday = count;
            scenario.goal.weights.clear();
        });
    });
}

const model::Node& WeightEditor::chosenNode() const {
    return *forecasts_.forecast()->proposal.before.primaries().at(chosen_);
}

void WeightEditor::present() {
    const model::ForecastPtr& forecast = forecasts_.forecast();
    setEnabled(forecast != nullptr);
    if (!forecast || !isVisible()) {
        return;
    }
    chosen_ = std::min(chosen_, forecast->proposal.before.primaries().size() - 1);
    list_->present(model::primaryTable(*forecast));
    list_->chooseIndex(chosen_);
    const QSignalBlocker quiet(today_);
    today_->setValue(forecasts_.scenario().primariesToday);
    today_->setVisible(!forecast->scenario.cluster);
    todayTitle_->setVisible(!forecast->scenario.cluster);
    showWeight();
}

void WeightEditor::showWeight() {
    const QSignalBlocker quiet(weight_);
    title_->setText(tr("Weight of %1").arg(chosenNode().name));
    weight_->setMinimum(model::isPlanned(chosenNode().id) ? 0.1 : 0);
    if (const double weight = forecasts_.scenario().goal.weightOf(chosenNode().id); weight != weight_->value()) {
        weight_->setValue(weight);
    }
}

} // namespace ui
