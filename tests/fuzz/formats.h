// How the fuzzer of our own file formats lays out an input: a byte that picks the format, and then the file. A snapshot
// or a recording is a CBOR array of its records, unpacked, because no mutation would get past their checksums.
#pragma once

#include <QCborArray>

namespace fuzz {

enum class Format : char {
    Snapshot,
    Recording,
    Scenario,
    Plan,
    Journal,
    Lesson,
    Lab,
    History,
    Machines,
    Result,
    /// Topologies, lists of keys and RDB files, also packed.
    Source,
    Monitor,
    Count
};

/// Where a moment of a recording has its compressed change.
inline constexpr qsizetype changeField = 2;

} // namespace fuzz
