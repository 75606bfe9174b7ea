#include "ui/cluster/node_menu.h"

#include "ui/common/dialogs.h"

#include <QClipboard>
#include <QGuiApplication>

namespace ui {

NodeMenu::NodeMenu(const model::Node& node, LabActions& labActions, QWidget* parent) : QMenu(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    addAction(node.name + u" · "_s + node.endpoint.text().replace(u'&', u"&&"_s))->setEnabled(false);
    bool reshaping = true;
    for (const lab::Action& action : lab::actions()) {
        if (!labActions.hasLab() || !action.suits || !action.suits(node)) {
            continue;
        }
        if (std::exchange(reshaping, action.reshapes) != action.reshapes) {
            addSeparator();
        }
        std::function<void()> perform = [&labActions, name = action.name, id = node.id] {
            labActions.perform(name, id);
        };
        if (action.name == "remove") {
            const QString consequence =
                node.isPrimary() ? tr("Its slots move to the other primaries first, and its replicas go with it.")
                                 : tr("Its primary will have one replica fewer.");
            perform = [parent, perform, consequence, name = node.name] {
                confirm(parent, tr("Remove %1 from the lab?").arg(name), consequence, tr("Remove"), perform);
            };
        }
        addAction(Tr::tr(action.label), parent, perform)->setEnabled(labActions.canPerform(action));
    }
    if (labActions.isUnlocked()) {
        addSeparator();
        ClusterActions* production = &labActions.production();
        addAction(tr("Promote with CLUSTER FAILOVER…"), production, [production, node] {
            production->failOver(node);
        })->setVisible(!node.isPrimary());
        addAction(tr("Remove…"), production, [production, node] {
            production->removeNode(node);
        })->setEnabled(node.slots.empty());
    }
    addSeparator();
    addAction(tr("Show its log"), this, [this, id = node.id] {
        Q_EMIT logRequested(id);
    })->setVisible(labActions.hasLab());
    for (const auto& [title, text] : {std::pair(tr("Copy its address"), node.endpoint.text()),
                                      std::pair(tr("Copy its id"), QString::fromStdString(node.id.text()))}) {
        addAction(title, this, [copied = text] { QGuiApplication::clipboard()->setText(copied); });
    }
}

} // namespace ui
