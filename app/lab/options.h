// What a lab is asked to be.
#pragma once

#include "wire/slot.h"

#include <QString>

#include <chrono>
#include <cstdint>
#include <optional>

namespace lab {

inline constexpr int mostPrimaries = 30;
/// Where their slots are given, and they have no replicas.
inline constexpr int mostLonePrimaries = 90;
inline constexpr int mostReplicas = 2; // for each primary
inline constexpr std::chrono::milliseconds shortestNodeTimeout{500};
inline constexpr std::chrono::milliseconds longestNodeTimeout{60000};
inline constexpr std::chrono::milliseconds defaultNodeTimeout{2000};
inline constexpr int busPortOffset = 10000;
inline constexpr int highestPort = 65535 - busPortOffset;

struct Options {
    int primaries = 3;
    int replicas = 1;
    /// A path or a name on PATH. Empty means what a kept lab ran on, or else lab-node.
    QString engine{};
    std::optional<std::chrono::milliseconds> nodeTimeout{};
    std::uint16_t firstPort = 7001;
    /// Where the lab is kept. Empty means a temporary folder.
    QString folder{};
    /// A new file to record to as the lab runs, or empty.
    QString recordTo{};
    /// Discards the nodes and data of a kept lab.
    bool reset = false;
    /// Otherwise the nodes are started, and left to be introduced and given slots.
    bool isFormed = true;
    /// Whether a window that opens it as a new lab writes some keys to it.
    bool hasStarterData = true;
    /// The slots of each of the primaries. With none, they get even ranges.
    std::vector<std::vector<wire::SlotRange>> slots{};
};

} // namespace lab
