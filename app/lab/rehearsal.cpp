#include "lab/rehearsal.h"

#include "jobs/cluster/orders.h"
#include "jobs/cluster/routing.h"
#include "lab/formation.h"
#include "model/topology/names.h"

#include <random>
#include <thread>

namespace lab {
namespace {

using namespace std::chrono_literals;
using model::Metric;
using model::Node;
using model::PerSlot;
using model::Result;
using model::Snapshot;

constexpr double mostKeys = 100'000;
constexpr double mostValueBytes = 40e6;

/// The invented key of that number in that slot.
std::string keyOf(std::size_t slot, std::uint64_t number) {
    static const std::vector<std::string> tags = [] {
        std::vector<std::string> found(wire::slotCount);
        for (std::size_t missing = wire::slotCount, next = 0; missing > 0; ++next) {
            std::string tag = 't' + std::to_string(next);
            if (std::string& entry = found[wire::slotOfHashed(tag).index()]; entry.empty()) {
                entry = std::move(tag);
                --missing;
            }
        }
        return found;
    }();
    return "key:{" + tags[slot] + "}:" + std::to_string(number);
}

struct Shape {
    PerSlot keys;
    std::vector<std::size_t> valueBytes = std::vector<std::size_t>(wire::slotCount);
    std::vector<double> reads = std::vector<double>(wire::slotCount);
};

/// Fewer keys and bytes in the same proportions. What rounding leaves of a slot's keys goes to the next.
Shape shapeOf(const Snapshot& cluster) {
    const PerSlot keys = model::figuresOf(cluster, Metric::Keys);
    const PerSlot bytes = model::figuresOf(cluster, Metric::Bytes);
    const PerSlot traffic = model::figuresOf(cluster, Metric::Traffic);
    const double keyScale = std::min(1.0, mostKeys / std::max(1.0, static_cast<double>(keys.total())));
    const double byteScale = std::min(1.0, mostValueBytes / std::max(1.0, static_cast<double>(bytes.total())));
    // A key takes about this much without its value.
    constexpr double bareBytes = 56;
    Shape shape;
    double dueKeys = 0;
    double dueBytes = 0;
    keys.forEach([&](std::size_t slot, std::uint64_t count) {
        dueKeys += static_cast<double>(count) * keyScale;
        dueBytes += static_cast<double>(bytes[slot]) * byteScale;
        // A slot that is heavy with a few big keys keeps one of them.
        const double whole = std::max(std::floor(dueKeys + 1e-6), dueBytes > mostValueBytes / 2000 ? 1.0 : 0.0);
        if (whole > 0) {
            shape.keys.add(slot, static_cast<std::uint64_t>(whole));
            shape.valueBytes[slot] =
                static_cast<std::size_t>(std::max(1.0, std::exchange(dueBytes, 0) / whole - bareBytes));
            shape.reads[slot] = traffic.total() > 0 ? static_cast<double>(traffic[slot]) + 1e-9 : whole;
            dueKeys -= whole;
        }
    });
    return shape;
}

Result<> fill(Lab& lab, const Shape& shape) {
    const model::SnapshotPtr snapshot = lab.snapshot();
    jobs::Orders orders;
    shape.keys.forEach([&](std::size_t slot, std::uint64_t count) {
        model::Commands& commands = orders[snapshot->ownerOf(model::Slot(slot))->endpoint];
        for (std::uint64_t number = 0; number < count; ++number) {
            commands.push_back({"SET", keyOf(slot, number), std::string(shape.valueBytes[slot], '.')});
        }
    });
    return jobs::order(*lab.session(), *snapshot, orders);
}

void read(Lab& lab, const Shape& shape, RehearsalOutcome& outcome, const std::stop_token& stop) {
    constexpr int readsPerTick = 40;
    const auto session = lab.session();
    std::minstd_rand random(std::random_device{}());
    std::discrete_distribution<std::size_t> slots(shape.reads.begin(), shape.reads.end());
    for (; shape.keys.total() > 0 && !stop.stop_requested(); jobs::rest(20ms, stop)) {
        const model::SnapshotPtr snapshot = lab.snapshot();
        std::vector<jobs::Letter> letters;
        for (int count = 0; count < readsPerTick; ++count) {
            const std::size_t slot = slots(random);
            if (const Node* owner = snapshot->ownerOf(model::Slot(slot))) {
                // A big value is not read whole, or the client would be most of the lab's work.
                letters.push_back(
                    {owner->endpoint, {"GETRANGE", keyOf(slot, random() % shape.keys[slot]), "0", "200"}});
            }
        }
        for (const model::Reply& reply : jobs::deliver(*session, std::move(letters), [](const auto&...) {})) {
            ++outcome.reads;
            outcome.misses += reply.failed() || reply.text.empty() ? 1 : 0;
        }
    }
}

/// The plan, between the lab's nodes.
model::Plan planFor(const Snapshot& lab, const Snapshot& cluster, const model::Plan& plan) {
    std::map<model::NodeId, model::NodeId> standIns;
    for (int family = 0; const Node* primary : cluster.primaries()) {
        standIns[primary->id] = lab.resolve(model::nodeName(family++, 1))->id;
    }
    model::Plan ours;
    for (const model::Move& move : plan) {
        ours.push_back({standIns.at(move.from), standIns.at(move.to), move.slots});
    }
    return ours;
}

} // namespace

Result<Options> optionsLike(const Snapshot& cluster) {
    constexpr int mostWithReplicas = 15;
    Options options{.hasStarterData = false};
    std::ranges::transform(cluster.primaries(), std::back_inserter(options.slots), &Node::slots);
    options.primaries = static_cast<int>(options.slots.size());
    options.replicas =
        options.primaries <= mostWithReplicas && !std::ranges::all_of(cluster.nodes, &Node::isPrimary) ? 1 : 0;
    if (options.primaries > mostLonePrimaries) {
        return model::fail(Tr::tr("A rehearsal has at most %1.").arg(model::countPrimaries(mostLonePrimaries)));
    }
    if (cluster.uncoveredSlots().any()) {
        return model::fail(
            Tr::tr("Slots are uncovered: no primary owns %1.").arg(model::formatSlots(cluster.uncoveredSlots())));
    }
    return options;
}

Result<RehearsalOutcome> rehearse(Lab& lab, client::Session& session, const Snapshot& cluster, const model::Plan& plan,
                                  const jobs::MigrationControl& control) {
    const Shape shape = shapeOf(cluster);
    RehearsalOutcome outcome{shape.keys.total()};
    TRY(fill(lab, shape));
    {
        // The reader counts into `outcome` until this block ends.
        const std::jthread reader([&](const std::stop_token& stop) { read(lab, shape, outcome, stop); });
        // The maps get to show the cluster as it is, before it changes.
        lab.watch().fresh(5s, control.stop);
        jobs::rest(control.pace.isFullSpeed() ? 0s : 1s, control.stop);
        TRY(moveSlots(lab, session, planFor(*lab.snapshot(), cluster, plan), control));
    }
    return outcome;
}

Result<> play(Lab& lab, client::Session& session, const model::Itinerary& itinerary,
              const jobs::MigrationControl& control) {
    const auto eyes = lab.session();
    auto rebased = model::rebase(itinerary, lab.look(*eyes));
    for (const model::Itinerary::Party& party : itinerary.parties) {
        if (!rebased && model::isPlanned(party.id)) {
            TRY(addPrimary(lab, session, control.stop));
            rebased = model::rebase(itinerary, lab.look(*eyes));
        }
    }
    const auto current = TRY(std::move(rebased));
    return moveSlots(lab, session, current.moves, control);
}

} // namespace lab
