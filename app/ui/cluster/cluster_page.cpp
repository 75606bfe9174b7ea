#include "ui/cluster/cluster_page.h"

#include "lessons/command_allowlist.h"
#include "model/topology/agreement.h"
#include "state/cluster/cluster_findings.h"
#include "ui/changes/change_prompts.h"
#include "ui/cluster/clients_view.h"
#include "ui/cluster/draft_view.h"
#include "ui/cluster/log_view.h"
#include "ui/cluster/message_list.h"
#include "ui/cluster/move_bar.h"
#include "ui/cluster/network_view.h"
#include "ui/cluster/node_menu.h"
#include "ui/cluster/side_panel.h"
#include "ui/cluster/slot_keys.h"
#include "ui/cluster/tables_view.h"
#include "ui/cluster/time_bar.h"
#include "ui/cluster/view_bar.h"
#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "ui/common/finding_list.h"
#include "ui/common/map_bar.h"
#include "ui/console/console.h"
#include "ui/console/transcript_view.h"
#include "ui/experiments/experiment_panel.h"
#include "widgets/cards/shard_grid.h"
#include "widgets/network/ring.h"
#include "widgets/network/suspicion_matrix.h"

#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace ui {

using state::LabActions;
using state::SourceController;
using widgets::ShardGrid;

ClusterPage::ClusterPage(state::WindowState& state)
    : state_(state), grid_(new ShardGrid(state.player)), mapBar_(new MapBar(*grid_, state.view.cluster.maps)),
      moveBar_(new MoveBar(state.labActions, state.source, state.player)), sidePanel_(new SidePanel(state)),
      network_(new NetworkView(state)), clients_(new ClientsView(state.trials, state.source, state.player)),
      viewBar_(new ViewBar(state)), views_(new QStackedWidget), timeBar_(new TimeBar(state.player)),
      experiments_(new ExperimentPanel(state.experiments, state.player)), tabs_(new QTabWidget),
      console_(new Console(state.console, state.source, state.player)), slotKeys_(new SlotKeys(state.slotInspector)),
      log_(new LogView(state)), messages_(new MessageList(state)), draft_(new DraftView(state)) {
    column(this, 8)->addWidget(split(Qt::Vertical, {makeUpperHalf(), makeLowerHalf()}, {460, 190}, {1, 1}));
    follow(state.lessonController, &state::LessonController::changed, this, &ClusterPage::placeSidePanel);
    showRelevantParts();
    storeIn(tabs_, state.view.cluster.detailsTab);
    connectGrid();
    connectNetwork();
    connectSource();
    connect(sidePanel_->findings(), &FindingList::remedyChosen, this, &ClusterPage::applyRemedy);
    connect(viewBar_, &ViewBar::observerChanged, this, &ClusterPage::present);
    connect(viewBar_, &ViewBar::viewChosen, views_, &QStackedWidget::setCurrentIndex);
    connect(views_, &QStackedWidget::currentChanged, this, &ClusterPage::present);
    connect(&state.experiments, &state::ExperimentController::ran, this, [this] { tabs_->setCurrentWidget(console_); });
    connect(&state.labActions, &LabActions::drafted, this, [this] {
        showRelevantParts();
        tabs_->setCurrentWidget(draft_);
    });
    new QShortcut(Qt::CTRL | Qt::Key_L, this, this, [this] {
        tabs_->setCurrentWidget(console_);
        console_->focusInput();
    });
}

QWidget* ClusterPage::makeUpperHalf() {
    auto* maps = new QWidget;
    QVBoxLayout* layout = column(maps, 0);
    layout->addWidget(mapBar_);
    layout->addWidget(grid_, 1);
    layout->addWidget(moveBar_);
    views_->addWidget(maps);
    views_->addWidget(network_);
    views_->addWidget(clients_);
    views_->addWidget(new TablesView(state_.player, state_.view.cluster.tablesTab));
    views_->setCurrentIndex(state_.view.cluster.view);

    auto* left = new QWidget;
    layout = column(left, 0);
    layout->addWidget(viewBar_);
    layout->addWidget(views_, 1);
    layout->addWidget(timeBar_);
    viewBar_->offerExport(tr("This view…"), [this] { return views_->currentWidget(); });
    viewBar_->offerExport(tr("The chart…"), [this] { return sidePanel_->chart(); });
    viewBar_->offerExport(tr("The timeline…"), [this] { return timeBar_->timeline(); });
    viewBar_->offerExport(tr("The whole window…"), [this] { return window(); });
    upper_ = split(Qt::Horizontal, {left, sidePanel_}, {956, 300}, {1, 1});
    return upper_;
}

QWidget* ClusterPage::makeLowerHalf() {
    auto* commandLog = new TranscriptView(state_.commandLog, "sent");
    commandLog->setAccessibleName(tr("Commands sent"));
    tabs_->setObjectName("details");
    tabs_->addTab(console_, tr("Console"));
    tabs_->addTab(slotKeys_, tr("Slot keys"));
    tabs_->addTab(commandLog, tr("Commands sent"));
    tabs_->addTab(log_, tr("Node log"));
    tabs_->addTab(messages_, tr("Messages"));
    tabs_->addTab(draft_, tr("Draft"));
    QFrame* details = makeFrame("panel");
    column(details, 9)->addWidget(tabs_);
    lower_ = split(Qt::Horizontal, {experiments_, details}, {740, 516}, {1, 1});
    return lower_;
}

void ClusterPage::connectGrid() {
    moveBar_->setSelection(grid_->options().selected);
    connect(grid_, &ShardGrid::optionsChanged, this, [this, selected = grid_->options().selected]() mutable {
        // A new selection takes the place of the last move's summary.
        if (grid_->options().selected != selected && grid_->options().selected.any()) {
            state_.labActions.clearSummary();
        }
        selected = grid_->options().selected;
        moveBar_->setSelection(selected);
        present();
        if (jobs::Cluster* cluster = state_.source.cluster()) {
            cluster->watch().setOpenReplicas(grid_->options().openReplicas);
        }
    });
    connect(grid_, &ShardGrid::slotClicked, this, [this](const model::NodeId& node, model::Slot slot) {
        showSlot(node, slot);
        state_.view.highlight({slot});
    });
    connect(grid_, &ShardGrid::menuRequested, this, &ClusterPage::showMenu);
    connect(grid_, &ShardGrid::selectionDropped, this,
            [this](const model::NodeId& target) { state_.labActions.moveSlots(grid_->options().selected, target); });
    connect(grid_, &ShardGrid::killOrReviveRequested, &state_.labActions, &LabActions::killOrRevive);
    connect(&state_.view, &state::ViewState::highlighted, grid_, &ShardGrid::highlightSlot);
    connect(&state_.player, &state::Player::timeChanged, grid_, &ShardGrid::wakeAnimations);
    // Selected cells hide their colours, which matter again as soon as the slots are moving.
    connect(&state_.labActions, &LabActions::changed, this, [this] {
        const auto& progress = state_.labActions.progress();
        if (progress && !progress->openSlots.empty() &&
            grid_->options().selected[progress->openSlots.front().index()]) {
            select({});
        }
    });
}

void ClusterPage::connectNetwork() {
    connect(network_->ring(), &widgets::Ring::menuRequested, this, &ClusterPage::showMenu);
    connect(network_->ring(), &widgets::Ring::messageClicked, this, [this](const model::Event& message) {
        messages_->decode(message);
        tabs_->setCurrentWidget(messages_);
    });
    connect(network_->matrix(), &widgets::SuspicionMatrix::observerChosen, viewBar_, &ViewBar::toggleObserver);
}

void ClusterPage::connectSource() {
    connect(&state_.player, &state::Player::snapshotChanged, this, &ClusterPage::present);
    connect(&state_.source, &SourceController::opening, this, [this] {
        model::MapOptions options = grid_->options();
        options.selected.reset();
        options.openReplicas.clear();
        grid_->setOptions(options);
    });
    connect(&state_.source, &SourceController::opened, this, [this] {
        showRelevantParts();
        tabs_->setCurrentWidget(state_.source.cluster() ? static_cast<QWidget*>(console_) : messages_);
        const model::SurveyPtr& survey = state_.source.fileSurvey();
        const bool hasNoKeys = survey && survey->depth == model::Survey::Depth::Topology;
        mapBar_->chooseColours(hasNoKeys ? std::nullopt : std::optional(model::Metric::Keys));
    });
}

void ClusterPage::showRelevantParts() {
    const SourceController& source = state_.source;
    const bool isLive = source.cluster() != nullptr;
    const bool isLab = source.lab() != nullptr;
    const bool isFromFiles = source.kind() == SourceController::Kind::Files;
    const bool hasDraft = state_.labActions.draft().has_value();
    const std::array areTabsOffered{isLive, isLive, isLive, isLab, !source.isProduction(), hasDraft};
    for (int index = 0; const bool isOffered : areTabsOffered) {
        setTabVisible(tabs_, index++, isOffered);
    }
    timeBar_->setVisible(!isFromFiles);
    lower_->setVisible(!isFromFiles || hasDraft);
    experiments_->setVisible(isLab && !isInLesson_);
    const bool lessonShowsSidePanel = isInLesson_ && state_.view.cluster.lessonShowsSidePanel;
    sidePanel_->setVisible(!isInLesson_ || lessonShowsSidePanel);
    tabs_->parentWidget()->setVisible(!lessonShowsSidePanel);
}

/// A lesson's panel takes the side panel's place, so that goes below.
void ClusterPage::placeSidePanel() {
    const bool isInLesson = state_.lessonController.lesson() != nullptr;
    if (std::exchange(isInLesson_, isInLesson) == isInLesson) {
        return;
    }
    if (isInLesson) {
        lower_->insertWidget(0, sidePanel_);
    } else {
        upper_->addWidget(sidePanel_);
        state_.view.cluster.lessonShowsSidePanel = false;
    }
    sidePanel_->setHorizontal(isInLesson);
    showRelevantParts();
    upper_->setSizes({956, 300});
    lower_->setSizes({740, 516});
}

void ClusterPage::reveal(const QStringList& pointer) {
    const QString& part = pointer.front();
    state_.view.cluster.lessonShowsSidePanel = part == u"findings" || part == u"chart" || part == u"memory";
    showRelevantParts();
    sidePanel_->chooseTrend(part == u"memory" ? widgets::Trend::Memory : widgets::Trend::Keys);
    tabs_->setCurrentWidget(console_);
    if (part == u"network" || (part == u"timeline" && views_->currentWidget() == network_)) {
        viewBar_->chooseView(ViewBar::Network);
    } else {
        viewBar_->chooseView(part == u"clients" ? ViewBar::Clients : ViewBar::Slots);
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
    const std::map<QString, QWidget*> parts{{u"network"_s, network_},          {u"clients"_s, clients_},
                                            {u"console"_s, console_},          {u"findings"_s, sidePanel_->findings()},
                                            {u"chart"_s, sidePanel_->chart()}, {u"memory"_s, sidePanel_->chart()},
                                            {u"timeline"_s, timeBar_}};
    return parts.contains(part) ? parts.at(part) : grid_;
}

void ClusterPage::present() {
    if (!isVisible()) {
        return;
    }
    const bool isLab = state_.source.lab() != nullptr;
    const model::SnapshotPtr& agreed = state_.player.snapshot();
    const model::Node* observer = viewBar_->observer();
    const model::SnapshotPtr seen =
        observer ? std::make_shared<const model::Snapshot>(model::seenBy(*agreed, *observer)) : agreed;
    if (views_->currentWidget() == network_) {
        network_->present(seen, observer ? std::optional(observer->id) : std::nullopt);
    } else if (views_->currentWidget() == grid_->parentWidget()) {
        const model::SurveyPtr& survey = state_.source.fileSurvey();
        const model::History ofFiles = model::History::naming(survey ? survey->culprits() : model::Culprits());
        const auto metric = grid_->options().metric;
        grid_->present(
            seen, survey ? ofFiles : state_.player.history(),
            {.canKill = isLab, .areEstimates = survey && metric && survey->isEstimate(*metric), .hasMenus = true});
        mapBar_->showLegend();
    }
    if (!agreed->nodes.empty()) {
        sidePanel_->findings()->present(
            state::clusterFindings(state_.source, state_.player, state_.labActions),
            isLab
                ? tr("Nothing is wrong. Run an experiment, start a workload, or kill a primary, and see what happens.")
                : tr("Nothing is wrong."));
    }
}

void ClusterPage::select(const model::SlotSet& slots) {
    model::MapOptions options = grid_->options();
    options.selected = slots;
    grid_->setOptions(options);
}

void ClusterPage::showSlot(const model::NodeId& node, model::Slot slot) {
    if (state_.source.cluster()) {
        tabs_->setCurrentWidget(slotKeys_);
        state_.slotInspector.list(node, slot);
    }
}

void ClusterPage::showMenu(const model::NodeId& id, QPoint position) {
    if (const model::Node* node = state_.player.snapshot()->find(id)) {
        auto* menu = new NodeMenu(*node, state_, this);
        connect(menu, &NodeMenu::logRequested, this, [this](const model::NodeId& wanted) {
            log_->setNode(wanted);
            tabs_->setCurrentWidget(log_);
        });
        menu->popup(position);
    }
}

void ClusterPage::applyRemedy(const model::Finding& finding) {
    using enum model::Finding::Remedy;
    if (finding.remedy == ShowSlot) {
        grid_->reveal(*finding.slot);
        showSlot(*finding.node, *finding.slot);
    } else if (state_.source.lab()) {
        state::applyRemedy(state_.labActions, finding);
    } else if (finding.remedy == Rebalance) {
        state_.navigation.showPage(state::Page::Plan);
    } else if (finding.remedy == FinishMove) {
        ChangePrompts(state_, this).fixOpenSlots();
    }
}

} // namespace ui
