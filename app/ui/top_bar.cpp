#include "ui/top_bar.h"

#include "model/load.h"
#include "ui/parts.h"
#include "ui/workload_popup.h"

#include <QMenu>

namespace ui {
namespace {

std::pair<QString, Tone> healthOf(const model::Snapshot& snapshot) {
    const auto primaries = snapshot.primaries();
    const auto refuses = [](const model::Node* node) { return node->answers() && !node->report.clusterOk; };
    if (std::ranges::any_of(primaries, [&](auto* node) { return !node->slots.empty() && refuses(node); })) {
        return {TopBar::tr("cluster down"), Tone::Bad};
    }
    if (std::ranges::any_of(primaries, [](auto* node) { return !node->slots.empty() && !node->serves(); })) {
        return {TopBar::tr("slots dark"), Tone::Bad};
    }
    const auto out =
        std::ranges::count_if(snapshot.nodes, [](auto& node) { return node.report.silentSince || node.cutOff; });
    if (out > 0) {
        return {TopBar::tr("ok, with %1 out").arg(model::countNodes(static_cast<std::uint64_t>(out))), Tone::Warning};
    }
    return {TopBar::tr("ok"), Tone::Good};
}

} // namespace

TopBar::TopBar(Workbench& bench, Operator& operations, WorkloadDriver& workloads, QMenu* labMenu)
    : bench_(bench), operations_(operations), workloads_(workloads), lab_(makeButton(tr("Lab"), "lab", "menu")),
      health_(makeLabel()), figures_(new Caption("totals")), workload_(makeButton({}, "workload")),
      add_(makeButton(tr("Add node"), "addNode", "menu")),
      rebalance_(makeButton(tr("Rebalance"), "rebalance", "main")) {
    setProperty("role", u"bar"_s);
    QLabel* title = makeHeading(tr("Cluster"));
    health_->setObjectName("health");
    lab_->setMenu(labMenu);
    add_->setMenu(new QMenu(add_));
    rebalance_->setToolTip(tr("Give every primary the same number of slots"));
    QHBoxLayout* layout = row({title, lab_, health_, figures_, workload_, add_, rebalance_}, 8);
    layout->insertSpacing(1, 10);
    layout->setContentsMargins(14, 7, 8, 7);
    setLayout(layout);

    auto* popup = new WorkloadPopup(workloads, this);
    connect(workload_, &QPushButton::clicked, this, [this, popup] {
        popup->move(workload_->mapToGlobal(QPoint(workload_->width() - popup->width(), workload_->height() + 4)));
        popup->show();
    });
    connect(add_->menu(), &QMenu::aboutToShow, this, &TopBar::fillAddMenu);
    connect(rebalance_, &QPushButton::clicked, this, [this] { operations_.perform("rebalance"); });
    connect(&bench, &Workbench::snapshotChanged, this, &TopBar::showHealth);
    connect(&bench, &Workbench::failedToOpen, this, &TopBar::showHealth);
    connect(&workloads, &WorkloadDriver::changed, this, &TopBar::showWorkload);
    connect(&operations, &Operator::changed, this, [this] {
        const bool free = operations_.canPerform(*lab::findAction("rebalance"));
        add_->setEnabled(free);
        rebalance_->setEnabled(free);
        workload_->setEnabled(bench_.lab() != nullptr);
    });
}

void TopBar::fillAddMenu() {
    QMenu* menu = add_->menu();
    menu->clear();
    menu->addAction(tr("A primary, with no slots"), this, [this] { operations_.perform("add-primary"); });
    menu->addSeparator();
    for (const model::Node* primary : bench_.snapshot()->primaries()) {
        menu->addAction(tr("A replica of %1").arg(primary->name), this,
                        [this, id = primary->id] { operations_.perform("add-replica", id); });
    }
}

void TopBar::showHealth() {
    const bool replaying = bench_.state() == Workbench::State::Replaying;
    if (!bench_.lab() && !replaying) {
        lab_->setText(tr("Lab"));
        health_->clear();
        figures_->setCaption({});
        return;
    }
    const model::Snapshot& snapshot = *bench_.snapshot();
    lab_->setText((replaying ? tr("Recording · %1 · %2") : tr("Lab · %1 · %2"))
                      .arg(model::countNodes(snapshot.nodes.size()),
                           bench_.player().recording().provenance.engine.left(40).replace(u'&', u"&&"_s)));
    const auto [health, tone] = healthOf(snapshot);
    health_->setText(u"● "_s + health);
    setTone(health_, tone);

    std::uint64_t requests = 0;
    for (const model::Node* primary : snapshot.primaries()) {
        requests += primary->answers() ? primary->report.requestsPerSecond.value_or(0) : 0;
    }
    const auto keys = model::totalLoad(snapshot, model::Metric::Keys);
    QStringList figures{keys ? model::countKeys(*keys) : tr("keys unavailable"),
                        tr("%1 requests/s").arg(model::formatCount(requests))};
    if (const std::uint64_t failures = workloads_.progress().failures;
        !workloads_.title().isEmpty() && bench_.player().mode() == Player::Mode::Live) {
        figures << tr("workload errors: %1").arg(model::formatCount(failures));
    }
    figures_->setCaption(figures.join(u" · "));
}

void TopBar::showWorkload() {
    workload_->setText(workloads_.title().isEmpty() ? tr("Workload…") : tr("Workload: %1").arg(workloads_.title()));
}

} // namespace ui
