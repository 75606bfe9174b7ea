#include "ui/cluster/cluster_page.h"

#include "model/findings/unchecked.h"
#include "model/topology/agreement.h"
#include "state/cluster/cluster_findings.h"
#include "ui/changes/remedies.h"
#include "ui/cluster/clients_view.h"
#include "ui/cluster/control_revealer.h"
#include "ui/cluster/draft_view.h"
#include "ui/cluster/drawer.h"
#include "ui/cluster/export_menu.h"
#include "ui/cluster/log_view.h"
#include "ui/cluster/message_list.h"
#include "ui/cluster/move_bar.h"
#include "ui/cluster/network_view.h"
#include "ui/cluster/node_menu.h"
#include "ui/cluster/past_tint.h"
#include "ui/cluster/request_list.h"
#include "ui/cluster/side_panel.h"
#include "ui/cluster/slot_keys.h"
#include "ui/cluster/tables_view.h"
#include "ui/cluster/time_bar.h"
#include "ui/cluster/view_bar.h"
#include "ui/cluster/zones_view.h"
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
#include "widgets/scenes/activity_view.h"
#include "widgets/zones/zone_picture.h"

#include <QScreen>
#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>

namespace ui {

using state::LabActions;
using state::SourceController;
using widgets::ShardGrid;

ClusterPage::ClusterPage(state::WindowState& state)
    : state_(state), slots_(new SlotsScene(state.player)), grid_(&slots_->grid()),
      mapBar_(new MapBar(*grid_, state.view.cluster.maps)),
      moveBar_(new MoveBar(state.labActions, state.source, state.player)), sidePanel_(new SidePanel(state)),
      network_(new NetworkView(state)), failover_(new FailoverScene(state.player)),
      activity_(new ActivityScene(state.player)), clients_(new ClientsView(state)), viewBar_(new ViewBar(state)),
      views_(new QStackedWidget), timeBar_(new TimeBar(state.player, state.view)),
      experiments_(new ExperimentPanel(state.experiments, state.player)),
      drawer_(new Drawer(state.view.cluster.isDrawerOpen)),
      console_(new Console(state.console, state.source, state.player)), slotKeys_(new SlotKeys(state.slotInspector)),
      log_(new LogView(state)), messages_(new MessageList(state)), requests_(new RequestList(state)),
      draft_(new DraftView(state)), commandLog_(new TranscriptView(state.commandLog, "sent")),
      revealer_(new ControlRevealer(*views_)), tint_(new PastTint(this)) {
    column(this, 8)->addWidget(
        split("clusterRows", Qt::Vertical, {makeUpperHalf(), makeLowerHalf()}, defaultRowHeights(), {4, 1}));
    tint_->raise();
    follow(state.lessonController, &state::LessonController::changed, this, &ClusterPage::placeSidePanel);
    updateVisibleParts();
    drawer_->storeTabIn(state.view.cluster.drawerTab);
    addShortcuts();
    connectGrid();
    connectNetwork();
    connectClients();
    connectSource();
    connect(sidePanel_->findings(), &FindingList::remedyChosen, this, &ClusterPage::applyRemedy);
    connect(viewBar_, &ViewBar::observerChanged, this, &ClusterPage::present);
    connect(viewBar_, &ViewBar::viewChosen, views_, &QStackedWidget::setCurrentIndex);
    connect(views_, &QStackedWidget::currentChanged, this, &ClusterPage::present);
    connect(&state.view, &state::ViewState::zoomChanged, this, &ClusterPage::present);
    connect(&activity_->view(), &widgets::ActivityView::seekRequested, &state.player, &state::Player::seek);
    connect(drawer_, &Drawer::toggled, this, &ClusterPage::updateVisibleParts);
    connect(revealer_, &ControlRevealer::changed, this, &ClusterPage::updateVisibleParts);
    connect(&state.experiments, &state::ExperimentController::changed, this, &ClusterPage::showPins);
    connect(&state.labActions, &LabActions::drafted, this, [this] {
        updateVisibleParts();
        drawer_->open(draft_);
    });
}

QWidget* ClusterPage::makeUpperHalf() {
    auto* maps = new QWidget;
    QVBoxLayout* layout = column(maps, 0, 4);
    layout->addWidget(mapBar_);
    layout->addWidget(slots_, 1);
    layout->addWidget(moveBar_);
    auto* zones = new ZonesView(state_);
    connect(zones, &ZonesView::remedyChosen, this, &ClusterPage::applyRemedy);
    connect(zones->picture(), &widgets::ZonePicture::menuRequested, this, &ClusterPage::showMenu);
    for (QWidget* view : QWidgetList{maps, network_, failover_, activity_, clients_,
                                     new TablesView(state_.player, state_.view.cluster.tablesTab), zones}) {
        views_->addWidget(view);
    }
    views_->setCurrentIndex(state_.view.cluster.view);

    auto* left = new QWidget;
    layout = column(left, 0, 4);
    layout->addWidget(viewBar_);
    layout->addWidget(views_, 1);
    layout->addWidget(timeBar_);
    viewBar_->setExportMenu(
        new ExportMenu(state_,
                       {[this] { return views_->currentWidget(); }, [this] { return currentScene(); },
                        [this] { return sceneInput(); }, sidePanel_->chart(), timeBar_->timeline()},
                       this));
    upper_ = split("clusterColumns", Qt::Horizontal, {left, sidePanel_}, defaultColumnWidths(), {4, 1});
    return upper_;
}

QWidget* ClusterPage::makeLowerHalf() {
    commandLog_->setAccessibleName(tr("Commands sent"));
    drawer_->addTab(experiments_, tr("Experiment"));
    drawer_->addTab(console_, tr("Console"));
    drawer_->addTab(slotKeys_, tr("Slot keys"));
    drawer_->addTab(commandLog_, tr("Commands sent"));
    drawer_->addTab(log_, tr("Node log"));
    drawer_->addTab(messages_, tr("Messages"));
    drawer_->addTab(draft_, tr("Draft"));
    drawer_->addTab(requests_, tr("Client’s requests"));
    lower_ = new QWidget;
    lower_->setLayout(row({drawer_}));
    return lower_;
}

/// The shortcuts belong to the page, so that they also work while the controls are hidden.
void ClusterPage::addShortcuts() {
    addActions(viewBar_->actions() + timeBar_->actions());
    new QShortcut(Qt::CTRL | Qt::Key_J, this, this, [this] { drawer_->setOpen(!drawer_->isOpen()); });
    new QShortcut(Qt::CTRL | Qt::Key_L, this, this, [this] {
        drawer_->open(console_);
        console_->focusInput();
    });
    const auto runExperiment = [this] {
        if (state_.source.lab() && !isInLesson_) {
            drawer_->open(experiments_);
            state_.experiments.run();
        }
    };
    new QShortcut(Qt::CTRL | Qt::Key_Return, this, this, runExperiment);
    new QShortcut(Qt::CTRL | Qt::Key_Enter, this, this, runExperiment);
    // The keys of a presenter's remote control. A lesson has them for its own steps.
    const auto stepForward = [this] {
        if (state_.player.mode() == state::Player::Mode::Live && state_.labActions.progress()) {
            state_.labActions.allowStep();
        } else {
            state_.player.playOneStep();
        }
    };
    for (QShortcut* shortcut : {new QShortcut(Qt::Key_PageDown, this, this, stepForward),
                                new QShortcut(Qt::Key_PageUp, this, this, [this] { state_.player.step(false); })}) {
        follow(state_.lessonController, &state::LessonController::changed, shortcut,
               [this, shortcut] { shortcut->setEnabled(isProjected()); });
    }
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
    connect(grid_, &ShardGrid::killRequested, this,
            [this](const model::NodeId& node) { state_.labActions.perform("kill", node); });
    connect(grid_, &ShardGrid::reviveRequested, this,
            [this](const model::NodeId& node) { state_.labActions.perform("revive", node); });
    connect(&state_.view, &state::ViewState::highlighted, grid_, &ShardGrid::highlightSlot);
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
        drawer_->open(messages_);
    });
    connect(network_->matrix(), &widgets::SuspicionMatrix::observerChosen, viewBar_, &ViewBar::toggleObserver);
}

void ClusterPage::connectClients() {
    connect(clients_, &ClientsView::pageChanged, this, &ClusterPage::present);
    connect(clients_, &ClientsView::momentChosen, this, [this] {
        requests_->present();
        updateVisibleParts();
        drawer_->open(requests_);
    });
    connect(&state_.source, &SourceController::opening, this, [this] { state_.view.cluster.clientMoment.reset(); });
}

void ClusterPage::connectSource() {
    connect(&state_.player, &state::Player::snapshotChanged, this, &ClusterPage::present);
    follow(state_.player, &state::Player::timeChanged, this, [this] {
        tint_->setVisible(state_.player.mode() != state::Player::Mode::Live && state_.player.canGoLive());
    });
    connect(&state_.source, &SourceController::opening, this, [this] {
        model::MapOptions options = grid_->options();
        options.selected.reset();
        options.openReplicas.clear();
        grid_->setOptions(options);
    });
    connect(&state_.source, &SourceController::opened, this, [this] {
        // Such a recording is usually a drill's, and the lanes are what it was made for.
        const model::Recording& recording = state_.player.recording();
        if (state_.source.kind() == SourceController::Kind::Recording && model::hasClientStall(recording)) {
            viewBar_->chooseView(ViewBar::Clients);
            state_.player.seek(recording.end());
            state_.view.setZoom(model::TimeRange{recording.begin(), recording.end()});
        }
        updateVisibleParts();
        drawer_->choose(state_.source.cluster() ? static_cast<QWidget*>(console_) : messages_);
        if (state_.source.lab() && !isInLesson_) {
            drawer_->choose(experiments_);
        }
        const model::SurveyPtr& survey = state_.source.fileSurvey();
        const bool hasNoKeys = survey && survey->depth == model::Survey::Depth::Topology;
        mapBar_->chooseColours(hasNoKeys ? std::nullopt : std::optional(model::Metric::Keys));
    });
}

void ClusterPage::updateDrawerTabs() {
    const SourceController& source = state_.source;
    const bool isLive = source.cluster() != nullptr;
    const bool isLab = source.lab() != nullptr;
    drawer_->setPageVisible(experiments_, isLab && !isInLesson_);
    drawer_->setPageVisible(console_, isLive);
    drawer_->setPageVisible(slotKeys_, isLive);
    drawer_->setPageVisible(commandLog_, isLive);
    drawer_->setPageVisible(log_, isLab);
    drawer_->setPageVisible(messages_, !source.isProduction());
    drawer_->setPageVisible(draft_, state_.labActions.draft().has_value());
    drawer_->setPageVisible(requests_, state_.view.cluster.clientMoment.has_value());
}

void ClusterPage::updateVisibleParts() {
    const bool isFromFiles = state_.source.kind() == SourceController::Kind::Files;
    const bool hasDraft = state_.labActions.draft().has_value();
    const model::SurveyPtr& survey = state_.source.fileSurvey();
    historyOfFiles_ = model::History::naming(survey ? survey->culprits() : model::Culprits());
    updateDrawerTabs();
    state::ViewState::ClusterPage& view = state_.view.cluster;
    drawer_->storeOpenStateIn(isProjected() ? view.isDrawerOpenWhenProjected : view.isDrawerOpen);
    revealer_->setActive(isProjected());
    for (Scene* scene : scenes()) {
        scene->setProjection(isProjected() ? std::optional(screen()->size().height()) : std::nullopt, showsControls());
    }
    for (QWidget* bar : QWidgetList{viewBar_, mapBar_, moveBar_}) {
        bar->setVisible(showsControls());
    }
    tint_->setLabelled(!showsControls());
    clients_->setShowsControls(showsControls());
    network_->showParts(isProjected(), showsControls());
    timeBar_->setVisible(!isFromFiles && showsControls());
    const bool lessonShowsSidePanel = isInLesson_ && view.lessonShowsSidePanel;
    sidePanel_->setVisible(isInLesson_ ? lessonShowsSidePanel : !isProjected());
    // An incident is fixed from its finding or from the console, so it needs both.
    const bool isInIncident =
        isInLesson_ && state_.lessonController.lesson() && !state_.lessonController.lesson()->finding.isEmpty();
    drawer_->setVisible(!lessonShowsSidePanel || isInIncident);
    sidePanel_->setShowsChart(!isFromFiles && !isInIncident);
    lower_->setVisible((!isFromFiles || hasDraft) && showsControls());
    lower_->setMaximumHeight(drawer_->isOpen() || lessonShowsSidePanel ? QWIDGETSIZE_MAX
                                                                       : drawer_->sizeHint().height());
    showPins();
    present();
    Q_EMIT controlsToggled();
}

void ClusterPage::resizeEvent(QResizeEvent* /*event*/) {
    tint_->setGeometry(rect());
}

bool ClusterPage::showsControls() const {
    return revealer_->showsControls() || drawer_->isOpen();
}

std::array<Scene*, 5> ClusterPage::scenes() const {
    return {slots_, network_->scene(), failover_, activity_, clients_->scene()};
}

Scene* ClusterPage::currentScene() const {
    const auto index = static_cast<std::size_t>(views_->currentIndex());
    const bool showsTrials = views_->currentWidget() == clients_ && !clients_->showsScene();
    return index < scenes().size() && !showsTrials ? scenes().at(index) : nullptr;
}

Scene::Input ClusterPage::sceneInput() const {
    const model::SnapshotPtr& agreed = state_.player.snapshot();
    const model::Node* observer = viewBar_->observer();
    const model::SurveyPtr& survey = state_.source.fileSurvey();
    const auto metric = grid_->options().metric;
    return {observer ? std::make_shared<const model::Snapshot>(model::seenBy(*agreed, *observer)) : agreed,
            survey ? historyOfFiles_ : state_.player.history(),
            {.canKill = state_.source.lab() != nullptr,
             .areEstimates = survey && metric && survey->isEstimate(*metric),
             .hasMenus = true},
            state_.view.zoom()};
}

std::vector<std::string> ClusterPage::crossSlotKeys() const {
    for (const model::ClientMistake& mistake : state_.player.history().clientMistakes()) {
        if (mistake.kind == model::ClientMistake::Kind::CrossSlot &&
            state_.player.time() - mistake.at < std::chrono::seconds(15)) {
            return mistake.keys;
        }
    }
    return {};
}

void ClusterPage::showPins() {
    if (!pinnedForClients_.empty()) {
        grid_->setPins(pinnedForClients_, true);
        return;
    }
    const state::ExperimentController& experiments = state_.experiments;
    const bool isShown = state_.source.lab() && !isInLesson_ && drawer_->isOpen() && !experiments.isIncident();
    const auto* outcome = std::get_if<lab::Outcome>(&experiments.outcome());
    grid_->setPins(isShown ? experiments.keys() : std::vector<std::string>(),
                   experiments.crossesSlots() || (outcome && outcome->tagWouldHelp));
}

void ClusterPage::present() {
    if (!isVisible()) {
        return;
    }
    Scene* scene = currentScene();
    state_.player.setShowsMessages(scene && scene->showsMessages());
    if (scene) {
        scene->present(sceneInput());
    }
    if (views_->currentWidget() == network_) {
        const model::Node* observer = viewBar_->observer();
        network_->present(observer ? std::optional(observer->id) : std::nullopt);
    }
    if (const auto keys = crossSlotKeys(); std::exchange(pinnedForClients_, keys) != keys) {
        showPins();
    }
    mapBar_->offerRequests(state_.player.recording().history().clientRates() != nullptr);
    mapBar_->showLegend();
    showFindings();
}

void ClusterPage::showFindings() {
    // The findings of files never change, and are slow to compute for thousands of nodes.
    const model::SurveyPtr& files = state_.source.fileSurvey();
    if (isProjected() || (std::exchange(findingsSurvey_, files) == files && files)) {
        return;
    }
    const bool isLab = state_.source.lab() != nullptr;
    const bool isAssumed = files && files->isTopologyAssumed;
    if (state_.lessonController.hidesFindings()) {
        sidePanel_->findings()->present({},
                                        tr("This lesson hides the findings, so that you can find the cause yourself."));
    } else if (!state_.player.snapshot()->nodes.empty()) {
        sidePanel_->findings()->present(
            state::clusterFindings(state_.source, state_.player, state_.labActions),
            isLab
                ? tr("Nothing is wrong. Run an experiment, start a workload, or kill a primary, and see what happens.")
                : tr("Nothing is wrong."),
            state_.source.isProduction() && !isAssumed ? model::describe(model::uncheckedIn(*state_.player.snapshot()))
                                                       : QString());
    }
}

void ClusterPage::select(const model::SlotSet& slots) {
    model::MapOptions options = grid_->options();
    options.selected = slots;
    grid_->setOptions(options);
}

void ClusterPage::showSlot(const model::NodeId& node, model::Slot slot) {
    if (state_.source.cluster()) {
        if (isProjected()) {
            drawer_->choose(slotKeys_);
        } else {
            drawer_->open(slotKeys_);
        }
        state_.slotInspector.list(node, slot);
    }
}

void ClusterPage::showMenu(const model::NodeId& id, QPoint position) {
    if (const model::Node* node = state_.player.snapshot()->find(id)) {
        auto* menu = new NodeMenu(*node, state_, this);
        connect(menu, &NodeMenu::logRequested, this, [this](const model::NodeId& wanted) {
            log_->setNode(wanted);
            drawer_->open(log_);
        });
        menu->popup(position);
    }
}

void ClusterPage::applyRemedy(const model::Finding& finding) {
    if (finding.remedy == model::Remedy::ShowSlot) {
        grid_->reveal(*finding.slot);
        showSlot(*finding.node, *finding.slot);
    } else {
        startRemedy(finding, state_, this);
    }
}

} // namespace ui
