#include "ui/scenes/scenes.h"

#include "model/clients/request_rates.h"
#include "model/scenes/scene_words.h"
#include "ui/common/controls.h"
#include "widgets/cards/shard_grid.h"
#include "widgets/network/ring.h"
#include "widgets/scenes/activity_view.h"
#include "widgets/scenes/clients_picture.h"
#include "widgets/scenes/failover_view.h"
#include "widgets/scenes/stepped_slot_view.h"
#include "widgets/slots/legend.h"

namespace ui {
namespace {

std::optional<model::FailoverSequence> currentFailover(const state::Player& player) {
    return model::failoverAt(player.recording(), *player.snapshot(), player.time(), player.flight());
}

} // namespace

SlotsScene::SlotsScene(const state::Player& player)
    : Scene(player, new QWidget), legend_(new widgets::Legend), grid_(new widgets::ShardGrid(player)),
      stepped_(new widgets::SteppedSlotView) {
    QHBoxLayout* pictures = row({grid_, stepped_}, 8);
    pictures->setStretchFactor(grid_, 1);
    pictures->setStretchFactor(stepped_, 1);
    QVBoxLayout* layout = column(picture(), 0, 4);
    layout->addLayout(pictures, 1);
    layout->addWidget(legend_);
    legend_->hide();
    stepped_->hide();
}

void SlotsScene::present(const Input& input) {
    const auto stepped = model::steppedSlotIn(*input.snapshot, input.history);
    if (stepped) {
        stepped_->present(*stepped);
    }
    stepped_->setVisible(stepped.has_value());
    grid_->setVisible(!stepped || !isProjected());
    widgets::SourceTraits traits = input.traits;
    traits.isProjected = isProjected();
    if (!grid_->isHidden()) {
        const model::ClientSamplePtr& rates = input.history.clientRates();
        const bool showsRequests = rates && grid_->options().metric == model::Metric::Requests;
        grid_->present(showsRequests
                           ? std::make_shared<const model::Snapshot>(model::withClientRequests(*input.snapshot, *rates))
                           : input.snapshot,
                       input.history, traits);
    }
    // The controls have a legend of their own.
    legend_->setVisible(!stepped && !isAmongControls());
    legend_->present(grid_->options().metric, grid_->scale());
    setSentence(stepped || isProjected() ? model::describeSlots(*input.snapshot, input.history,
                                                                grid_->options().metric.value_or(model::Metric::Keys))
                                         : QString(),
                stepped.has_value());
}

void SlotsScene::followTime() {
    grid_->wakeAnimations();
}

NetworkScene::NetworkScene(const state::Player& player) : Scene(player, new widgets::Ring(player)) {}

widgets::Ring& NetworkScene::ring() const {
    return *static_cast<widgets::Ring*>(picture());
}

void NetworkScene::present(const Input& input) {
    ring().present(input.snapshot);
    followTime();
}

void NetworkScene::followTime() {
    ring().wake();
    setSentence(isProjected() ? model::describeNetwork(*player().snapshot(), currentFailover(player())) : QString(),
                false);
}

FailoverScene::FailoverScene(const state::Player& player) : Scene(player, new widgets::FailoverView(player)) {}

void FailoverScene::followTime() {
    auto failover = currentFailover(player());
    setSentence(model::describeFailover(*player().snapshot(), failover), true);
    static_cast<widgets::FailoverView*>(picture())->present(std::move(failover));
}

ActivityScene::ActivityScene(const state::Player& player)
    : Scene(player, new widgets::ActivityView(player.recording())) {}

widgets::ActivityView& ActivityScene::view() const {
    return *static_cast<widgets::ActivityView*>(picture());
}

void ActivityScene::present(const Input& input) {
    // A young recording fills the picture from the left, and is not stretched.
    constexpr std::chrono::seconds minSpan{15};
    const model::Recording& recording = player().recording();
    const std::pair wanted(input.history.samples().empty() ? nullptr : input.history.samples().back(), input.zoom);
    if (std::exchange(shown_, wanted) == wanted) {
        return;
    }
    std::map<int, QString> owners;
    for (const model::Node* owner : input.snapshot->voters()) {
        owners[owner->family] = owner->name;
    }
    const model::TimeRange whole{recording.begin(), std::max(recording.end(), recording.begin() + minSpan)};
    view().present(model::slotActivity(recording, input.zoom.value_or(whole), player().time()), owners);
    setSentence(model::describeActivity(view().activity(), owners), true);
}

ClientsScene::ClientsScene(const state::Player& player) : Scene(player, new widgets::ClientsPicture) {}

widgets::ClientsPicture& ClientsScene::lanes() const {
    return *static_cast<widgets::ClientsPicture*>(picture());
}

void ClientsScene::present(const Input& input) {
    // A young recording fills the picture from the left, and an old one scrolls.
    constexpr std::chrono::seconds minSpan{20};
    constexpr std::chrono::seconds maxSpan{45};
    const model::Recording& recording = player().recording();
    const model::Time now = player().time();
    // In a failover, snapshots come far more often than the clients are sampled.
    if (player().showsPresent() && input.zoom == shown_.second && now >= shown_.first &&
        now - shown_.first < model::ClientSample::interval / 2) {
        return;
    }
    shown_ = {now, input.zoom};
    const model::Time from = std::max(recording.begin(), now - maxSpan);
    model::Lanes shown =
        model::clientLanes(recording, input.zoom.value_or(model::TimeRange{from, std::max(now, from + minSpan)}), now);
    setSentence(shown.sentence, true);
    const auto running = std::ranges::find_if(input.snapshot->nodes, &model::Node::answers);
    QString placeholder = tr("No outside client sent a request in this time.");
    if (!recording.provenance.isTapped) {
        placeholder = tr("Clients are shown only in labs of up to 30 nodes, where slotlab relays their connections.");
    } else if (player().showsPresent() && running != input.snapshot->nodes.end()) {
        placeholder = tr("Point your own program at %1 as a cluster client, and each of its clients gets a lane here. "
                         "To try it, run: redis-cli -c -p %2 -r -1 -i 0.1 INCR visits")
                          .arg(running->endpoint.text(), QString::number(running->endpoint.port));
    }
    lanes().present(std::move(shown), placeholder);
}

Scene* makeScene(Scene::Kind kind, const state::Player& player) {
    switch (kind) {
    case Scene::Kind::Slots:
        return new SlotsScene(player);
    case Scene::Kind::Network:
        return new NetworkScene(player);
    case Scene::Kind::Failover:
        return new FailoverScene(player);
    case Scene::Kind::Clients:
        return new ClientsScene(player);
    case Scene::Kind::Activity:
        break;
    }
    return new ActivityScene(player);
}

} // namespace ui
