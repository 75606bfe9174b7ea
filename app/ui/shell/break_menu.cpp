#include "ui/shell/break_menu.h"

#include "lessons/catalogue.h"
#include "report/markdown.h"

#include <QStandardPaths>

namespace ui {

BreakMenu::BreakMenu(state::WindowState& state, QWidget* parent) : QMenu(tr("&Break"), parent), state_(state) {
    addSection(tr("In a new lab"));
    addIncidents();
    addSection(tr("In this lab"));
    QAction* spread = addAction(tr("Spread the nodes over three zones"), this,
                                [this] { state_.labActions.perform("zones", lab::Operands{.count = 3}); });
    addZoneMenu(tr("Lose a zone"), "kill-zone");
    addZoneMenu(tr("Cut a zone off"), "isolate-zone");
    QAction* revive = addAction(tr("Revive every node"), this, [this] { state_.labActions.perform("revive-all"); });
    connect(this, &QMenu::aboutToShow, this, [this, spread, revive] {
        spread->setEnabled(state_.source.lab() != nullptr);
        revive->setEnabled(state_.source.lab() != nullptr);
    });
}

void BreakMenu::addIncidents() {
    for (const lessons::Group& group : lessons::incidentGroups()) {
        QMenu* menu = addMenu(lessons::translated(group.heading));
        menu->setToolTipsVisible(true);
        for (const lessons::LessonPtr& incident : group.lessons) {
            QAction* action = menu->addAction(lessons::titleWithNeeds(*incident), this,
                                              [this, incident] { Q_EMIT incidentChosen(incident); });
            connect(menu, &QMenu::aboutToShow, action, [this, action, incident] {
                action->setEnabled(incident->runsOn(state_.source.options().engine) ||
                                   !QStandardPaths::findExecutable(u"redis-server"_s).isEmpty());
                action->setToolTip(action->isEnabled() ? report::markdownToHtml(lessons::translated(incident->summary))
                                                       : tr("Install redis-server first."));
            });
        }
    }
}

void BreakMenu::addZoneMenu(const QString& title, std::string_view action) {
    QMenu* menu = addMenu(title);
    connect(this, &QMenu::aboutToShow, menu, [this, menu, action] {
        menu->clear();
        std::map<QString, model::NodeId> nodeInZone;
        for (const model::Node& node : state_.player.snapshot()->nodes) {
            if (state_.source.lab() && !node.assignedZone.isEmpty()) {
                nodeInZone[node.assignedZone] = node.id;
            }
        }
        for (const auto& [zone, node] : nodeInZone) {
            menu->addAction(zone, this, [this, action, id = node] { state_.labActions.perform(action, id); });
        }
        menu->setEnabled(!nodeInZone.empty());
    });
}

} // namespace ui
