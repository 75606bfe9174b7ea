#include "ui/shell/nodes_menu.h"

#include "ui/changes/change_prompts.h"
#include "ui/common/controls.h"

namespace ui {

NodesMenu::NodesMenu(state::WindowState& state, QWidget* parent) : QMenu(tr("&Nodes"), parent) {
    using state::ClusterActions;
    setToolTipsVisible(true);
    const auto add = [&](const QString& title, const ChangePrompts::Prepare& prepare) {
        return addAction(title, this, [&state, parent, prepare] { ChangePrompts(state, parent).run(prepare); });
    };
    QAction* create = add(tr("Create a cluster from empty nodes…"), &ClusterActions::prepareCreation);
    QAction* addShard = add(tr("Add a shard, with its replicas…"),
                            [](ClusterActions& actions) -> auto& { return actions.prepareAddition(nullptr); });
    QMenu* retire = addMenu(tr("Retire a shard"));
    QAction* restart = add(tr("Restart every node in turn…"), &ClusterActions::prepareRestarts);
    connect(retire, &QMenu::aboutToShow, this, [&state, parent, retire] {
        retire->clear();
        for (const model::Node* primary : state.player.snapshot()->primaries()) {
            retire->addAction(escapeMnemonics(primary->label()), retire, [&state, parent, node = *primary] {
                ChangePrompts(state, parent).run([node](ClusterActions& actions) -> auto& {
                    return actions.prepareRetirement(node);
                });
            });
        }
    });
    connect(this, &QMenu::aboutToShow, this, [=, &state] {
        const bool isAttached = state.source.attachment() && !state.source.isStandalone();
        const bool isFormed = state.player.snapshot()->uncoveredSlots().count() < wire::slotCount;
        create->setEnabled(isAttached && state.player.snapshot()->uncoveredSlots().any());
        create->setToolTip(create->isEnabled() ? QString() : tr("Connect to one of the empty nodes first."));
        for (QAction* action : {addShard, retire->menuAction(), restart}) {
            action->setEnabled(isAttached && isFormed);
            action->setToolTip(action->isEnabled()
                                   ? QString()
                                   : tr("Connect to a cluster first. In a lab, use Add node and each node’s menu."));
        }
    });
}

} // namespace ui
