#include "ui/cluster/node_menu.h"

#include "ui/changes/change_prompts.h"
#include "ui/common/controls.h"
#include "ui/common/dialogs.h"

#include <QClipboard>
#include <QGuiApplication>

namespace ui {

NodeMenu::NodeMenu(const model::Node& node, state::WindowState& state, QWidget* parent) : QMenu(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    addAction(node.name + u" · "_s + escapeMnemonics(node.endpoint.text()))->setEnabled(false);
    if (state.source.lab()) {
        addLabActions(node, state);
    }
    if (state.source.attachment()) {
        addClusterActions(node, state);
    }
    addSeparator();
    addAction(tr("Show its log"), this, [this, id = node.id] {
        Q_EMIT logRequested(id);
    })->setVisible(state.source.lab() != nullptr);
    for (const auto& [title, text] : {std::pair(tr("Copy its address"), node.endpoint.text()),
                                      std::pair(tr("Copy its id"), QString::fromStdString(node.id.text()))}) {
        addAction(title, this, [copied = text] { QGuiApplication::clipboard()->setText(copied); });
    }
}

void NodeMenu::addClusterActions(const model::Node& node, state::WindowState& state) {
    using state::ClusterActions;
    QWidget* window = parentWidget()->window();
    const ChangePrompts prompts(state, window);
    const auto add = [&](QMenu* menu, const QString& title, auto prepare, const auto&... nodes) {
        return menu->addAction(title, window, [=] {
            prompts.run([=](ClusterActions& actions) -> auto& { return (actions.*prepare)(nodes...); });
        });
    };
    addSeparator();
    // A node that does not answer can only be retired.
    add(this, tr("Promote with CLUSTER FAILOVER…"), &ClusterActions::preparePromotion, node)
        ->setVisible(!node.isPrimary() && node.answers());
    if (node.slots.empty() && node.answers()) {
        QMenu* primaries = addMenu(tr("Make it a replica of"));
        for (const model::Node* primary : state.player.snapshot()->voters()) {
            add(primaries, primary->name, &ClusterActions::prepareReplication, node, *primary)
                ->setEnabled(node.primary != primary->id);
        }
    }
    add(this, tr("Make it safe to restart…"), &ClusterActions::prepareReadiness, node)->setVisible(node.answers());
    add(this, node.isPrimary() ? tr("Retire it, with its replicas…") : tr("Retire it…"),
        &ClusterActions::prepareRetirement, node);
}

QString NodeMenu::consequenceOfRemoving(const model::Node& node, const model::Snapshot& snapshot) {
    if (node.isPrimary()) {
        return tr("Its slots move to the other primaries first, and its replicas go with it.");
    }
    const model::Node* primary = snapshot.find(*node.primary);
    return primary && snapshot.replicasOf(*primary).size() == 1
               ? tr("It is the only replica of %1. Nothing will take over if that node fails.").arg(primary->name)
               : tr("Its primary will have one replica fewer.");
}

void NodeMenu::addLabActions(const model::Node& node, state::WindowState& state) {
    state::LabActions& labActions = state.labActions;
    QWidget* window = parentWidget()->window();
    bool reshapes = true;
    for (const lab::Action& action : lab::actions()) {
        if (!action.suits || !action.suits(node)) {
            continue;
        }
        if (std::exchange(reshapes, action.reshapes) != action.reshapes) {
            addSeparator();
        }
        std::function<void()> perform = [&labActions, name = action.name, id = node.id] {
            labActions.perform(name, id);
        };
        if (action.name == "remove") {
            perform = [window, perform, consequence = consequenceOfRemoving(node, *state.player.snapshot()),
                       name = node.name] {
                confirm(window, tr("Remove %1 from the lab?").arg(name), consequence, tr("Remove"), perform);
            };
        }
        addAction(Tr::tr(action.label), window, perform)->setEnabled(labActions.canPerform(action));
    }
}

} // namespace ui
