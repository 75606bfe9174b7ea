#include "ui/cluster/view_bar.h"

#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "ui/common/node_picker.h"

#include <QMenu>
#include <QTabBar>

namespace ui {

ViewBar::ViewBar(state::WindowState& state)
    : state_(state), tabs_(new QTabBar),
      observer_(new NodePicker(state.player, state.view.cluster.observer, "observer", tr("all nodes"))),
      caption_(new Caption("viewCaption")), export_(makeButton(tr("Export"), "export", "menu")) {
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    for (const QString& view :
         {tr("Slots"), tr("Network"), tr("Failover"), tr("Over time"), tr("Clients"), tr("Tables"), tr("Zones")}) {
        const int index = tabs_->addTab(view);
        const QKeySequence keys(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index));
        tabs_->setTabToolTip(index, keys.toString(QKeySequence::NativeText));
        addAction(view, keys, this, [this, index] { chooseView(static_cast<View>(index)); });
    }
    observer_->setAccessibleName(tr("Whose view to show"));
    observer_->setToolTip(tr("Show the picture that the nodes agree on, or the cluster as one node sees it"));
    setLayout(row({tabs_, makeLabel(tr("Seen by"), Tone::Muted), observer_, caption_, export_}, 8));

    if (state.source.isOpen()) {
        updateTabs();
    }
    storeIn(tabs_, state.view.cluster.view);
    connect(&state.source, &state::SourceController::opened, this, &ViewBar::updateTabs);
    connect(&state.player, &state::Player::snapshotChanged, this, &ViewBar::updateZonesTab);
    connect(tabs_, &QTabBar::currentChanged, this, &ViewBar::viewChosen);
    connect(observer_, &QComboBox::currentIndexChanged, this, &ViewBar::observerChanged);
    connect(this, &ViewBar::observerChanged, this, &ViewBar::updateCaption);
    follow(state.player, &state::Player::timeChanged, this, &ViewBar::updateCaption);
}

const model::Node* ViewBar::observer() const {
    const auto id = observer_->node();
    return id ? state_.player.snapshot()->find(*id) : nullptr;
}

void ViewBar::toggleObserver(const model::NodeId& node) {
    observer_->setNode(observer_->node() == node ? model::NodeId() : node);
}

void ViewBar::chooseView(View view) {
    if (tabs_->isTabVisible(view)) {
        tabs_->setCurrentIndex(view);
    }
}

void ViewBar::updateTabs() {
    // With more nodes than this, their circles would overlap.
    constexpr std::size_t maxNodesInRing = 100;
    const bool isLab = state_.source.lab() != nullptr;
    const bool isFromFiles = state_.source.kind() == state::SourceController::Kind::Files;
    setTabVisible(tabs_, Failover, !isFromFiles);
    setTabVisible(tabs_, OverTime, !isFromFiles);
    setTabVisible(tabs_, Clients, isLab || state_.player.recording().history().clientRates());
    setTabVisible(tabs_, Network, isLab || (!isFromFiles && state_.player.snapshot()->nodes.size() <= maxNodesInRing));
    observer_->setEnabled(!isFromFiles);
    updateZonesTab();
}

void ViewBar::updateZonesTab() {
    const auto hasZone = [](const model::Node& node) { return !node.zone().isEmpty(); };
    setTabVisible(tabs_, Zones,
                  state_.source.isProduction() || std::ranges::any_of(state_.player.snapshot()->nodes, hasZone));
}

void ViewBar::setExportMenu(QMenu* menu) {
    export_->setMenu(menu);
}

void ViewBar::updateCaption() {
    const state::Player& player = state_.player;
    const model::Recording& recording = player.recording();
    const bool isPast = player.mode() != state::Player::Mode::Live;
    QStringList parts;
    if (isPast) {
        const QString time = model::formatClock(player.time() - recording.origin());
        parts << (player.canGoLive()
                      ? tr("At %1, not live").arg(recording.timeOfDay(player.time()))
                      : tr("At %1 of %2, recorded %3")
                            .arg(time, model::formatClock(recording.end() - recording.origin()),
                                 QLocale().toString(recording.provenance.beganAt, QLocale::ShortFormat)));
    } else if (!player.showsPresent()) {
        parts << tr("Slowed down to show the messages");
    }
    if (const model::Node* node = observer()) {
        parts << (node->report.clusterOk ? tr("%1 believes the cluster is ok, at epoch %2")
                                         : tr("%1 believes the cluster is down, at epoch %2"))
                     .arg(node->name)
                     .arg(node->report.currentEpoch.value);
        if (const auto& since = node->report.silentSince) {
            parts << tr("said %1 ago").arg(model::formatSeconds(state_.player.snapshot()->takenAt - *since));
        }
    }
    if (!recording.isEmpty() && !recording.provenance.isTapped) {
        parts << tr("events come from polling");
    }
    caption_->setCaption(parts.join(u" · "));
    setTone(caption_, !player.showsPresent() || observer() ? Tone::Warning : Tone::Muted);
}

} // namespace ui
