#include "ui/cluster/view_bar.h"

#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "ui/common/dialogs.h"
#include "ui/common/node_picker.h"
#include "widgets/export/picture_file.h"

#include <QMenu>
#include <QTabBar>

namespace ui {

ViewBar::ViewBar(state::WindowState& state)
    : state_(state), tabs_(new QTabBar),
      observer_(new NodePicker(state.player, state.view.cluster.observer, "observer", tr("all nodes"))),
      caption_(new Caption("viewCaption")), exports_(new QMenu(this)) {
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    for (const QString& view : {tr("Slots"), tr("Network"), tr("Clients"), tr("Tables")}) {
        tabs_->addTab(view);
    }
    observer_->setAccessibleName(tr("Whose view to show"));
    observer_->setToolTip(tr("Show the picture that the nodes agree on, or the cluster as one node believes it to be"));
    QPushButton* exportButton = makeButton(tr("Export"), "export", "menu");
    exportButton->setMenu(exports_);
    setLayout(row({tabs_, makeLabel(tr("Seen by"), Tone::Muted), observer_, caption_, exportButton}, 8));

    if (state.source.isOpen()) {
        offerViews();
    }
    storeIn(tabs_, state.view.cluster.view);
    connect(&state.source, &state::SourceController::opened, this, &ViewBar::offerViews);
    connect(tabs_, &QTabBar::currentChanged, this, &ViewBar::viewChosen);
    connect(observer_, &QComboBox::currentIndexChanged, this, &ViewBar::observerChanged);
    connect(this, &ViewBar::observerChanged, this, &ViewBar::describe);
    follow(state.player, &state::Player::timeChanged, this, &ViewBar::describe);
}

const model::Node* ViewBar::observer() const {
    const auto id = observer_->node();
    return id ? state_.player.snapshot()->find(*id) : nullptr;
}

void ViewBar::toggleObserver(const model::NodeId& node) {
    observer_->setNode(observer_->node() == node ? model::NodeId() : node);
}

void ViewBar::chooseView(View view) {
    tabs_->setCurrentIndex(view);
}

void ViewBar::offerViews() {
    // With more nodes than this, their circles would overlap.
    constexpr std::size_t maxNodesInRing = 100;
    const bool isLab = state_.source.lab() != nullptr;
    const bool isFromFiles = state_.source.kind() == state::SourceController::Kind::Files;
    setTabVisible(tabs_, Clients, isLab);
    setTabVisible(tabs_, Network, isLab || (!isFromFiles && state_.player.snapshot()->nodes.size() <= maxNodesInRing));
    observer_->setEnabled(!isFromFiles);
}

void ViewBar::offerExport(const QString& title, std::function<QWidget*()> picture) {
    exports_->addAction(title, this, [this, picture = std::move(picture)] { askToExport(*picture()); });
}

void ViewBar::askToExport(QWidget& picture) {
    askForFile(this, tr("Export a picture"), {tr("PNG (*.png)"), tr("SVG (*.svg)")}, true,
               [this, &picture](const QString& path) { state_.errors.check(widgets::savePicture(picture, path)); });
}

void ViewBar::describe() {
    const state::Player& player = state_.player;
    const model::Recording& recording = player.recording();
    const bool isPast = player.mode() != state::Player::Mode::Live;
    QStringList parts;
    if (isPast) {
        const QString time = model::formatClock(player.time() - recording.origin());
        parts << (player.canGoLive()
                      ? tr("At %1, not live").arg(time)
                      : tr("At %1 of %2, recorded %3")
                            .arg(time, model::formatClock(recording.end() - recording.origin()),
                                 QLocale().toString(recording.provenance.beganAt, QLocale::ShortFormat)));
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
    setTone(caption_, isPast || observer() ? Tone::Warning : Tone::Muted);
}

} // namespace ui
