// Five ways to share keys among nodes, tried on the same keys: where each key goes, and what a change of nodes moves.
#pragma once

#include "model/base/table.h"

#include <array>
#include <map>
#include <span>

namespace model {

enum class Scheme { Range, Modulo, Presharding, Ring, Slots };
/// For lessons: never translated.
inline constexpr auto schemeNames =
    std::to_array<std::string_view>({"range", "modulo", "presharding", "ring", "slots"});

/// The name must be one of them, in any case.
Scheme schemeNamed(const QString& name);
/// R0, R1 and so on.
QString serverName(std::size_t node);
QString titleOf(Scheme scheme);
QString ruleOf(Scheme scheme);

using Keys = std::vector<std::string>;

/// user:1 to user:N.
Keys numberedKeys(std::size_t first, std::size_t last);
std::uint32_t crc32(std::string_view key);

/// One scheme on that many nodes, having been on `formerNodes` before.
class Partitioner {
public:
    static constexpr std::size_t mostNodes = 12;

    /// Ranges are cut so that each has as many of these keys.
    Partitioner(Scheme scheme, std::span<const std::string> keys, std::size_t formerNodes, std::size_t nodes);

    std::size_t nodeOf(std::string_view key) const;
    /// How it gets there: "CRC-32 2666930069 mod 4 → R1".
    QString explain(std::string_view key) const;
    /// The last key of each range but the last.
    const Keys& bounds() const { return bounds_; }

private:
    Scheme scheme_;
    std::size_t nodes_;
    Keys bounds_;
    Keys sortableBounds_;
    /// Of each instance or slot.
    std::vector<std::size_t> owners_;
    std::map<std::uint32_t, std::size_t> ring_;
};

struct Placement {
    Scheme scheme;
    Partitioner partitioner;
    /// For each key, its node before and after.
    std::vector<std::pair<std::uint8_t, std::uint8_t>> nodes{};
    std::vector<std::size_t> keysOnNode{};
    double movedShare = 0;
    double imbalance = 1;
    /// Of the last twentieth of the keys, the share that the busiest node gets.
    double newestShare = 0;
};

struct SchemeChange {
    std::size_t formerNodes = 0;
    std::size_t nodes = 0;
    /// So many of the last keys came after the ranges were cut.
    std::size_t laterKeys = 0;
};

struct SchemeComparison {
    std::size_t formerNodes = 0;
    std::size_t nodes = 0;
    std::vector<Placement> placements{};
};

/// There must be some keys.
SchemeComparison compareSchemes(const Keys& keys, const SchemeChange& change);

/// Only keys in the order of their making tell where the newest go.
Table schemeTable(const SchemeComparison& comparison, std::string_view key, bool areInOrder);
Table rangeTable(const SchemeComparison& comparison);

} // namespace model
