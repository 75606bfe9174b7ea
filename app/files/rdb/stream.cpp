#include "files/rdb/stream.h"

#include <array>
#include <bit>

namespace rdb {
namespace {

using model::EngineFamily;

constexpr std::size_t idBytes = 16;
constexpr int lengthsInId = 2;
constexpr std::size_t timestampBytes = 8;

/// Counts the nodes of the radix tree that ids in ascending order would make, without making it. The tree has a node
/// for each id, each fork, and each run of bytes between them.
class TreeCounter {
public:
    void add(std::string_view id) {
        if (id.size() != idBytes) {
            return;
        }
        const auto depth = static_cast<std::size_t>(std::ranges::mismatch(id, previous_).in1 - id.begin());
        if (idCount_ > 0 && depth < idBytes) {
            const std::size_t child = closeForksFrom(depth + 1);
            nodeCount_ += child > depth + 1 ? 1 : 0;
            nodeCount_ += (openForks_ >> depth & 1) == 0 ? 1 : 0;
            openForks_ |= 1U << depth;
        }
        std::ranges::copy(id, previous_.begin());
        ++idCount_;
        ++nodeCount_;
    }

    model::IdTree finish() {
        if (idCount_ == 0) {
            return {};
        }
        const std::size_t top = closeForksFrom(0);
        return {idCount_, nodeCount_ + (top > 0 ? 1 : 0)};
    }

private:
    /// Counts the runs below the forks that can get no more children, and gives the depth of the highest node closed.
    std::size_t closeForksFrom(std::size_t depth) {
        std::size_t child = idBytes;
        while (openForks_ >> depth != 0) {
            const std::size_t fork = static_cast<std::size_t>(std::bit_width(openForks_)) - 1;
            nodeCount_ += child > fork + 1 ? 1 : 0;
            openForks_ ^= 1U << fork;
            child = fork;
        }
        return child;
    }

    std::array<char, idBytes> previous_{};
    unsigned openForks_ = 0; // a bit for each depth at which the path to the previous id forks
    std::uint64_t idCount_ = 0;
    std::uint64_t nodeCount_ = 0;
};

std::uint64_t estimateEntries(Input& in, EngineFamily family) {
    TreeCounter tree;
    std::string firstId;
    std::uint64_t bytes = 0;
    std::uint64_t lastNodeBytes = 0;
    const std::uint64_t nodeCount = in.forEach([&] {
        in.readName(firstId);
        if (firstId.size() != idBytes) {
            in.failAsDamaged(Tr::tr("a stream has a malformed id"));
        }
        tree.add(firstId);
        lastNodeBytes = in.skipString();
        bytes += model::packedBytes(family, lastNodeBytes);
    });
    if (nodeCount > 0) {
        bytes += model::lastStreamNodeBytes(family, lastNodeBytes) - model::packedBytes(family, lastNodeBytes);
    }
    return bytes + model::streamBytes(family, tree.finish());
}

std::uint64_t estimateConsumer(Input& in, EngineFamily family, StreamFormat format) {
    const std::uint64_t nameBytes = in.skipString();
    in.skip(format >= StreamFormat::WithActiveTimes ? 2 * timestampBytes : timestampBytes);
    TreeCounter pending;
    in.forEach([&] { pending.add(in.take(idBytes)); });
    return model::streamConsumerBytes(family, nameBytes, pending.finish());
}

std::uint64_t estimateGroup(Input& in, EngineFamily family, StreamFormat format) {
    in.skipString();
    // The last id delivered, and the count of entries read.
    in.skipLengths(lengthsInId + (format >= StreamFormat::WithCounters ? 1 : 0));
    TreeCounter pending;
    in.forEach([&] {
        pending.add(in.take(idBytes));
        // When it was delivered, and how often.
        in.skip(timestampBytes);
        in.length();
    });
    std::uint64_t bytes = model::streamGroupBytes(family, pending.finish());
    in.forEach([&] { bytes += estimateConsumer(in, family, format); });
    if (format >= StreamFormat::WithReleasedEntries) {
        // These are among the group's pending entries, and were counted there.
        in.forEach([&] { in.skip(idBytes); });
    }
    return bytes;
}

std::uint64_t estimateProducers(Input& in) {
    // For how long messages are remembered, and how many.
    in.skipLengths(2);
    std::uint64_t bytes = 0;
    in.forEach([&] {
        bytes += model::streamProducerRecordBytes(in.skipString());
        in.forEach([&] {
            bytes += model::streamProducerRecordBytes(in.skipString());
            in.skipLengths(lengthsInId);
        });
    });
    // The counts of messages added, and of duplicates refused.
    in.skipLengths(2);
    return bytes;
}

} // namespace

std::uint64_t estimateStream(Input& in, EngineFamily family, StreamFormat format) {
    std::uint64_t bytes = estimateEntries(in, family);
    // The count of entries, and the last id.
    in.skipLengths(1 + lengthsInId);
    if (format >= StreamFormat::WithCounters) {
        // The first id, the highest one deleted, and the count of entries ever added.
        in.skipLengths(2 * lengthsInId + 1);
    }
    in.forEach([&] { bytes += estimateGroup(in, family, format); });
    return bytes + (format >= StreamFormat::WithProducers ? estimateProducers(in) : 0);
}

} // namespace rdb
