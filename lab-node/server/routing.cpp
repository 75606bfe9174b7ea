#include "server/routing.h"

namespace server {
namespace {

using wire::Failure;

const Failure slotNotServed{"CLUSTERDOWN Hash slot not served"};
const Failure tryAgain{"TRYAGAIN Multiple keys request during rehashing of slot"};

Failure redirect(std::string_view kind, wire::Slot slot, const cluster::Member& to) {
    return {wire::concat(kind, " ", slot.index(), " ", to.clientAddress().text())};
}

std::size_t countMissing(Core& core, wire::Slot slot, const KeyList& keys) {
    return static_cast<std::size_t>(
        std::ranges::count_if(keys, [&](std::string_view key) { return core.findLive(slot, key) == nullptr; }));
}

/// The source of a migrating slot serves a request if it has all the keys. It answers ASK if it has none, and TRYAGAIN
/// if it has some.
wire::Result<wire::Slot> routeAtSource(Core& core, wire::Slot slot, const KeyList& keys,
                                       const cluster::Member& target) {
    const std::size_t missing = countMissing(core, slot, keys);
    if (missing == 0) {
        return slot;
    }
    return missing < keys.size() ? tryAgain : redirect("ASK", slot, target);
}

/// A key that the target lacks may still be on the source, so a request for several keys gets TRYAGAIN.
wire::Result<wire::Slot> routeAtTarget(Core& core, wire::Slot slot, const KeyList& keys) {
    const bool several = std::ranges::any_of(keys, [&keys](std::string_view key) { return key != keys[0]; });
    if (several && countMissing(core, slot, keys) > 0) {
        return tryAgain;
    }
    return slot;
}

/// Every node of the owner's shard serves a shard channel, even while the cluster is down. There is nothing to migrate,
/// so the source serves it until the slot is handed over.
wire::Result<wire::Slot> routeChannels(const cluster::View& view, wire::Slot slot, const cluster::Member& owner,
                                       bool asking) {
    if (&view.shardOf(view.myself()) == &owner || (asking && view.importingFrom.contains(slot))) {
        return slot;
    }
    return redirect("MOVED", slot, owner);
}

} // namespace

wire::Result<wire::Slot> route(Core& core, const Client& client, const RequestTraits& traits) {
    const cluster::View& view = core.cluster->view();
    const wire::Slot slot = wire::slotOf(traits.keys[0]);
    const cluster::Member* owner = view.owner(slot);
    if (owner == nullptr) {
        return slotNotServed;
    }
    if (std::any_of(traits.keys.begin() + 1, traits.keys.end(),
                    [slot](std::string_view key) { return wire::slotOf(key) != slot; })) {
        return Failure{"CROSSSLOT Keys in request don't hash to the same slot"};
    }
    if (traits.namesChannels) {
        return routeChannels(view, slot, *owner, traits.asking);
    }
    if (!core.cluster->isOk() && !core.settings.cluster.allowReadsWhenDown) {
        return clusterDown;
    }
    if (!core.cluster->isOk() && traits.writes) {
        return clusterDownForWrites;
    }
    if (owner == &view.myself()) {
        const auto target = view.migratingTo.find(slot);
        if (target == view.migratingTo.end() || traits.migrates) {
            return slot;
        }
        return routeAtSource(core, slot, traits.keys, *target->second);
    }
    if ((traits.asking || traits.migrates) && view.importingFrom.contains(slot)) {
        return traits.migrates ? slot : routeAtTarget(core, slot, traits.keys);
    }
    if (client.readsFromReplica && !traits.writes && view.myself().primary == owner->id) {
        return slot;
    }
    return redirect("MOVED", slot, *owner);
}

wire::Result<> routeWaiter(const Core& core, wire::Slot slot) {
    if (!core.cluster->isOk()) {
        return clusterDown;
    }
    // As in Redis, a client stays at the source of a migrating slot until the slot is handed over.
    const cluster::View& view = core.cluster->view();
    const cluster::Member* owner = view.owner(slot);
    if (owner == &view.myself() || view.importingFrom.contains(slot)) {
        return {};
    }
    return owner == nullptr ? slotNotServed : redirect("MOVED", slot, *owner);
}

} // namespace server
