#include "ui/cluster/network_view.h"

#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "widgets/network/election_view.h"
#include "widgets/network/ring.h"
#include "widgets/network/suspicion_matrix.h"

#include <QCheckBox>
#include <QMenu>

namespace ui {

NetworkView::NetworkView(state::WindowState& state)
    : state_(state), scene_(new NetworkScene(state.player)), ring_(&scene_->ring()),
      matrix_(new widgets::SuspicionMatrix), election_(new widgets::ElectionView), pings_(new QCheckBox(tr("Pings"))),
      hint_(new Caption("networkHint")), split_(makeButton({}, "split")), cut_(makeButton(tr("Cut"), "cut", "menu")),
      delay_(makeButton(tr("Delay"), "delay", "menu")), heal_(makeButton(tr("Heal"), "heal", "main")) {
    matrix_->setObjectName("matrix");
    election_->setObjectName("election");
    QHBoxLayout* pictures = row({scene_, matrix_, election_}, 8);
    pictures->setStretchFactor(scene_, 11);
    pictures->setStretchFactor(matrix_, 5);
    pictures->setStretchFactor(election_, 6);
    QVBoxLayout* layout = column(this, 0);
    layout->addLayout(pictures, 1);
    faultBar_->setLayout(makeFaultBar());
    layout->addWidget(faultBar_);
    ring_->setSelection(state.view.cluster.selectedNodes);
    connect(ring_, &widgets::Ring::selectionChanged, this, [this] {
        state_.view.cluster.selectedNodes = ring_->selection();
        updateControls();
    });
    connect(pings_, &QCheckBox::toggled, this, &NetworkView::updateControls);
    connect(&state.player, &state::Player::timeChanged, this, [this] {
        if (isVisible()) {
            updateControls();
        }
    });
}

QLayout* NetworkView::makeFaultBar() {
    pings_->setObjectName("pings");
    storeIn(pings_, state_.view.cluster.showsPings);
    pings_->setToolTip(
        tr("Draw the pings and pongs, or in a large lab a sample of them. They are shown live, and not recorded."));
    split_->setToolTip(tr("Cut every link between the selected nodes and the others. Clients still reach them."));
    connect(split_, &QPushButton::clicked, this,
            [this] { perform(ring_->selection().size() == 1 ? "isolate" : "split", {ring_->selection()}); });
    connect(heal_, &QPushButton::clicked, this, [this] { perform("heal", {}); });
    cut_->setMenu(new QMenu(cut_));
    cut_->setToolTip(tr("Cut the link between two selected nodes"));
    connect(cut_->menu(), &QMenu::aboutToShow, this, [this] { fillCutMenu(cut_->menu()); });
    delay_->setMenu(new QMenu(delay_));
    delay_->setToolTip(tr("Delay all that the selected nodes exchange with other nodes, in each direction"));
    for (const int amountMs : {0, 50, 200, 500, 1000, 3000}) {
        delay_->menu()->addAction(amountMs == 0 ? tr("None") : tr("%L1 ms").arg(amountMs), this, [this, amountMs] {
            for (const model::NodeId& node : std::vector(ring_->selection())) {
                perform("delay", {{node}, std::chrono::milliseconds(amountMs)});
            }
        });
    }
    return row({pings_, hint_, split_, cut_, delay_, heal_}, 8);
}

void NetworkView::fillCutMenu(QMenu* menu) {
    menu->clear();
    const model::Node* first = state_.player.snapshot()->find(ring_->selection().front());
    const model::Node* second = state_.player.snapshot()->find(ring_->selection().back());
    const auto add = [&](const QString& title, const char* action, const model::Node* from, const model::Node* to) {
        menu->addAction(title.arg(from->name, to->name), this,
                        [this, action, ends = std::vector{from->id, to->id}] { perform(action, {ends}); });
    };
    add(tr("Both ways, %1 ↔ %2"), "cut", first, second);
    add(tr("Only %1 → %2"), "cut-one-way", first, second);
    add(tr("Only %1 → %2"), "cut-one-way", second, first);
}

void NetworkView::perform(std::string_view action, const lab::Operands& operands) {
    state_.labActions.perform(action, operands);
    ring_->clearSelection();
}

void NetworkView::showParts(bool isProjected, bool showsControls) {
    matrix_->setVisible(!isProjected);
    election_->setVisible(!isProjected);
    faultBar_->setVisible(showsControls);
}

void NetworkView::present(std::optional<model::NodeId> observer) {
    matrix_->present(state_.player.snapshot(), observer);
    election_->present(*state_.player.snapshot(), state_.player.history(),
                       state_.player.recording().provenance.isTapped);
    updateControls();
}

void NetworkView::updateControls() {
    lab::Lab* lab = state_.source.lab();
    const bool canFault = lab && lab->supervisor().isTapped();
    const bool isLive = canFault && state_.player.mode() == state::Player::Mode::Live;
    const std::size_t selected = ring_->selection().size();
    split_->setText(selected > 1 ? tr("Split off") : tr("Isolate"));
    split_->setEnabled(canFault && selected > 0 && selected < state_.player.snapshot()->nodes.size());
    cut_->setEnabled(canFault && selected == 2);
    delay_->setEnabled(canFault && selected > 0);
    heal_->setEnabled(canFault && std::ranges::any_of(lab->snapshot()->nodes, &model::Node::canBeHealed));
    pings_->setEnabled(isLive);
    hint_->setCaption(hint());
    const auto recentPings = [this] {
        return state_.source.lab() ? state_.source.lab()->bus().recentPings() : model::Events();
    };
    ring_->setPings(isLive && state_.player.showsPresent() && pings_->isChecked() ? recentPings
                                                                                  : std::function<model::Events()>());
}

QString NetworkView::hint() const {
    if (!state_.player.recording().provenance.isTapped) {
        return tr("Messages and network faults are available only in labs of up to 30 nodes, where slotlab relays the "
                  "cluster bus.");
    }
    if (!state_.source.lab() || state_.player.mode() != state::Player::Mode::Live) {
        return tr("Click a message to see it decoded.");
    }
    const auto [frames, bytes] = state_.source.lab()->bus().heartbeat();
    return tr("Heartbeats: %1 a second, %2/s. Click nodes to choose a fault for them, or a message to decode it.")
        .arg(model::formatCount(frames), model::formatBytes(bytes));
}

} // namespace ui
