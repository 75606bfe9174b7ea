#include "ui/cluster_page.h"

#include "model/agreement.h"
#include "ui/clients_view.h"
#include "ui/console.h"
#include "ui/experiment_panel.h"
#include "ui/log_view.h"
#include "ui/map_bar.h"
#include "ui/message_list.h"
#include "ui/move_bar.h"
#include "ui/network_view.h"
#include "ui/node_menu.h"
#include "ui/side_panel.h"
#include "ui/slot_keys.h"
#include "ui/time_bar.h"
#include "ui/transcript.h"
#include "ui/view_bar.h"
#include "widgets/ring.h"
#include "widgets/stage.h"
#include "widgets/suspicion_matrix.h"

#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace ui {
namespace {

using widgets::Stage;

constexpr int gap = 8;

/// `shares` are the sizes at 1280 × 720, and `stretches` say who gains from a larger window.
QSplitter* split(Qt::Orientation orientation, std::array<QWidget*, 2> parts, const QList<int>& shares,
                 std::array<int, 2> stretches) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(gap);
    splitter->setChildrenCollapsible(false);
    for (std::size_t index = 0; index < parts.size(); ++index) {
        splitter->addWidget(parts.at(index));
        splitter->setStretchFactor(static_cast<int>(index), stretches.at(index));
    }
    splitter->setSizes(shares);
    return splitter;
}

} // namespace

ClusterPage::ClusterPage(Workbench& bench, Operator& operations, WorkloadDriver& workloads)
    : bench_(bench), operations_(operations), culpritFinder_(bench), stage_(new Stage(bench.player())),
      mapBar_(new MapBar(*stage_)), moveBar_(new MoveBar(bench, operations)), sidePanel_(new SidePanel(bench)),
      network_(new NetworkView(bench, operations)),
      viewBar_(new ViewBar(bench, {tr("Slots"), tr("Network"), tr("Clients")})), views_(new QStackedWidget),
      tabs_(new QTabWidget), console_(new Console(bench)), slotKeys_(new SlotKeys(bench)), log_(new LogView(bench)),
      messages_(new MessageList(bench)) {
    column(this, gap)->addWidget(split(Qt::Vertical, {makeUpperHalf(), makeLowerHalf(workloads)}, {460, 190}, {1, 1}));
    connectStage();
    connectNetwork();
    connect(sidePanel_, &SidePanel::remedyChosen, this, &ClusterPage::applyRemedy);
    connect(&bench, &Workbench::snapshotChanged, this, &ClusterPage::present);
    connect(viewBar_, &ViewBar::observerChanged, this, &ClusterPage::present);
    connect(viewBar_, &ViewBar::viewChosen, views_, &QStackedWidget::setCurrentIndex);
    connect(views_, &QStackedWidget::currentChanged, this, &ClusterPage::present);
    connect(&bench.player(), &Player::moved, stage_, &Stage::wakeFlights);
    connect(&bench, &Workbench::opening, this, [this] { select({}); });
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
    views_->addWidget(new ClientsView(bench_));

    auto* timeBar = new TimeBar(bench_.player());
    auto* left = new QWidget;
    layout = column(left, 0);
    layout->addWidget(viewBar_);
    layout->addWidget(views_, 1);
    layout->addWidget(timeBar);
    viewBar_->offerExport(tr("This view…"), [this] { return views_->currentWidget(); });
    viewBar_->offerExport(tr("The chart…"), [this] { return sidePanel_->chart(); });
    viewBar_->offerExport(tr("The timeline…"), [timeBar] { return timeBar->timeline(); });
    viewBar_->offerExport(tr("The whole window…"), [this] { return window(); });
    return split(Qt::Horizontal, {left, sidePanel_}, {956, 300}, {1, 1});
}

QWidget* ClusterPage::makeLowerHalf(WorkloadDriver& workloads) {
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
    connect(&bench_, &Workbench::opened, this, [this, experiments] {
        // A recording has no nodes to ask.
        const bool hasLab = bench_.lab() != nullptr;
        experiments->setEnabled(hasLab);
        moveBar_->setEnabled(hasLab);
        for (int index = 0; index < tabs_->indexOf(messages_); ++index) {
            tabs_->setTabEnabled(index, hasLab);
        }
    });
    QFrame* details = makeFrame("panel");
    column(details, 9)->addWidget(tabs_);
    return split(Qt::Horizontal, {experiments, details}, {740, 516}, {1, 1});
}

QWidget* ClusterPage::makeRecordOfCommands(WorkloadDriver& workloads) {
    auto* record = new Transcript("sent");
    record->setAccessibleName(tr("Commands sent"));
    const auto addTitle = [record](const QString& title) { record->addLine(u"# "_s + title, Tone::Good); };
    connect(&operations_, &Operator::began, record, addTitle);
    connect(&workloads, &WorkloadDriver::began, record, addTitle);
    connect(&bench_, &Workbench::opening, record, [record, addTitle] {
        record->reset();
        addTitle(tr("Start the lab"));
    });
    connect(&bench_, &Workbench::sent, record, [this, record](const SentBatch& batch) {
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
        if (lab::Lab* lab = bench_.lab()) {
            lab->watch().setOpenReplicas(stage_->openReplicas());
        }
    });
    connect(stage_, &Stage::slotClicked, this, &ClusterPage::showSlot);
    connect(stage_, &Stage::menuRequested, this, &ClusterPage::showMenu);
    connect(stage_, &Stage::selectionDropped, this,
            [this](const model::NodeId& target) { operations_.moveSlots(stage_->look().selected, target); });
    connect(stage_, &Stage::killOrReviveRequested, this, [this](const model::NodeId& id) {
        const model::Node* node = bench_.snapshot()->find(id);
        operations_.perform(node && node->process == model::Process::Running ? "kill" : "revive", id);
    });
    // Selected cells hide their colours, which matter again as soon as the slots are on their way.
    connect(&operations_, &Operator::changed, this, [this] {
        if (operations_.progress() && stage_->look().selected[operations_.progress()->openSlots.front().index()]) {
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

void ClusterPage::present() {
    const model::SnapshotPtr& agreed = bench_.snapshot();
    const model::Node* observer = viewBar_->observer();
    const model::SnapshotPtr seen =
        observer ? std::make_shared<const model::Snapshot>(model::seenBy(*agreed, *observer)) : agreed;
    if (views_->currentWidget() == network_) {
        network_->present(seen, observer ? std::optional(observer->id) : std::nullopt);
    } else if (views_->currentWidget() == stage_->parentWidget()) {
        stage_->present(seen, bench_.history());
        mapBar_->showLegend();
    }
    if (!agreed->nodes.empty()) {
        const bool reshaping = !operations_.reshaping().isEmpty();
        sidePanel_->showFindings(model::findingsIn({*agreed, bench_.history().culprits(), reshaping}));
    }
}

void ClusterPage::select(const model::SlotSet& slots) {
    widgets::Look look = stage_->look();
    look.selected = slots;
    stage_->setLook(std::move(look));
}

void ClusterPage::showSlot(const model::NodeId& node, model::Slot slot) {
    if (bench_.lab()) {
        tabs_->setCurrentWidget(slotKeys_);
        slotKeys_->list(node, slot);
    }
}

void ClusterPage::showMenu(const model::NodeId& id, QPoint position) {
    if (const model::Node* node = bench_.snapshot()->find(id)) {
        auto* menu = new NodeMenu(*node, operations_, this);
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
        operations_.perform(actions.at(finding.remedy), finding.node.value_or(model::NodeId()));
    }
}

} // namespace ui
