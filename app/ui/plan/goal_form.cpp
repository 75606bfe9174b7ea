#include "ui/plan/goal_form.h"

#include "model/topology/member_list.h"
#include "ui/common/binding.h"
#include "ui/common/controls.h"

#include <QComboBox>
#include <QSpinBox>
#include <QStandardItemModel>

namespace ui {

GoalForm::GoalForm(state::RebalanceController& rebalance)
    : rebalance_(rebalance), primaries_(makeSpinBox("rebalancePrimaries", 1, static_cast<int>(model::maxNodes))),
      primariesNote_(makeParagraph({}, Tone::Muted)), basis_(new QComboBox),
      tolerance_(makeSpinBox("rebalanceTolerance", 0, 100, tr("%"))) {
    setProperty("role", u"panel"_s);
    primariesNote_->setObjectName("primariesNote");
    basis_->setObjectName("rebalanceBasis");
    basis_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const auto& [name, basis] : model::basisNames) {
        basis_->addItem(model::describe(basis));
    }
    // Otherwise typing 12 would first make a plan for 1.
    primaries_->setKeyboardTracking(false);
    QVBoxLayout* layout = column(this, 10, 3);
    const auto addField = [layout](const QString& title, QWidget* field, QLabel* note) {
        QLabel* label = makeHeading(title);
        label->setBuddy(field);
        layout->addSpacing(layout->isEmpty() ? 0 : 9);
        layout->addWidget(label);
        layout->addWidget(field);
        layout->addWidget(note);
    };
    addField(tr("Primaries"), primaries_, primariesNote_);
    addField(tr("Balance"), basis_, makeParagraph(tr("The load to share out evenly."), Tone::Muted));
    addField(tr("Tolerance"), tolerance_,
             makeParagraph(tr("How far from even a primary may stay. A higher tolerance moves less."), Tone::Muted));

    connect(primaries_, &QSpinBox::valueChanged, &rebalance, &state::RebalanceController::planFor);
    connect(basis_, &QComboBox::currentIndexChanged, this,
            [this](int index) { rebalance_.setBasis(model::basisNames.at(static_cast<std::size_t>(index)).second); });
    connect(tolerance_, &QSpinBox::valueChanged, this,
            [this](int percent) { rebalance_.setTolerance(percent / 100.0); });
    follow(rebalance, &state::RebalanceController::changed, this, &GoalForm::present);
}

void GoalForm::present() {
    const model::SurveyPtr& survey = rebalance_.survey();
    setEnabled(survey != nullptr);
    primariesNote_->setText(survey ? describeCount(*survey->cluster) : QString());
    if (survey) {
        showBases(*survey->cluster);
    }
    const model::Goal goal = rebalance_.goal();
    const QSignalBlocker quiet(basis_);
    basis_->setCurrentText(model::describe(goal.by));
    for (const auto& [box, value] :
         {std::pair(primaries_, rebalance_.primaries()), std::pair(tolerance_, qRound(goal.tolerance * 100))}) {
        // Setting even the same value would undo what the user is typing.
        if (box->value() != value) {
            const QSignalBlocker quietBox(box);
            box->setValue(value);
        }
    }
}

void GoalForm::showBases(const model::Snapshot& cluster) {
    const auto* items = qobject_cast<QStandardItemModel*>(basis_->model());
    for (int index = 0; const auto& [name, basis] : model::basisNames) {
        const bool isMeasured = model::canBalanceBy(basis, cluster);
        QStandardItem* item = items->item(index++);
        item->setEnabled(isMeasured);
        item->setText(isMeasured ? model::describe(basis) : tr("%1 (not measured)").arg(model::describe(basis)));
        item->setToolTip(isMeasured ? QString() : model::howToMeasure(*basis));
    }
}

QString GoalForm::describeCount(const model::Snapshot& cluster) const {
    const model::Goal goal = rebalance_.goal();
    const QStringList drained = model::namesOf(model::nodesWhere(
        cluster, [&](const model::Node& node) { return node.isPrimary() && goal.weightOf(node.id) == 0; }));
    QStringList sentences{tr("Primaries today: %1.").arg(cluster.primaries().size())};
    if (goal.added > 0) {
        sentences << tr("The plan needs %1 more, with no slots.").arg(goal.added);
    }
    if (!drained.isEmpty()) {
        sentences << tr("The plan takes every slot from %1.").arg(model::someOf(drained));
    }
    if (sentences.size() == 1) {
        sentences << tr("A higher number adds empty primaries. A lower one drains the emptiest.");
    }
    return model::joinSentences(sentences);
}

} // namespace ui
