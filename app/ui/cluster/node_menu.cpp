#include "ui/cluster/node_menu.h"

#include "ui/changes/change_prompts.h"
#include "ui/common/dialogs.h"

#include <QClipboard>
#include <QGuiApplication>

namespace ui {

NodeMenu::NodeMenu(const model::Node& node, state::WindowState& state, QWidget* parent) : QMenu(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    addAction(node.name + u" · "_s + node.endpoint.text().replace(u'&', u"&&"_s))->setEnabled(false);
    if (state.source.lab()) {
        addLabActions(node, state.labActions);
    }
    if (state.clusterActions.isUnlocked()) {
        const ChangePrompts prompts(state, parent);
        addSeparator();
        addAction(tr("Promote with CLUSTER FAILOVER…"), parent, [prompts, node] {
            prompts.failOver(node);
        })->setVisible(!node.isPrimary());
        addAction(tr("Remove…"), parent, [prompts, node] { prompts.removeNode(node); })->setEnabled(node.slots.empty());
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

void NodeMenu::addLabActions(const model::Node& node, state::LabActions& labActions) {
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
            const QString consequence =
                node.isPrimary() ? tr("Its slots move to the other primaries first, and its replicas go with it.")
                                 : tr("Its primary will have one replica fewer.");
            perform = [window, perform, consequence, name = node.name] {
                confirm(window, tr("Remove %1 from the lab?").arg(name), consequence, tr("Remove"), perform);
            };
        }
        addAction(Tr::tr(action.label), window, perform)->setEnabled(labActions.canPerform(action));
    }
}

} // namespace ui
