#include "ui/changes/change_prompts.h"

#include "ui/changes/change_dialog.h"
#include "ui/common/dialogs.h"

#include <QWidget>

namespace ui {

ChangePrompts::ChangePrompts(state::WindowState& state, QWidget* anyWidget)
    : state_(&state), window_(anyWidget->window()) {}

void ChangePrompts::unlock(const std::function<void()>& then) const {
    state::ClusterActions& actions = state_->clusterActions;
    if (actions.isUnlocked()) {
        then();
        return;
    }
    confirm(window_, tr("Unlock %1?").arg(state_->source.title()),
            tr("Plans and remedies can then be run, and the console can send any command, including those that delete "
               "data. This lasts until you lock it again or disconnect."),
            tr("Unlock"), [&actions, then] {
                actions.setUnlocked(true);
                if (actions.isUnlocked()) {
                    then();
                }
            });
}

void ChangePrompts::run(const Prepare& prepare) const {
    const auto open = [*this, prepare] {
        auto* dialog = new ChangeDialog(prepare(state_->clusterActions), window_);
        QObject::connect(&state_->source, &state::SourceController::opening, dialog,
                         [dialog] { dialog->done(QDialog::Rejected); });
        dialog->open();
    };
    if (state_->source.lab()) {
        open();
    } else {
        unlock(open);
    }
}

void ChangePrompts::addNode(std::optional<model::NodeId> primary) const {
    if (!state_->source.lab()) {
        run([&player = state_->player, primary](state::ClusterActions& actions) -> auto& {
            return actions.prepareAddition(primary ? player.snapshot()->find(*primary) : nullptr);
        });
    } else if (primary) {
        state_->labActions.perform("add-replica", *primary);
    } else {
        state_->labActions.perform("add-primary");
    }
}

void ChangePrompts::apply(const model::Proposal& proposal) const {
    if (state_->source.lab()) {
        QStringList added;
        for (const model::Node& node : proposal.before.nodes) {
            added << (model::isPlanned(node.id) ? QStringList{node.name} : QStringList());
        }
        const QString starts =
            added.isEmpty() ? QString() : tr("The lab first starts %1, with no replica.").arg(added.join(u", "));
        confirm(window_, tr("Apply the plan to the lab?"),
                model::joinSentences({starts, model::summaryOf(proposal, true)}), tr("Apply"),
                [&actions = state_->labActions, proposal] { actions.apply(proposal); });
        return;
    }
    run([proposal](state::ClusterActions& actions) -> auto& { return actions.prepareApply(proposal); });
}

} // namespace ui
