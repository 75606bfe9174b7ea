#include "ui/shell/top_bar.h"

#include "model/topology/load.h"
#include "ui/common/controls.h"
#include "ui/shell/workload_popup.h"
#include "widgets/theme/theme.h"

#include <QMenu>
#include <QTabBar>

namespace ui {
namespace {

std::pair<QString, Tone> healthOf(const model::Snapshot& snapshot) {
    const auto primaries = snapshot.primaries();
    const auto refuses = [](const model::Node* node) { return node->answers() && !node->report.clusterOk; };
    const bool hasNoSlots = std::ranges::all_of(primaries, [](auto* node) { return node->slots.empty(); });
    if (std::ranges::any_of(primaries,
                            [&](auto* node) { return (hasNoSlots || !node->slots.empty()) && refuses(node); })) {
        return {TopBar::tr("cluster down"), Tone::Bad};
    }
    if (std::ranges::any_of(primaries, [](auto* node) {
            return !node->slots.empty() && !node->serves() && (node->report.view || node->report.silentSince);
        })) {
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

TopBar::TopBar(SourceController& bench, LabActions& labActions, WorkloadController& workloads, QMenu* sourceMenu)
    : bench_(bench), labActions_(labActions), workloads_(workloads), pages_(new QTabBar),
      source_(makeButton({}, "source", "menu")), lock_(makeButton({}, "lock")), health_(makeLabel()),
      figures_(new Caption("totals")), workload_(makeButton({}, "workload")),
      add_(makeButton(tr("Add node"), "addNode", "menu")),
      rebalance_(makeButton(tr("Rebalance"), "rebalance", "main")) {
    setProperty("role", u"bar"_s);
    pages_->setDrawBase(false);
    pages_->setUsesScrollButtons(false);
    pages_->setFont(widgets::boldFont(font()));
    for (const QString& title : pageTitles()) {
        pages_->addTab(title);
    }
    health_->setObjectName("health");
    source_->setMenu(sourceMenu);
    add_->setMenu(new QMenu(add_));
    QHBoxLayout* layout = row({pages_, source_, lock_, health_, figures_, workload_, add_, rebalance_}, 8);
    layout->insertSpacing(1, 10);
    layout->setContentsMargins(14, 3, 8, 6);
    // In a narrow window the name of the source gives way.
    source_->setMinimumWidth(120);
    setLayout(layout);

    auto* popup = new WorkloadPopup(workloads, this);
    connect(workload_, &QPushButton::clicked, this, [this, popup] {
        popup->move(workload_->mapToGlobal(QPoint(workload_->width() - popup->width(), workload_->height() + 4)));
        popup->show();
    });
    connect(add_->menu(), &QMenu::aboutToShow, this, &TopBar::fillAddMenu);
    connect(rebalance_, &QPushButton::clicked, this, [this] { labActions_.perform("rebalance"); });
    connect(&bench, &SourceController::snapshotChanged, this, &TopBar::showHealth);
    connect(&bench, &SourceController::failedToOpen, this, &TopBar::showHealth);
    connect(&workloads, &WorkloadController::changed, this, &TopBar::showWorkload);
    connect(&labActions, &LabActions::changed, this, &TopBar::showControls);
    connect(lock_, &QPushButton::clicked, this,
            [this] { labActions_.isUnlocked() ? labActions_.production().lock() : labActions_.production().unlock(); });
    connect(pages_, &QTabBar::currentChanged, this, &TopBar::showControls);
}

void TopBar::showControls() {
    const bool isLab = bench_.kind() == SourceController::Kind::Lab;
    const bool free = labActions_.canPerform(*lab::findAction("rebalance"));
    workload_->setVisible(isLab);
    workload_->setEnabled(bench_.lab() != nullptr);
    add_->setVisible(isLab || labActions_.isUnlocked());
    add_->setEnabled(free || !isLab);
    rebalance_->setVisible(pages_->currentIndex() < Plan);
    rebalance_->setToolTip(isLab ? tr("Give every primary the same number of slots") : QString());
    rebalance_->setText(isLab ? tr("Rebalance") : tr("Plan a rebalance"));
    rebalance_->setEnabled(isLab ? free : bench_.isOpen() && bench_.isProduction());
    jobs::Attachment* attachment = bench_.attachment();
    const bool isLocked = !attachment || attachment->guard().isLocked();
    lock_->setVisible(attachment != nullptr);
    lock_->setText(isLocked ? tr("Read-only") : tr("Unlocked: commands can write"));
    lock_->setToolTip(isLocked ? tr("Only commands that read are sent. Click to unlock.")
                               : tr("Click to make it read-only again."));
    setTone(lock_, isLocked ? Tone::Good : Tone::Bad);
}

void TopBar::fillAddMenu() {
    QMenu* menu = add_->menu();
    menu->clear();
    menu->addAction(tr("A primary, with no slots"), this, [this] {
        labActions_.hasLab() ? labActions_.perform("add-primary") : labActions_.production().addNode({});
    });
    menu->addSeparator();
    for (const model::Node* primary : bench_.snapshot()->primaries()) {
        menu->addAction(tr("A replica of %1").arg(primary->name), this, [this, id = primary->id] {
            labActions_.hasLab() ? labActions_.perform("add-replica", id) : labActions_.production().addNode(id);
        });
    }
}

void TopBar::showHealth() {
    if (!bench_.isOpen()) {
        source_->setText(tr("Source"));
        health_->clear();
        figures_->setCaption({});
        return;
    }
    const model::Snapshot& snapshot = *bench_.snapshot();
    const QString name = bench_.isProduction() ? bench_.title() : bench_.lab() ? tr("Lab") : tr("Recording");
    QStringList parts{fontMetrics().elidedText(name, Qt::ElideMiddle, 260), model::countNodes(snapshot.nodes.size()),
                      bench_.player().recording().provenance.engine.left(40)};
    parts.removeAll(QString());
    source_->setText(parts.join(u" · ").replace(u'&', u"&&"_s));
    if (bench_.fileSurvey()) {
        health_->clear();
        figures_->setCaption(
            tr("as of %1").arg(QLocale().toString(bench_.fileSurvey()->takenAt, QLocale::ShortFormat)));
        return;
    }
    const auto [health, tone] = healthOf(snapshot);
    health_->setText(u"● "_s + health);
    setTone(health_, tone);

    std::optional<std::uint64_t> requests;
    for (const model::Node* primary : snapshot.primaries()) {
        if (primary->answers() && primary->report.requestsPerSecond) {
            requests = requests.value_or(0) + *primary->report.requestsPerSecond;
        }
    }
    const auto keys = model::totalLoad(snapshot, model::Metric::Keys);
    QStringList figures{keys ? model::countKeys(*keys) : tr("keys unavailable"),
                        requests ? tr("%1 requests/s").arg(model::formatCount(*requests)) : tr("requests unavailable")};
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
