// One real frame of the cluster bus, as the tap saw it pass.
#pragma once

#include "model/topology/snapshot.h"
#include "wire/bus.h"

namespace model {

struct Frame {
    /// `bytes` must be a whole frame.
    static Frame of(std::string_view bytes, bool dropped, std::chrono::milliseconds delay);
    static bool isRoutine(std::string_view bytes);

    wire::BusType type = wire::BusType::Ping;
    wire::Epoch currentEpoch{};
    std::uint32_t sizeBytes = 0;
    bool dropped = false;
    std::chrono::milliseconds delay{};
    QByteArray packed{}; // most of a frame is a bitmap of a few runs

    bool isRoutine() const { return type == wire::BusType::Ping || type == wire::BusType::Pong; }
    /// "vote request".
    QString typeName() const;
    /// Its fields, each with a name, in words.
    std::vector<std::pair<QString, QString>> decode(const Snapshot& snapshot) const;
};

} // namespace model
