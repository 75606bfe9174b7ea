#include "ui/keys/traffic_panel.h"

#include "model/traffic/traffic_words.h"
#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "ui/common/dialogs.h"
#include "ui/common/table_view.h"

#include <QComboBox>
#include <QProgressBar>
#include <QSpinBox>

namespace ui {

using state::TrafficController;

TrafficPanel::TrafficPanel(state::WindowState& state)
    : state_(state), controller_(state.traffic), ranking_(new QComboBox), totals_(new Caption("trafficTotals")),
      method_(new QComboBox),
      seconds_(makeSpinBox("trafficSeconds", 1, static_cast<int>(jobs::TrafficOptions::maxSeconds), tr(" s"))),
      progress_(new QProgressBar), listen_(makeButton({}, "listen")), open_(makeButton(tr("Open…"), "openMonitor")),
      table_(new TableView("traffic")) {
    for (const model::Table& table : model::tablesOf(model::Traffic())) {
        ranking_->addItem(table.title);
    }
    ranking_->setObjectName("ranking");
    ranking_->setAccessibleName(tr("What to rank"));
    const std::pair<QString, QString> methods[] = {
        {tr("Counters only"), tr("Reads what the nodes count anyway. On most engines that names no keys.")},
        {tr("Name the keys"), tr("HOTKEYS where a node has it, and otherwise short bursts of MONITOR")},
        {u"MONITOR"_s,
         tr("Short bursts of MONITOR, which also show clients, patterns and the keys that are used together")}};
    for (const auto& [title, meaning] : methods) {
        method_->addItem(title);
        method_->setItemData(method_->count() - 1, meaning, Qt::ToolTipRole);
    }
    method_->setObjectName("trafficMethod");
    method_->setAccessibleName(tr("How to listen"));
    seconds_->setAccessibleName(tr("How long to listen"));
    progress_->setFixedWidth(90);
    progress_->setTextVisible(false);
    open_->setToolTip(tr("Read saved output of MONITOR"));
    QVBoxLayout* layout = column(this, 0);
    layout->addSpacing(4);
    layout->addLayout(row({ranking_, totals_, progress_, method_, seconds_, listen_, open_}, 8));
    layout->addWidget(table_, 1);

    storeIn(ranking_, state.view.keys.ranking);
    storeIn(method_, controller_.form.method);
    storeIn(seconds_, controller_.form.seconds);
    connect(ranking_, &QComboBox::currentIndexChanged, this, &TrafficPanel::showRanking);
    connect(table_, &TableView::rowChosen, this, &TrafficPanel::rowChosen);
    connect(listen_, &QPushButton::clicked, this, [this] {
        if (controller_.progress()) {
            controller_.cancel();
        } else {
            askAndListen();
        }
    });
    connect(open_, &QPushButton::clicked, this, [this] {
        askToOpenFile(this, open_->toolTip(), {tr("All files (*)")},
                      std::bind_front(&TrafficController::openSavedOutput, &controller_));
    });
    follow(controller_, &TrafficController::changed, this, &TrafficPanel::showRanking);
    follow(controller_, &TrafficController::progressed, this, &TrafficPanel::showControls);
}

void TrafficPanel::nameKeys() {
    // HOTKEYS counts no requests, so it cannot say whether moving slots helps.
    const model::TrafficPtr& last = controller_.traffic();
    const bool hasUsedHotKeys =
        last && std::ranges::count(last->nodes, model::TrafficSource::HotKeys, &model::NodeTraffic::source) > 0;
    using enum TrafficController::Method;
    method_->setCurrentIndex(static_cast<int>(hasUsedHotKeys || state_.source.lab() ? Monitor : CheapestThatNamesKeys));
    ranking_->setCurrentIndex(0);
    askAndListen();
}

void TrafficPanel::askAndListen() {
    if (!controller_.needsConsent()) {
        controller_.start();
        return;
    }
    confirm(
        window(),
        tr("Listen to the cluster at %1 for %2 s?").arg(state_.source.title(), QString::number(seconds_->value())),
        tr("slotlab runs MONITOR in short bursts, or a HOTKEYS session. That can cost a busy primary a few per cent "
           "of its throughput, and ends by itself. MONITOR sends values to this machine, where they are dropped at "
           "once."),
        tr("Listen"), [&controller = controller_] { controller.start(); });
}

void TrafficPanel::showControls() {
    const auto progress = controller_.progress();
    for (QWidget* control : QWidgetList{method_, seconds_, listen_}) {
        control->setVisible(state_.source.cluster() != nullptr);
        control->setEnabled(!progress || control == listen_);
    }
    open_->setVisible(state_.source.isProduction());
    open_->setEnabled(!progress);
    method_->setCurrentIndex(controller_.form.method);
    listen_->setText(progress ? tr("Cancel") : tr("Listen"));
    showProgress(progress_, progress);
}

void TrafficPanel::showRanking() {
    const model::TrafficPtr& traffic = controller_.traffic();
    totals_->setCaption(traffic ? model::totalsOf(*traffic) : QString());
    if (traffic) {
        table_->present(model::tablesOf(*traffic).at(static_cast<std::size_t>(ranking_->currentIndex())));
    } else {
        table_->present({{},
                         tr("Traffic"),
                         {},
                         {},
                         state_.source.cluster()
                             ? tr("Press Listen to see which keys, commands and clients make the load.")
                             : tr("Open saved output of MONITOR to see who makes the load.")});
    }
}

} // namespace ui
