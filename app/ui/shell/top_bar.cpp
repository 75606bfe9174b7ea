#include "ui/shell/top_bar.h"

#include "model/topology/health.h"
#include "model/topology/load.h"
#include "ui/changes/change_prompts.h"
#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "ui/shell/workload_popup.h"
#include "widgets/theme/theme.h"

#include <QMenu>
#include <QTabBar>

namespace ui {
namespace {

std::pair<QString, Tone> describeHealth(const model::Snapshot& snapshot, bool isProduction) {
    using enum model::Health::Status;
    if (snapshot.isStandalone() && !snapshot.nodes.front().answers()) {
        return {TopBar::tr("no answer"), Tone::Bad};
    }
    const model::Health health = model::healthOf(snapshot);
    switch (health.status) {
    case ClusterDown:
        return {TopBar::tr("cluster down"), Tone::Bad};
    case SlotsUnserved:
        return {TopBar::tr("outage"), Tone::Bad};
    case WritesRefused:
        return {TopBar::tr("writes refused"), Tone::Bad};
    case NodesOut:
        return {TopBar::tr("ok, %1 unreachable").arg(model::countNodes(health.nodesOut)), Tone::Warning};
    case Ok:
        break;
    }
    // The cluster can serve every slot, and still have lost keys or send its clients to a wrong address.
    const model::Findings findings = model::topologyFindings({snapshot, {}, !isProduction, isProduction});
    if (!findings.empty() && findings.front().severity == model::Finding::Severity::Error) {
        return {TopBar::tr("needs attention"), Tone::Bad};
    }
    // Without INFO, a node that is out of memory looks like any other.
    if (std::ranges::any_of(snapshot.nodes,
                            [](const model::Node& node) { return node.answers() && !node.report.knowsSync; })) {
        return {TopBar::tr("partly checked"), Tone::Warning};
    }
    return {TopBar::tr("ok"), Tone::Good};
}

bool hasEvenSlots(const model::Snapshot& snapshot) {
    const model::NodeList primaries = snapshot.primaries();
    return std::ranges::all_of(primaries, [&](const model::Node* node) {
        return wire::toSet(node->slots).count() >= wire::slotCount / primaries.size();
    });
}

QString nameOf(const state::SourceController& source) {
    if (source.isProduction()) {
        return source.title();
    }
    return source.lab() ? TopBar::tr("Lab") : TopBar::tr("Recording");
}

} // namespace

TopBar::TopBar(state::WindowState& state, QMenu* sourceMenu)
    : state_(state), tabs_(new QTabBar), source_(makeButton({}, "source", "menu")),
      connect_(makeButton(tr("Connect…"), "askToConnect")), lock_(makeButton({}, "lock")), health_(makeLabel()),
      totals_(new Caption("totals")), workload_(makeButton({}, "workload")),
      add_(makeButton(tr("Add node"), "addNode", "menu")),
      rebalance_(makeButton(tr("Rebalance"), "rebalance", "main")) {
    setProperty("role", u"bar"_s);
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->setFont(widgets::boldFont(font()));
    for (const QString& title : pageTitles()) {
        tabs_->addTab(title);
    }
    health_->setObjectName("health");
    source_->setMenu(sourceMenu);
    add_->setMenu(new QMenu(add_));
    QHBoxLayout* layout = row({tabs_, source_, connect_, lock_, health_, totals_, workload_, add_, rebalance_}, 8);
    layout->insertSpacing(1, 10);
    layout->setContentsMargins(14, 3, 8, 6);
    // In a narrow window the name of the source is cut short.
    source_->setMinimumWidth(120);
    setLayout(layout);

    auto* popup = new WorkloadPopup(state.workloads, this);
    connect(workload_, &QPushButton::clicked, this, [this, popup] {
        popup->move(workload_->mapToGlobal(QPoint(workload_->width() - popup->width(), workload_->height() + 4)));
        popup->show();
    });
    connect_->setToolTip(tr("Look at a Redis or Valkey cluster of your own, read-only"));
    connect(connect_, &QPushButton::clicked, this, &TopBar::connectionRequested);
    connect(add_->menu(), &QMenu::aboutToShow, this, &TopBar::fillAddMenu);
    connect(rebalance_, &QPushButton::clicked, this, [this] {
        if (state_.source.lab()) {
            state_.labActions.perform("rebalance");
        } else {
            state_.planRebalance();
        }
    });
    connect(lock_, &QPushButton::clicked, this, [this] {
        if (state_.clusterActions.isUnlocked()) {
            state_.clusterActions.setUnlocked(false);
        } else {
            ChangePrompts(state_, this).unlock();
        }
    });
    follow(state.navigation, &state::Navigation::changed, this, [this] {
        const QSignalBlocker blocker(tabs_);
        tabs_->setCurrentIndex(static_cast<int>(state_.navigation.page()));
        updateControls();
    });
    connect(tabs_, &QTabBar::currentChanged, this,
            [this](int index) { state_.navigation.setPage(static_cast<state::Page>(index)); });
    connect(&state.labActions, &state::LabActions::changed, this, &TopBar::updateControls);
    connect(&state.workloads, &state::WorkloadController::changed, this, &TopBar::updateControls);
    connect(&state.lessonController, &state::LessonController::stepChanged, this, &TopBar::updateControls);
    connect(&state.clusterActions, &state::ClusterActions::lockChanged, this, &TopBar::updateControls);
    connect(&state.source, &state::SourceController::changed, this, &TopBar::showHealth);
    follow(state.player, &state::Player::snapshotChanged, this, &TopBar::showHealth);
    follow(state.workloads, &state::WorkloadController::changed, this, [this] {
        const QString title = state_.workloads.title();
        workload_->setText(title.isEmpty() ? tr("Workload…") : tr("Workload: %1").arg(title));
    });
}

void TopBar::updateControls() {
    const bool isLab = state_.source.kind() == state::SourceController::Kind::Lab;
    const bool isLocked = !state_.clusterActions.isUnlocked();
    const bool canReshape = state_.labActions.canPerform(*lab::findAction("rebalance"));
    const bool hasCluster = state_.navigation.hasPage(state::Page::Cluster);
    tabs_->setTabEnabled(0, hasCluster);
    tabs_->setTabToolTip(0, hasCluster ? QString() : tr("This server is not in a cluster."));
    // A running workload needs the room for its name and its errors.
    connect_->setVisible(isLab && state_.workloads.title().isEmpty() && !state_.lessonController.lesson() &&
                         !state_.view.isPresenting);
    workload_->setVisible(isLab);
    // Homework cannot record a workload.
    workload_->setEnabled(state_.source.lab() && !state_.lessonController.work());
    add_->setVisible(isLab || !isLocked);
    add_->setEnabled(canReshape || !isLab);
    rebalance_->setVisible(state_.navigation.page() < state::Page::Plan && hasCluster);
    rebalance_->setToolTip(isLab ? tr("Give every primary the same number of slots") : QString());
    rebalance_->setText(isLab ? tr("Rebalance") : tr("Plan a rebalance"));
    rebalance_->setEnabled(isLab ? canReshape : state_.source.isOpen() && state_.source.isProduction());
    lock_->setVisible(state_.source.attachment() != nullptr);
    lock_->setEnabled(hasCluster);
    lock_->setText(isLocked ? tr("Read-only") : tr("Unlocked: commands can write"));
    const QString lockAdvice =
        isLocked ? tr("Only commands that read are sent. Click to unlock.") : tr("Click to make it read-only again.");
    lock_->setToolTip(hasCluster ? lockAdvice : tabs_->tabToolTip(0));
    setTone(lock_, isLocked ? Tone::Good : Tone::Bad);
}

void TopBar::fillAddMenu() {
    QMenu* menu = add_->menu();
    menu->clear();
    menu->addAction(state_.source.lab() ? tr("A primary, with no slots") : tr("A shard, with no slots"), this,
                    [this] { ChangePrompts(state_, this).addNode(std::nullopt); });
    menu->addSeparator();
    for (const model::Node* primary : state_.player.snapshot()->primaries()) {
        menu->addAction(tr("A replica of %1").arg(primary->name), this,
                        [this, id = primary->id] { ChangePrompts(state_, this).addNode(id); });
    }
}

void TopBar::showHealth() {
    if (!state_.source.isOpen()) {
        source_->setText(tr("Source"));
        health_->clear();
        totals_->setCaption({});
        return;
    }
    const model::Snapshot& snapshot = *state_.player.snapshot();
    QStringList parts{fontMetrics().elidedText(nameOf(state_.source), Qt::ElideMiddle, 260),
                      state_.navigation.hasPage(state::Page::Cluster) ? model::countNodes(snapshot.nodes.size())
                                                                      : tr("standalone"),
                      state_.player.recording().provenance.engine.left(40)};
    parts.removeAll(QString());
    source_->setText(escapeMnemonics(parts.join(u" · ")));
    // In a lab, Rebalance evens out the slot counts, so it is highlighted only while they are uneven.
    setRole(rebalance_, state_.source.lab() && hasEvenSlots(snapshot) ? "" : "main");
    if (state_.source.fileSurvey()) {
        health_->clear();
        totals_->setCaption(
            tr("as of %1").arg(QLocale().toString(state_.source.fileSurvey()->takenAt, QLocale::ShortFormat)));
        return;
    }
    const auto [health, tone] = describeHealth(snapshot, state_.source.isProduction());
    health_->setText(u"● "_s + health);
    setTone(health_, tone);

    const auto requests = model::totalRequestsPerSecond(snapshot);
    const auto keys = model::totalLoad(snapshot, model::Metric::Keys);
    QStringList figures{keys ? model::countKeys(*keys) : tr("keys unavailable"),
                        requests ? tr("%1 requests/s").arg(model::formatCount(*requests)) : tr("requests unavailable")};
    if (const std::uint64_t failures = state_.workloads.progress().failures;
        !state_.workloads.title().isEmpty() && state_.player.mode() == state::Player::Mode::Live) {
        figures << tr("workload errors: %1").arg(model::formatCount(failures));
    }
    totals_->setCaption(figures.join(u" · "));
}

} // namespace ui
