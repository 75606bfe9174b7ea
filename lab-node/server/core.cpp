#include "server/core.h"

namespace server {

Core::Core(Settings initialSettings, const Process& host, wire::Time start)
    : settings(std::move(initialSettings)), process(host), startedAt(start), random(host.seed), runId(randomId()),
      keyspace(settings.clusterEnabled), history{randomId()}, snapshots(*this, start) {
    advanceTo(start);
}

void Core::advanceTo(wire::Time time) {
    now = time;
    keyspace.setClock(static_cast<std::uint32_t>(wire::wholeSeconds(now - wire::never)));
}

std::size_t Core::usedMemoryBytes() const {
    return sizeof(Core) + keyspace.memoryBytes() + keyspace.expiries().memoryBytes();
}

std::string Core::randomId() {
    return wire::NodeId::random(random).text();
}

ConnectionId Core::dial(const wire::Address& address) {
    lastDialled_ += 2;
    effects.dials.push_back({ConnectionId{lastDialled_}, address});
    return ConnectionId{lastDialled_};
}

Client* Core::unblock(ConnectionId id) {
    const auto found = clients.find(id);
    if (found == clients.end()) {
        return nullptr;
    }
    found->second.blocked = false;
    woken.push_back(id);
    return &found->second;
}

void Core::drop(ConnectionId id) {
    if (Client* client = unblock(id)) {
        client->closing = true;
    }
}

bool Core::hasExpired(const store::Entry& entry) const {
    const auto expiry = keyspace.expiries().of(entry);
    return expiry && *expiry < now;
}

store::Entry* Core::findLive(wire::Slot slot, std::string_view key) {
    store::Entry* entry = keyspace.keys(slot).find(key);
    if (entry == nullptr || !hasExpired(*entry)) {
        return entry;
    }
    // A replica leaves the deleting to its primary, so that the two cannot disagree because their clocks do.
    if (!isReplica() && !writesArePaused()) {
        ++statistics.expiredKeys;
        deleteEverywhere(slot, *entry);
    }
    return nullptr;
}

void Core::deleteExpired() {
    constexpr int mostPerTick = 20'000;
    for (int count = 0; count < mostPerTick && !isReplica() && !writesArePaused(); ++count) {
        store::Entry* entry = keyspace.expiries().due(now);
        if (entry == nullptr) {
            break;
        }
        ++statistics.expiredKeys;
        deleteEverywhere(keyspace.slotOf(entry->name()), *entry);
    }
}

void Core::deleteEverywhere(wire::Slot slot, store::Entry& entry) {
    feed.append({"DEL", entry.name()});
    keyspace.extract(slot, entry);
    snapshots.noteChange();
}

void recycle(std::string& buffer) {
    constexpr std::size_t keptBytes = std::size_t{32} << 10;
    buffer.clear();
    if (buffer.capacity() > keptBytes) {
        buffer.shrink_to_fit();
    }
}

} // namespace server
