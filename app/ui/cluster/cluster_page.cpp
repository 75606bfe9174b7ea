#include "ui/cluster/cluster_page.h"

#include "lessons/command_allowlist.h"
#include "model/topology/agreement.h"
#include "ui/cluster/clients_view.h"
#include "ui/console/console.h"
#include "ui/cluster/draft_view.h"
#include "ui/experiments/experiment_panel.h"
#include "ui/cluster/log_view.h"
#include "ui/cluster/message_list.h"
#include "ui/cluster/move_bar.h"
#include "ui/cluster/network_view.h"
#include "ui/cluster/node_menu.h"
#include "ui/cluster/side_panel.h"
#include "ui/cluster/slot_keys.h"
#include "ui/cluster/tables_view.h"
#include "ui/cluster/time_bar.h"
#include "ui/console/transcript_view.h"
#include "ui/cluster/view_bar.h"
#include "ui/common/finding_list.h"
#include "ui/common/map_bar.h"
#include "widgets/network/ring.h"
#include "widgets/network/suspicion_matrix.h"
#include "widgets/slots/stage.h"

#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace ui {
namespace {

using widgets::Stage;

constexpr int gap = 8;

} // namespace

ClusterPage::ClusterPage(SourceController& bench, LabActions& labActions, WorkloadController& workloads, LessonController& lessonController)
    : bench_(bench), labActions_(labActions), lessonController_(lessonController), culpritFinder_(bench, this),
      stage_(new Stage(bench.player())), mapBar_(new MapBar(*stage_)), moveBar_(new MoveBar(bench, labActions)),
      sidePanel_(new SidePanel(bench)), network_(new NetworkView(bench, labActions)),
      viewBar_(new ViewBar(bench, {tr("Slots"), tr("Network"), tr("Clients"), tr("Tables")})),
      views_(new QStackedWidget), tabs_(new QTabWidget), console_(new Console(bench)), slotKeys_(new SlotKeys(bench)),
      log_(new LogView(bench)), messages_(new MessageList(bench)), draft_(new DraftView(bench, labActions)) {
    column(this, gap)->addWidget(split(Qt::Vertical, {makeUpperHalf(), makeLowerHalf(workloads)}, {460, 190}, {1, 1}));
    connectStage();
    connectNetwork();
    connectTeacher();
    connect(&bench, &SourceController::selected, stage_, &Stage::light);
    connect(sidePanel_->findings(), &FindingList::remedyChosen, this, &ClusterPage::applyRemedy);
    connect(&bench, &SourceController::snapshotChanged, this, &ClusterPage::present);
    connect(viewBar_, &ViewBar::observerChanged, this, &ClusterPage::present);
    connect(viewBar_, &ViewBar::viewChosen, views_, &QStackedWidget::setCurrentIndex);
    connect(views_, &QStackedWidget::currentChanged, this, &ClusterPage::present);
    connect(&bench.player(), &Player::moved, stage_, &Stage::wakeFlights);
    connect(&bench, &SourceController::opening, this, [this] { select({}); });
    new QShortcut(Qt::CTRL | Qt::Key_L, this, this, [this] {
        tabs_->setCurrentWidget(console_);
        console_->focusInput();
    });
}

QWidget* ClusterPage::makeUpperHalf() {
    auto* maps = new QWidget;
    QVBoxLayout* layout = column(maps, 0);
    layout->addWidget(mapBar_);
    layout->addWidget(stage_, 1);
    layout->addWidget(moveBar_);
    views_->addWidget(maps);
    views_->addWidget(network_);
    views_->addWidget(clients_ = new ClientsView(bench_));
    views_->addWidget(new TablesView(bench_));

    auto* timeBar = new TimeBar(bench_.player());
    timeline_ = timeBar;
    auto* left = new QWidget;
    layout = column(left, 0);
    layout->addWidget(viewBar_);
    layout->addWidget(views_, 1);
    layout->addWidget(timeBar);
    connect(&bench_, &SourceController::opened, this, [this, timeBar] {
        constexpr std::size_t maxNodesInRing = 100;
        const bool isStill = bench_.kind() == SourceController::Kind::Files;
        timeBar->setVisible(!isStill);
        viewBar_->offerViews(bench_.lab() ? 3 : isStill || bench_.snapshot()->nodes.size() > maxNodesInRing ? 1 : 2);
        mapBar_->chooseColours(isStill && bench_.fileSurvey()->depth == model::Survey::Depth::Topology
                                   ? std::nullopt
                                   : std::optional(model::Metric::Keys));
    });
    viewBar_->offerExport(tr("This view…"), [this] { return views_->currentWidget(); });
    viewBar_->offerExport(tr("The chart…"), [this] { return sidePanel_->chart(); });
    viewBar_->offerExport(tr("The timeline…"), [timeBar] { return timeBar->timeline(); });
    viewBar_->offerExport(tr("The whole window…"), [this] { return window(); });
    return upper_ = split(Qt::Horizontal, {left, sidePanel_}, {956, 300}, {1, 1});
}

QWidget* ClusterPage::makeLowerHalf(WorkloadController& workloads) {
    auto* experiments = new ExperimentPanel(bench_, workloads);
    connect(experiments, &ExperimentPanel::ran, this, [this](const QString& title, const model::Exchanges& exchanges) {
        tabs_->setCurrentWidget(console_);
        console_->showExchanges(title, exchanges);
    });
    tabs_->setObjectName("details");
    tabs_->addTab(console_, tr("Console"));
    tabs_->addTab(slotKeys_, tr("Slot keys"));
    tabs_->addTab(makeRecordOfCommands(workloads), tr("Commands sent"));
    tabs_->addTab(log_, tr("Node log"));
    tabs_->addTab(messages_, tr("Messages"));
    tabs_->addTab(draft_, tr("Draft"));
    QFrame* details = makeFrame("panel");
    column(details, 9)->addWidget(tabs_);
    experiments_ = experiments;
    QSplitter* half = lower_ = split(Qt::Horizontal, {experiments, details}, {740, 516}, {1, 1});
    connect(&bench_, &SourceController::opened, this, [this, experiments, half] {
        const bool isLive = bench_.cluster() != nullptr;
        const bool hasLab = bench_.lab() != nullptr;
        const std::array offered{isLive, isLive, isLive, hasLab, !bench_.isProduction(), false};
        for (int index = 0; const bool isOffered : offered) {
            tabs_->setTabVisible(index++, isOffered);
        }
        tabs_->setCurrentWidget(isLive ? static_cast<QWidget*>(console_) : messages_);
        experiments->setVisible(hasLab && !isInLesson_);
        half->setVisible(bench_.kind() != SourceController::Kind::Files);
    });
    connect(&labActions_, &LabActions::drafted, this, [this, half](const model::Proposal& proposal) {
        draft_->present(proposal);
        tabs_->setTabVisible(tabs_->indexOf(draft_), true);
        tabs_->setCurrentWidget(draft_);
        half->show();
    });
    return half;
}

QWidget* ClusterPage::makeRecordOfCommands(WorkloadController& workloads) {
    auto* record = new TranscriptView("sent");
    record->setAccessibleName(tr("Commands sent"));
    const auto addTitle = [record](const QString& title) { record->addLine(u"# "_s + title, Tone::Good); };
    connect(&labActions_, &LabActions::began, record, addTitle);
    connect(&workloads, &WorkloadController::began, record, addTitle);
    connect(&bench_, &SourceController::opening, record, [record, addTitle] {
        record->reset();
        addTitle(tr("Start the lab"));
    });
    connect(&bench_, &SourceController::sent, record, [this, record](const SentBatch& batch) {
        record->addExchanges({batch.first}, *bench_.snapshot());
        if (batch.size > 1) {
            record->addLine(u"   "_s + tr("… and %1 more in the same pipeline").arg(model::formatCount(batch.size - 1)),
                            Tone::Muted);
        }
    });
    return record;
}

void ClusterPage::connectStage() {
    connect(stage_, &Stage::lookChanged, this, [this] {
        moveBar_->setSelection(stage_->look().selected);
        present();
        if (jobs::Cluster* cluster = bench_.cluster()) {
            cluster->watch().setOpenReplicas(stage_->openReplicas());
        }
    });
    connect(stage_, &Stage::slotClicked, this, [this](const model::NodeId& node, model::Slot slot) {
        showSlot(node, slot);
        bench_.select({slot});
    });
    connect(stage_, &Stage::menuRequested, this, &ClusterPage::showMenu);
    connect(stage_, &Stage::selectionDropped, this,
            [this](const model::NodeId& target) { labActions_.moveSlots(stage_->look().selected, target); });
    connect(stage_, &Stage::killOrReviveRequested, this, [this](const model::NodeId& id) {
        const model::Node* node = bench_.snapshot()->find(id);
        labActions_.perform(node && node->process == model::Process::Running ? "kill" : "revive", id);
    });
    // Selected cells hide their colours, which matter again as soon as the slots are on their way.
    connect(&labActions_, &LabActions::changed, this, [this] {
        if (labActions_.progress() && !labActions_.progress()->openSlots.empty() &&
            stage_->look().selected[labActions_.progress()->openSlots.front().index()]) {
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

void ClusterPage::connectTeacher() {
    connect(&lessonController_, &LessonController::changed, this, [this] { makeRoomForLesson(lessonController_.lesson() != nullptr); });
    connect(&lessonController_, &LessonController::exchanged, console_, &Console::showExchanges);
    connect(&lessonController_, &LessonController::trialProgressed, clients_, &ClientsView::showTrial);
    makeRoomForLesson(lessonController_.lesson() != nullptr);
}

/// The lesson takes the side panel's place. That goes below, and shows only while the lesson points at it.
void ClusterPage::makeRoomForLesson(bool isInLesson) {
    if (std::exchange(isInLesson_, isInLesson) == isInLesson) {
        return;
    }
    isInLesson ? lower_->insertWidget(0, sidePanel_) : upper_->addWidget(sidePanel_);
    sidePanel_->setHorizontal(isInLesson);
    sidePanel_->setVisible(!isInLesson);
    experiments_->setVisible(!isInLesson && bench_.lab());
    tabs_->parentWidget()->show();
    upper_->setSizes({956, 300});
    lower_->setSizes({740, 516});
}

std::function<QWidget*()> ClusterPage::reveal(const QStringList& pointer) {
    const QString& part = pointer.front();
    const bool isAside = part == u"findings" || part == u"chart" || part == u"memory";
    sidePanel_->chooseTrend(part == u"memory" ? widgets::Trend::Memory : widgets::Trend::Keys);
    sidePanel_->setVisible(isAside);
    tabs_->parentWidget()->setVisible(!isAside);
    tabs_->setCurrentWidget(console_);
    viewBar_->chooseView(part == u"network" || (part == u"timeline" && views_->currentWidget() == network_) ? 1
                         : part == u"clients"                                                               ? 2
                                                                                                            : 0);
    model::MapOptions look = stage_->look();
    look.lit = part == u"slot" ? std::optional(model::SlotHighlight{model::Slot(
                                     static_cast<std::size_t>(*lessons::wholeNumber(pointer.back(), 0, INT_MAX)))})
                               : std::nullopt;
    stage_->setLook(look);
    if (part == u"card") {
        // A card goes by the name of the shard's primary, which a failover changes.
        return [this, name = pointer.back().toUpper()] {
            const model::Node* node = bench_.snapshot()->resolve(name);
            node = node && node->primary ? bench_.snapshot()->find(*node->primary) : node;
            return stage_->findChild<QWidget*>(u"card "_s + (node ? node->name : name));
        };
    }
    const std::map<QString, QWidget*> parts{{u"network"_s, network_},          {u"clients"_s, clients_},
                                            {u"console"_s, console_},          {u"findings"_s, sidePanel_->findings()},
                                            {u"chart"_s, sidePanel_->chart()}, {u"memory"_s, sidePanel_->chart()},
                                            {u"timeline"_s, timeline_}};
    return [found = parts.contains(part) ? parts.at(part) : stage_] { return found; };
}

void ClusterPage::present() {
    if (!isVisible()) {
        return;
    }
    const model::SurveyPtr& survey = bench_.fileSurvey();
    const model::History still = model::History::naming(survey ? survey->culprits() : model::Culprits());
    const model::History& history = survey ? still : bench_.history();
    const model::SnapshotPtr& agreed = bench_.snapshot();
    const model::Node* observer = viewBar_->observer();
    const model::SnapshotPtr seen =
        observer ? std::make_shared<const model::Snapshot>(model::seenBy(*agreed, *observer)) : agreed;
    if (views_->currentWidget() == network_) {
        network_->present(seen, observer ? std::optional(observer->id) : std::nullopt);
    } else if (views_->currentWidget() == stage_->parentWidget()) {
        const auto metric = stage_->look().metric;
        stage_->present(seen, history,
                        {bench_.lab() != nullptr, survey && metric && survey->isEstimate(*metric), true});
        mapBar_->showLegend();
    }
    if (!agreed->nodes.empty()) {
        showFindings(history);
    }
}

void ClusterPage::showFindings(const model::History& history) {
    using enum model::Finding::Remedy;
    model::Findings findings =
        model::findingsIn({*bench_.snapshot(), history.culprits(), !labActions_.reshaping().isEmpty(),
                           bench_.isProduction(), bench_.fileSurvey().get()});
    for (model::Finding& finding : findings) {
        const bool isOffered = bench_.lab() || finding.remedy == Rebalance ||
                               ((finding.remedy == ShowSlot || finding.remedy == FinishMove) && bench_.cluster());
        finding.remedy = isOffered ? finding.remedy : None;
    }
    sidePanel_->findings()->present(
        std::move(findings),
        bench_.lab()
            ? tr("Nothing is wrong. Run an experiment, start a workload, or kill a primary, and see what happens.")
            : tr("Nothing is wrong."));
}

void ClusterPage::select(const model::SlotSet& slots) {
    model::MapOptions look = stage_->look();
    look.selected = slots;
    stage_->setLook(look);
}

void ClusterPage::showSlot(const model::NodeId& node, model::Slot slot) {
    if (bench_.cluster()) {
        tabs_->setCurrentWidget(slotKeys_);
        slotKeys_->list(node, slot);
    }
}

void ClusterPage::showMenu(const model::NodeId& id, QPoint position) {
    if (const model::Node* node = bench_.snapshot()->find(id)) {
        auto* menu = new NodeMenu(*node, labActions_, this);
        connect(menu, &NodeMenu::logRequested, this, [this](const model::NodeId& wanted) {
            log_->setNode(wanted);
            tabs_->setCurrentWidget(log_);
        });
        menu->popup(position);
    }
}

void ClusterPage::applyRemedy(const model::Finding& finding) {
    using enum model::Finding::Remedy;
    static const std::map<model::Finding::Remedy, std::string_view> actions{
        {Revive, "revive"}, {Heal, "heal"}, {FinishMove, "finish-move"}, {Rebalance, "rebalance"}};
    if (finding.remedy == ShowSlot) {
        stage_->reveal(*finding.slot);
        showSlot(*finding.node, *finding.slot);
    } else {
        labActions_.perform(actions.at(finding.remedy), finding.node.value_or(model::NodeId()));
    }
}

} // namespace ui
