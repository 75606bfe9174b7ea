#include "model/families/memory.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace model {
namespace {

using enum EngineFamily;

constexpr std::uint64_t dictEntryBytes = 24;
/// The default of hash-, set- and zset-max-listpack-value.
constexpr std::uint64_t maxPackedElementBytes = 64;
constexpr std::uint64_t listpackFrameBytes = 7;
constexpr double mebibyte = 1 << 20;

struct Engine {
    /// A cluster node that has answered a few commands.
    double idleBytes;
    /// The record of another node, and the buffers of two links to it.
    double peerBytes;
    double backlogBytes;
    /// The header of a slot's own table of keys, and of expiries. With none, all slots share one table.
    double slotTableBytes;
    double slotExpiryTableBytes;
    /// What lets a node with a shared table list the keys of a slot: a radix tree, or two links in each entry.
    double slotTreeBytesPerKey;
    std::uint64_t slotLinkBytes;
    std::uint64_t maxPackedSetMembers;
};

/// In the order of EngineFamily.
constexpr auto engines = std::to_array<Engine>({
    {1'530'000, 15'000, mebibyte, 0, 0, 40, 0, 0},
    {1'740'000, 9'000, mebibyte, 0, 0, 0, 16, 0},
    {1'800'000, 5'400, mebibyte, 0, 0, 0, 16, 128},
    {2'370'000, 5'400, mebibyte, 64, 64, 0, 0, 128},
    {2'050'000, 5'400, mebibyte, 2560, 64, 0, 0, 128}, // each slot in use has histograms of its keys' sizes
    {2'410'000, 5'400, mebibyte, 96, 64, 0, 0, 128},
    {2'870'000, 5'400, 10 * mebibyte, 96, 96, 0, 0, 128},
});

const Engine& costsOf(EngineFamily family) {
    return engines[static_cast<std::size_t>(family)];
}

double toDouble(std::uint64_t count) {
    return static_cast<double>(count);
}

KeyCost operator+(KeyCost left, KeyCost right) {
    return {left.usageBytes + right.usageBytes, left.memoryBytes + right.memoryBytes};
}

KeyCost operator*(std::uint64_t count, KeyCost cost) {
    return {toDouble(count) * cost.usageBytes, toDouble(count) * cost.memoryBytes};
}

KeyCost exactly(std::uint64_t bytes) {
    return {toDouble(bytes), toDouble(bytes)};
}

KeyCost unreported(double bytes) {
    return {0, bytes};
}

/// One allocation, of which MEMORY USAGE may leave out the slack.
KeyCost block(EngineFamily family, std::uint64_t reportedBytes) {
    return {toDouble(reportedBytes), reportedBytes == 0 ? 0 : toDouble(allocatedBytes(family, reportedBytes))};
}

/// What the entries of a table take beyond its buckets.
double chainBytes(EngineFamily family, std::uint64_t count) {
    if (family == Valkey9 || count == 0) {
        return 0;
    }
    if (family != Redis8) {
        return toDouble(count * allocatedBytes(family, dictEntryBytes));
    }
    // Redis 8 points a bucket straight at its last item, and only the others need a link.
    constexpr double linkBytes = 16;
    const double buckets = settledBucketBytes(family, count) / sizeof(std::uint64_t);
    const double bucketsInUse = buckets * (1 - std::pow(1 - 1 / buckets, toDouble(count)));
    return linkBytes * (toDouble(count) - bucketsInUse);
}

/// MEMORY USAGE charges each element of a table for a plain entry, whatever it really has.
KeyCost chainCorrection(EngineFamily family, std::uint64_t count) {
    return unreported(chainBytes(family, count) - (family == Valkey9 ? 0 : toDouble(count * dictEntryBytes)));
}

/// The same correction for a key's own entry in the keyspace.
KeyCost keyEntryCorrection(EngineFamily family) {
    // These report the entry with the key, and it is counted with the table of its slot.
    if (family == Redis74 || family == Redis80) {
        return unreported(-toDouble(dictEntryBytes));
    }
    const std::uint64_t linkBytes = costsOf(family).slotLinkBytes;
    // Redis 7.2 reports the size of its table's metadata, one pointer, in place of the entry's.
    const std::uint64_t reportedBytes = family == Redis72 ? sizeof(std::uint64_t) : linkBytes;
    return {toDouble(reportedBytes), toDouble(allocatedBytes(family, dictEntryBytes + linkBytes) - dictEntryBytes)};
}

std::uint64_t listpackHeaderBytes(std::uint64_t textBytes) {
    if (textBytes < 1U << 6) {
        return 1;
    }
    return textBytes < 1U << 12 ? 2 : 5;
}

std::uint64_t listpackBacklenBytes(std::uint64_t entryBytes) {
    if (entryBytes < 1U << 7) {
        return 1;
    }
    return entryBytes < 1U << 14 ? 2 : 3;
}

/// A listpack puts the length before the text, and the whole size after it. A ziplist comes to about the same.
std::uint64_t packedElementBytes(std::uint64_t textBytes) {
    const std::uint64_t size = listpackHeaderBytes(textBytes) + textBytes;
    return size + listpackBacklenBytes(size);
}

bool storesIntegers(const KeyForm& form) {
    return form.holdsIntegers && form.valueBytes <= maxIntegerDigits;
}

std::uint64_t packedValueBytes(const KeyForm& form) {
    // By the number of digits. A listpack has integers of 7, 13, 16, 24, 32 and 64 bits, each with a size after it.
    constexpr auto integerBytes = std::to_array<std::uint64_t>({2, 2, 2, 3, 4, 5, 5, 5, 6, 6, 10});
    return storesIntegers(form) ? integerBytes.at(std::min<std::size_t>(form.valueBytes, integerBytes.size() - 1))
                                : packedElementBytes(form.valueBytes);
}

KeyCost listpack(EngineFamily family, std::uint64_t elementBytes) {
    return block(family, packedBytes(family, listpackFrameBytes + elementBytes));
}

bool isIntset(const KeyForm& form) {
    // The default of set-max-intset-entries.
    constexpr std::uint64_t maxMembers = 512;
    return form.type == ValueType::Set && storesIntegers(form) && form.elements <= maxMembers;
}

/// Whether a hash, a set or a sorted set is one listpack.
bool isPacked(EngineFamily family, const KeyForm& form) {
    // The defaults of hash- and zset-max-listpack-entries.
    constexpr std::uint64_t maxFields = 512;
    constexpr std::uint64_t maxScoredMembers = 128;
    if (std::max(form.valueBytes, form.longestElementBytes) > maxPackedElementBytes) {
        return false;
    }
    return (form.type == ValueType::Hash && form.elements <= maxFields) ||
           (form.type == ValueType::Set && form.elements <= costsOf(family).maxPackedSetMembers) ||
           (form.type == ValueType::SortedSet && form.elements <= maxScoredMembers);
}

/// Adds up `ofElement(valueBytes)` over the longest element and the others, which share the remaining bytes.
KeyCost sumOverElements(const KeyForm& form, const auto& ofElement) {
    const std::uint64_t longest = std::max(form.valueBytes, form.longestElementBytes);
    const std::uint64_t others = form.elements - 1;
    const double rest = std::max(0.0, toDouble(form.elements) * toDouble(form.valueBytes) - toDouble(longest));
    const auto each = static_cast<std::uint64_t>(rest / toDouble(std::max<std::uint64_t>(others, 1)));
    const std::uint64_t longer =
        std::min(others, static_cast<std::uint64_t>(std::max(0.0, rest - toDouble(each) * toDouble(others))));
    return ofElement(longest) + longer * ofElement(each + 1) + (others - longer) * ofElement(each);
}

/// Adds up `ofField(nameBytes)` over field:0, field:1 and so on.
template <typename Sum>
Sum sumOverFields(std::uint64_t count, const auto& ofField) {
    Sum sum{};
    std::uint64_t nameBytes = sizeof("field:");
    for (std::uint64_t done = 0; done < count; ++nameBytes) {
        const std::uint64_t end = done > count / 10 ? count : std::min(count, std::max<std::uint64_t>(10, 10 * done));
        sum = sum + (end - done) * ofField(nameBytes);
        done = end;
    }
    return sum;
}

KeyCost stringValue(EngineFamily family, const KeyForm& form) {
    if (storesIntegers(form)) {
        return {};
    }
    const std::uint64_t bytes = stringKeyBytes(family, form.key, form.valueBytes) - keyBytes(family, form.key);
    return family == Redis6 || family == Redis8 ? block(family, bytes) : exactly(bytes);
}

KeyCost hashValue(EngineFamily family, const KeyForm& form) {
    if (isPacked(family, form)) {
        return listpack(family, sumOverFields<std::uint64_t>(form.elements, packedElementBytes) +
                                    form.elements * packedValueBytes(form));
    }
    const auto field = [&](std::uint64_t nameBytes, std::uint64_t valueBytes) -> KeyCost {
        const std::uint64_t bytes = hashFieldBytes(family, nameBytes, valueBytes, false);
        // Redis 8 lays a field out as Valkey does, but does not report the slack.
        return {toDouble(bytes),
                toDouble(family == Redis8 ? dictEntryBytes + hashFieldBytes(Valkey9, nameBytes, valueBytes, false)
                                          : bytes)};
    };
    const auto meanField = [&](std::uint64_t valueBytes) -> KeyCost {
        const auto all = sumOverFields<KeyCost>(form.elements,
                                                [&](std::uint64_t nameBytes) { return field(nameBytes, valueBytes); });
        return {all.usageBytes / toDouble(form.elements), all.memoryBytes / toDouble(form.elements)};
    };
    return exactly(tableBytes(family, form.elements)) + sumOverElements(form, meanField) +
           chainCorrection(family, form.elements);
}

KeyCost listValue(EngineFamily family, const KeyForm& form) {
    // By default a quicklist node holds 8 kB. The server adds an item if it fits with an estimated 8 bytes of framing.
    constexpr std::uint64_t roomBytes = 8192 - listpackFrameBytes - 8;
    const std::uint64_t itemBytes = packedValueBytes(form);
    const std::uint64_t perNode = 1 + (roomBytes - std::min(roomBytes, form.valueBytes)) / itemBytes;
    const std::uint64_t fullNodes = form.elements / perNode;
    const std::uint64_t rest = form.elements % perNode;
    return exactly(listBytes(family, fullNodes + (rest > 0 ? 1 : 0))) +
           fullNodes * listpack(family, perNode * itemBytes) +
           (rest > 0 ? listpack(family, rest * itemBytes) : KeyCost());
}

KeyCost setValue(EngineFamily family, const KeyForm& form) {
    if (isIntset(form)) {
        // Every member takes the width of the largest: 16, 32 or 64 bits.
        constexpr std::uint64_t headerBytes = 8;
        const std::uint64_t wideBytes = form.valueBytes <= 9 ? 4 : 8;
        return block(family, packedBytes(family, headerBytes + form.elements * (form.valueBytes <= 4 ? 2 : wideBytes)));
    }
    if (isPacked(family, form)) {
        return listpack(family, form.elements * packedValueBytes(form));
    }
    const std::uint64_t entryBytes = family == Valkey9 ? 0 : dictEntryBytes;
    const auto member = [&](std::uint64_t bytes) {
        return exactly(entryBytes) + block(family, setMemberBytes(family, bytes) - entryBytes);
    };
    // Redis 7.2 to 8.0 already chain the entries of sets as Redis 8.2 chains those of all tables.
    const EngineFamily chaining = family == Redis72 || family == Redis74 || family == Redis80 ? Redis8 : family;
    return exactly(tableBytes(family, form.elements)) + sumOverElements(form, member) +
           chainCorrection(chaining, form.elements);
}

KeyCost sortedSetValue(EngineFamily family, const KeyForm& form) {
    constexpr std::uint64_t packedScoreBytes = 5;
    if (isPacked(family, form)) {
        return listpack(family, form.elements * (packedValueBytes(form) + packedScoreBytes));
    }
    const auto member = [family](std::uint64_t bytes) { return exactly(sortedSetMemberBytes(family, bytes)); };
    return exactly(sortedSetBytes(family, form.elements)) + sumOverElements(form, member) +
           chainCorrection(family, form.elements);
}

KeyCost streamValue(EngineFamily family, const KeyForm& form) {
    // The defaults of stream-node-max-bytes and stream-node-max-entries.
    constexpr std::uint64_t nodeBytes = 4096;
    constexpr std::uint64_t maxEntriesPerNode = 100;
    // A node opens with three counts, the field's name and an end mark. An entry has flags, an id and a count.
    constexpr std::uint64_t openingBytes = 15;
    constexpr std::uint64_t entryFrameBytes = 8;
    constexpr std::uint64_t roomBytes = nodeBytes - listpackFrameBytes - openingBytes - sizeof("field");
    const std::uint64_t entryBytes = entryFrameBytes + packedValueBytes(form);
    const std::uint64_t perNode =
        std::min(maxEntriesPerNode, 1 + (roomBytes - std::min(roomBytes, form.valueBytes)) / entryBytes);
    const std::uint64_t closedNodes = (form.elements - 1) / perNode;
    const std::uint64_t lastBytes =
        listpackFrameBytes + openingBytes + (form.elements - closedNodes * perNode) * entryBytes;
    // XADD reserves a whole node at once, whether or not MEMORY USAGE says so.
    const KeyCost last{toDouble(lastStreamNodeBytes(family, lastBytes)),
                       toDouble(allocatedBytes(family, std::max(lastBytes, nodeBytes)))};
    // Each id has a leaf and a compressed node above it. Valkey's figure is the one that matches the real size of the
    // tree.
    const IdTree tree{closedNodes + 1, 2 * (closedNodes + 1)};
    const KeyCost index{toDouble(streamBytes(family, tree)),
                        toDouble(streamBytes(family == Redis8 ? Redis8 : Valkey9, tree))};
    return index + closedNodes * listpack(family, openingBytes + perNode * entryBytes) + last;
}

/// In the order of ValueType.
constexpr std::array valueCosts{stringValue, hashValue, listValue, setValue, sortedSetValue, streamValue};

std::uint64_t wholeCount(double count) {
    constexpr double maxKeys = 1e18;
    return static_cast<std::uint64_t>(std::llround(std::clamp(count, 0.0, maxKeys)));
}

double slotTableBytes(EngineFamily family, double headerBytes, std::uint64_t keys) {
    return keys == 0 ? 0 : headerBytes + settledBucketBytes(family, keys) + chainBytes(family, keys);
}

/// Tables grow by doubling, so the mean table size is not that of the mean slot. Keys per slot follow a Poisson
/// distribution.
double meanSlotTableBytes(EngineFamily family, double headerBytes, double meanKeys) {
    // Five terms to a standard deviation. A forecast asks for each node in each month, so more would slow its sliders.
    constexpr double maxTerms = 40;
    const double reach = 4 * std::sqrt(meanKeys) + 4;
    const std::uint64_t stride = 1 + wholeCount(2 * reach / maxTerms);
    double bytes = 0;
    double weights = 0;
    double logWeight = 0;
    for (std::uint64_t keys = wholeCount(meanKeys - reach); keys <= wholeCount(meanKeys + reach); keys += stride) {
        const double weight = std::exp(logWeight);
        bytes += weight * slotTableBytes(family, headerBytes, keys);
        weights += weight;
        logWeight += toDouble(stride) * std::log(meanKeys / (toDouble(keys) + toDouble(stride + 1) / 2));
    }
    return bytes / weights;
}

/// The mean of the Poisson distribution whose slots in use hold so many keys each.
double meanWithEmptySlots(double keysPerSlotInUse) {
    constexpr int refinements = 200;
    double mean = keysPerSlotInUse;
    for (int done = 0; done < refinements; ++done) {
        const double before = std::exchange(mean, keysPerSlotInUse * -std::expm1(-mean));
        if (before - mean < mean * 1e-6) {
            break;
        }
    }
    return mean;
}

/// The tables, one to a slot, that hold this share of the keys.
double slotTablesBytes(EngineFamily family, double headerBytes, const PrimaryContents& contents, double share) {
    const double fullest = std::clamp(contents.keysInFullestSlot, 0.0, contents.keys);
    const double others = contents.keys - fullest;
    const double bytes = slotTableBytes(family, headerBytes, wholeCount(share * fullest));
    if (others < 1) {
        return bytes;
    }
    const double otherSlots = std::clamp(contents.slotsInUse - (fullest > 0 ? 1 : 0), 1.0, others);
    const double mean = meanWithEmptySlots(others / otherSlots);
    return bytes + others / mean * meanSlotTableBytes(family, headerBytes, share * mean);
}

double keyTablesBytes(EngineFamily family, const PrimaryContents& contents) {
    if (contents.keys <= 0) {
        return 0;
    }
    const Engine& engine = costsOf(family);
    const double expiring = std::clamp(contents.expiringKeys, 0.0, contents.keys);
    if (engine.slotTableBytes > 0) {
        return slotTablesBytes(family, engine.slotTableBytes, contents, 1) +
               slotTablesBytes(family, engine.slotExpiryTableBytes, contents, expiring / contents.keys);
    }
    // The entries of the keys are in their own cost.
    return settledBucketBytes(family, wholeCount(contents.keys)) + contents.keys * engine.slotTreeBytesPerKey +
           slotTableBytes(family, 0, wholeCount(expiring));
}

/// The form with one figure changed, up to `largest`, so that its MEMORY USAGE comes nearest to this one.
KeyForm solveFor(std::uint64_t KeyForm::* sought, KeyForm form, EngineFamily family, double usageBytes,
                 std::uint64_t largest = 512'000'000) {
    std::uint64_t& unknown = form.*sought;
    const auto usageAt = [&](std::uint64_t figure) {
        unknown = figure;
        return costOf(family, form).usageBytes;
    };
    const auto firstToReach = [&](double bytes) {
        std::uint64_t low = 1;
        for (std::uint64_t high = largest; low < high;) {
            const std::uint64_t middle = (low + high) / 2;
            if (usageAt(middle) < bytes) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    };
    const std::uint64_t first = firstToReach(usageBytes);
    const double above = usageAt(first);
    const double below = usageAt(std::max<std::uint64_t>(first - 1, 1));
    const double nearest = usageBytes - below < above - usageBytes ? below : above;
    // A whole range of figures gives the same size class. Its middle errs least on an engine with other classes.
    const std::uint64_t low = firstToReach(nearest);
    const std::uint64_t end = firstToReach(nearest + 1);
    unknown = std::max(low, (low + end - 1) / 2);
    return form;
}

} // namespace

KeyCost costOf(EngineFamily family, const KeyForm& form) {
    // A collection does not exist without an element.
    KeyForm existing = form;
    existing.elements = std::max<std::uint64_t>(form.elements, 1);
    return exactly(keyBytes(family, form.key)) + keyEntryCorrection(family) +
           valueCosts[static_cast<std::size_t>(form.type)](family, existing);
}

KeyCost costOfMeasured(EngineFamily family, double usageBytes) {
    const KeyCost entry = keyEntryCorrection(family);
    return {usageBytes, usageBytes + entry.memoryBytes - entry.usageBytes};
}

KeyCost costOfMeasured(EngineFamily family, const KeyForm& form, double usageBytes) {
    const KeyCost key = exactly(keyBytes(family, form.key)) + keyEntryCorrection(family);
    const double valueBytes = std::max(0.0, usageBytes - key.usageBytes);
    const KeyCost modelled = costOf(family, form);
    const double modelledValueBytes = modelled.usageBytes - key.usageBytes;
    double unreportedBytes = 0;
    if (isPacked(family, form) && packedBytes(family, listpackFrameBytes) == listpackFrameBytes) {
        // The engine reports a listpack without its slack, which follows from the exact size.
        unreportedBytes = toDouble(allocatedBytes(family, wholeCount(valueBytes))) - valueBytes;
    } else if (modelledValueBytes > 0) {
        unreportedBytes = valueBytes * ((modelled.memoryBytes - key.memoryBytes) / modelledValueBytes - 1);
    }
    return costOfMeasured(family, usageBytes) + unreported(unreportedBytes);
}

KeyForm formOfMeasured(EngineFamily family, ValueType type, KeyShape key, double usageBytes,
                       const CollectionLayout& layout) {
    using enum CollectionLayout::Encoding;
    KeyForm form{type, key, assumedElementBytes};
    if (type == ValueType::String) {
        return solveFor(&KeyForm::valueBytes, form, family, usageBytes);
    }
    form.holdsIntegers = layout.encoding == Integers;
    if (!layout.elements) {
        form.valueBytes = form.holdsIntegers ? maxIntegerDigits / 2 : form.valueBytes;
        form = solveFor(&KeyForm::elements, form, family, usageBytes);
        if (layout.encoding != Table || !isPacked(family, form)) {
            return form;
        }
        form.valueBytes = maxPackedElementBytes;
        form.longestElementBytes = maxPackedElementBytes + 1;
        return solveFor(&KeyForm::elements, form, family, usageBytes);
    }
    form.elements = std::min<std::uint64_t>(*layout.elements, 1'000'000'000);
    if (form.holdsIntegers || (layout.encoding == Packed && isPacked(family, form))) {
        return solveFor(&KeyForm::valueBytes, form, family, usageBytes,
                        form.holdsIntegers ? maxIntegerDigits : maxPackedElementBytes);
    }
    form.longestElementBytes = layout.encoding == Table && isPacked(family, form) ? maxPackedElementBytes + 1 : 0;
    form = solveFor(&KeyForm::valueBytes, form, family, usageBytes);
    form.longestElementBytes = form.valueBytes < form.longestElementBytes ? form.longestElementBytes : 0;
    return form;
}

double overheadBytes(EngineFamily family, const PrimaryContents& contents) {
    constexpr double replicaClientBytes = 22'000;
    const Engine& engine = costsOf(family);
    const double peers = toDouble(std::max<std::size_t>(contents.nodesInCluster, 1) - 1);
    const double replication =
        contents.replicas == 0 ? 0 : engine.backlogBytes + toDouble(contents.replicas) * replicaClientBytes;
    return engine.idleBytes + peers * engine.peerBytes + replication + keyTablesBytes(family, contents);
}

} // namespace model
