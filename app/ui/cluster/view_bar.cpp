#include "ui/cluster/view_bar.h"

#include "ui/common/dialogs.h"
#include "ui/common/node_picker.h"
#include "ui/common/controls.h"
#include "widgets/theme/picture_file.h"

#include <QFileDialog>
#include <QMenu>
#include <QTabBar>

namespace ui {

ViewBar::ViewBar(SourceController& bench, const QStringList& views)
    : bench_(bench), tabs_(new QTabBar), observer_(new NodePicker(bench, "observer", tr("all nodes"))),
      caption_(new Caption("viewCaption")), exports_(new QMenu(this)) {
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    for (const QString& view : views) {
        tabs_->addTab(view);
    }
    observer_->setAccessibleName(tr("Whose view to show"));
    observer_->setToolTip(tr("Show the picture that the nodes agree on, or the cluster as one node believes it to be"));
    QPushButton* exportButton = makeButton(tr("Export"), "export", "menu");
    exportButton->setMenu(exports_);
    setLayout(row({tabs_, makeLabel(tr("Seen by"), Tone::Muted), observer_, caption_, exportButton}, 8));

    connect(tabs_, &QTabBar::currentChanged, this, &ViewBar::viewChosen);
    connect(observer_, &QComboBox::currentIndexChanged, this, &ViewBar::observerChanged);
    connect(this, &ViewBar::observerChanged, this, &ViewBar::describe);
    connect(&bench.player(), &Player::moved, this, &ViewBar::describe);
}

const model::Node* ViewBar::observer() const {
    const auto id = observer_->node();
    return id ? bench_.snapshot()->find(*id) : nullptr;
}

void ViewBar::toggleObserver(const model::NodeId& node) {
    observer_->setNode(observer_->node() == node ? model::NodeId() : node);
}

void ViewBar::chooseView(int index) {
    tabs_->setCurrentIndex(index);
}

void ViewBar::offerViews(int count) {
    for (int index = 0; index < tabs_->count(); ++index) {
        tabs_->setTabVisible(index, index < count || index == tabs_->count() - 1);
    }
    observer_->setEnabled(bench_.kind() != SourceController::Kind::Files);
}

void ViewBar::offerExport(const QString& title, std::function<QWidget*()> picture) {
    exports_->addAction(title, this, [this, picture = std::move(picture)] { askToExport(*picture()); });
}

void ViewBar::askToExport(QWidget& picture) {
    askForFile(this, tr("Export a picture"), {tr("PNG (*.png)"), tr("SVG (*.svg)")}, true,
               [this, &picture](const QString& path) {
                   if (const auto saved = widgets::savePicture(picture, path); !saved) {
                       Q_EMIT bench_.complained(model::reason(saved.failure()));
                   }
               });
}

void ViewBar::describe() {
    const Player& player = bench_.player();
    const model::Recording& recording = player.recording();
    const bool isPast = player.mode() != Player::Mode::Live;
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
            parts << tr("said %1 ago").arg(model::formatSeconds(bench_.snapshot()->takenAt - *since));
        }
    }
    if (!recording.isEmpty() && !recording.provenance.isTapped) {
        parts << tr("events come from polling");
    }
    caption_->setCaption(parts.join(u" · "));
    setTone(caption_, isPast || observer() ? Tone::Warning : Tone::Muted);
}

} // namespace ui
