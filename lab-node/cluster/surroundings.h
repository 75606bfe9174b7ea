// What the cluster protocol needs from the rest of the node. None of it does I/O: requests become the step's effects.
#pragma once

#include "wire/address.h"
#include "wire/slot.h"
#include "wire/unix_time.h"

namespace cluster {

class Surroundings {
public:
    struct Replication {
        std::int64_t offset = 0;
        bool streaming = false;
        wire::Time lastHeardFromPrimary; // `never` until a first sync with the present one
        wire::Duration pingPeriod{};
    };

    virtual ~Surroundings() = default;

    virtual wire::Time now() const = 0;
    /// A number drawn from the node's seeded generator.
    virtual std::uint64_t random() = 0;
    virtual void log(std::string line) = 0;

    virtual wire::ConnectionId dial(const wire::Address& address) = 0;
    virtual void send(wire::ConnectionId connection, std::string bytes) = 0;
    virtual void close(wire::ConnectionId connection) = 0;
    /// Written before anything of the same step is sent. A `durable` write survives a power cut.
    virtual void saveView(std::string text, bool durable) = 0;

    virtual std::size_t keyCount() const = 0;
    virtual std::size_t keyCount(wire::Slot slot) const = 0;
    virtual void dropKeys(wire::Slot slot) = 0;

    virtual Replication replication() const = 0;
    /// Replicates from `primary`, or from nobody. Naming the present one changes nothing.
    virtual void follow(const std::optional<wire::Address>& primary) = 0;
};

} // namespace cluster
