// How the Cluster page makes room for a lesson, and shows the part that a step points at.
#include "lessons/script/operands.h"
#include "ui/cluster/clients_view.h"
#include "ui/cluster/cluster_page.h"
#include "ui/cluster/drawer.h"
#include "ui/cluster/network_view.h"
#include "ui/cluster/side_panel.h"
#include "ui/cluster/time_bar.h"
#include "ui/cluster/view_bar.h"
#include "ui/common/finding_list.h"
#include "ui/console/console.h"
#include "ui/experiments/experiment_panel.h"
#include "widgets/cards/shard_grid.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QStackedWidget>

namespace ui {

/// A lesson's panel is on the right, so during a lesson the side panel moves down beside the drawer.
void ClusterPage::placeSidePanel() {
    const bool isInLesson = state_.lessonController.lesson() != nullptr;
    if (std::exchange(isInLesson_, isInLesson) == isInLesson) {
        return;
    }
    if (isInLesson) {
        auto* layout = static_cast<QHBoxLayout*>(lower_->layout());
        layout->insertWidget(0, sidePanel_, 1);
        layout->setStretchFactor(drawer_, 1);
    } else {
        upper_->addWidget(sidePanel_);
        state_.view.cluster.lessonShowsSidePanel = false;
    }
    sidePanel_->setHorizontal(isInLesson);
    updateVisibleParts();
    drawer_->choose(isInLesson ? static_cast<QWidget*>(console_) : experiments_);
    upper_->setSizes(defaultColumnWidths());
    // A lesson gets a taller drawer, because most of its results appear in the console.
    static_cast<QSplitter*>(lower_->parentWidget())->setSizes(isInLesson ? QList{440, 210} : defaultRowHeights());
}

void ClusterPage::reveal(const QStringList& pointer, bool isForTask) {
    const QString& part = pointer.front();
    const std::map<QString, widgets::Trend> trends{{u"chart"_s, widgets::Trend::Keys},
                                                   {u"memory"_s, widgets::Trend::Memory},
                                                   {u"requests"_s, widgets::Trend::Requests}};
    state_.view.cluster.lessonShowsSidePanel = part == u"findings" || trends.contains(part);
    updateVisibleParts();
    sidePanel_->chooseTrend(trends.contains(part) ? trends.at(part) : widgets::Trend::Keys);
    drawer_->open(console_);
    if (isForTask && isVisible()) {
        console_->focusInput();
    }
    const std::map<QString, ViewBar::View> views{{u"network"_s, ViewBar::Network},
                                                 {u"failover"_s, ViewBar::Failover},
                                                 {u"clients"_s, ViewBar::Clients},
                                                 {u"zones"_s, ViewBar::Zones},
                                                 {u"tables"_s, ViewBar::Tables}};
    // The timeline belongs to every view.
    if (part != u"timeline") {
        viewBar_->chooseView(views.contains(part) ? views.at(part) : ViewBar::Slots);
    }
    if (part == u"clients") {
        clients_->showTrials();
    }
    model::MapOptions options = grid_->options();
    options.highlight.reset();
    if (part == u"slot") {
        options.highlight = {model::Slot(static_cast<std::size_t>(*lessons::wholeNumber(pointer.back(), 0, INT_MAX)))};
    }
    grid_->setOptions(options);
}

QWidget* ClusterPage::findPart(const QStringList& pointer) const {
    const QString& part = pointer.front();
    if (part == u"card") {
        // A card has the name of the shard's primary, which a failover changes.
        const QString name = pointer.back().toUpper();
        const model::Node* node = state_.player.snapshot()->resolve(name);
        if (node && node->primary) {
            node = state_.player.snapshot()->find(*node->primary);
        }
        return grid_->findChild<QWidget*>(u"card "_s + (node ? node->name : name));
    }
    const std::map<QString, QWidget*> parts{{u"network"_s, network_},
                                            {u"clients"_s, clients_},
                                            {u"console"_s, console_},
                                            {u"findings"_s, sidePanel_->findings()},
                                            {u"chart"_s, sidePanel_->chart()},
                                            {u"memory"_s, sidePanel_->chart()},
                                            {u"requests"_s, sidePanel_->chart()},
                                            {u"timeline"_s, timeBar_},
                                            {u"failover"_s, failover_},
                                            {u"zones"_s, views_},
                                            {u"tables"_s, views_}};
    return parts.contains(part) ? parts.at(part) : grid_;
}

} // namespace ui
