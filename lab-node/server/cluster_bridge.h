// Gives the cluster protocol its view of the rest of the node.
#pragma once

#include "server/core.h"

namespace server {

class ClusterBridge final : public cluster::Surroundings {
public:
    explicit ClusterBridge(Core& core) : core_(core) {}

    wire::Time now() const override { return core_.now; }
    std::uint64_t random() override { return core_.random(); }
    void log(std::string line) override { core_.log(line); }

    ConnectionId dial(const wire::Address& address) override { return core_.dial(address); }
    void send(ConnectionId connection, std::string bytes) override { core_.send(connection, std::move(bytes)); }
    void close(ConnectionId connection) override { core_.close(connection); }
    void saveView(std::string text, bool durable) override { core_.effects.view = {std::move(text), durable}; }

    std::size_t keyCount() const override { return core_.keyspace.size(); }
    std::size_t keyCount(wire::Slot slot) const override { return core_.keyspace.keys(slot).size(); }

    void dropKeys(wire::Slot slot) override {
        while (keyCount(slot) > 0) {
            core_.deleteEverywhere(slot, core_.keyspace.keys(slot).pick(core_.random));
        }
    }

    Replication replication() const override {
        const Upstream& upstream = core_.upstream;
        return {core_.history.offset, upstream.phase() == Upstream::Phase::Streaming,
                std::max(upstream.heardAt(), upstream.lostAt()), core_.settings.replicaPingPeriod};
    }

    void follow(const std::optional<wire::Address>& primary) override { core_.upstream.follow(primary); }

private:
    Core& core_;
};

} // namespace server
