#include "ui/changes/change_prompts.h"

#include "ui/changes/change_dialog.h"
#include "ui/common/dialogs.h"

#include <QInputDialog>

namespace ui {

ChangePrompts::ChangePrompts(state::WindowState& state, QWidget* anyWidget)
    : state_(&state), window_(anyWidget->window()) {}

void ChangePrompts::unlock(const std::function<void()>& then) const {
    state::ClusterActions& actions = state_->clusterActions;
    if (actions.isUnlocked()) {
        then();
        return;
    }
    confirm(
        window_, tr("Unlock %1?").arg(state_->source.title()),
        tr("Plans can then be applied, and the console can send any command, also those that delete data. This lasts "
           "until you lock it again or disconnect."),
        tr("Unlock"), [&actions, then] {
            actions.setUnlocked(true);
            if (actions.isUnlocked()) {
                then();
            }
        });
}

void ChangePrompts::openDialog(state::ChangeJob& job) const {
    auto* dialog = new ChangeDialog(job, window_);
    QObject::connect(&state_->source, &state::SourceController::opening, dialog,
                     [dialog] { dialog->done(QDialog::Rejected); });
    dialog->open();
}

void ChangePrompts::apply(const model::Proposal& proposal) const {
    if (state_->source.lab()) {
        confirm(window_, tr("Apply the plan to the lab?"), model::summaryOf(proposal, true), tr("Apply"),
                [&actions = state_->labActions, proposal] { actions.apply(proposal); });
        return;
    }
    unlock([*this, proposal] { openDialog(state_->clusterActions.prepareApply(proposal)); });
}

void ChangePrompts::fixOpenSlots() const {
    unlock([*this] { openDialog(state_->clusterActions.prepareFix()); });
}

void ChangePrompts::addNode(std::optional<model::NodeId> primary) const {
    auto* dialog = new QInputDialog(window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Add node"));
    dialog->setLabelText(tr("The HOST:PORT of a running, empty node. It gets this connection’s login."));
    dialog->setOkButtonText(tr("Add"));
    QObject::connect(
        dialog, &QInputDialog::textValueSelected, window_,
        [&actions = state_->clusterActions, primary](const QString& address) { actions.addNode(address, primary); });
    dialog->open();
}

void ChangePrompts::removeNode(const model::Node& node) const {
    confirm(window_, tr("Remove %1 from the cluster?").arg(node.label()),
            tr("Every node forgets it, and it is reset. It goes on running, alone and empty."), tr("Remove"),
            [&actions = state_->clusterActions, id = node.id] { actions.removeNode(id); });
}

void ChangePrompts::failOver(const model::Node& replica) const {
    confirm(window_, tr("Promote %1?").arg(replica.label()),
            tr("Its primary holds its clients’ writes until the replica has caught up, and then becomes a replica."),
            tr("Promote"), [&actions = state_->clusterActions, id = replica.id] { actions.failOver(id); });
}

} // namespace ui
