#include "rdb/values.h"

#include "rdb/array.h"
#include "rdb/module.h"
#include "rdb/stream.h"

#include <array>

namespace rdb {
namespace {

using model::EngineFamily;

constexpr std::uint8_t stringCode = 0;
constexpr std::uint8_t moduleCode = 7;
constexpr std::size_t timeBytes = 8;

std::uint64_t weighStringKey(Input& in, EngineFamily family, model::KeyShape key) {
    // The file has a form for integers of 32 bits, but the server keeps those of 64 bits as numbers too.
    constexpr std::uint64_t longestInteger = 20;
    using enum wire::RdbStringHead::Form;
    const wire::RdbStringHead head = in.stringHead();
    const bool isInteger = head.form == Integer || (head.form == Plain && head.storedBytes <= longestInteger &&
                                                    wire::parseInteger(in.peek(head.storedBytes)));
    in.skip(head.storedBytes);
    return isInteger ? model::keyBytes(family, key) : model::stringKeyBytes(family, key, head.textBytes);
}

std::uint64_t weighPacked(Input& in, EngineFamily family) {
    return model::packedBytes(family, in.skipString());
}

std::uint64_t weighListNode(Input& in, EngineFamily family) {
    const wire::RdbListNode container{in.length()};
    if (container != wire::RdbListNode::Plain && container != wire::RdbListNode::Packed) {
        in.failAsDamaged(Tr::tr("a list has an unknown kind of node"));
    }
    return weighPacked(in, family);
}

std::uint64_t weighSetMember(Input& in, EngineFamily family) {
    return model::setMemberBytes(family, in.skipString());
}

std::uint64_t weighScoredMember(Input& in, EngineFamily family) {
    const std::uint64_t memberBytes = in.skipString();
    in.skip(sizeof(double));
    return model::sortedSetMemberBytes(family, memberBytes);
}

std::uint64_t weighMemberWithTextScore(Input& in, EngineFamily family) {
    // The highest sizes stand for NaN and the infinities, which have no text.
    constexpr std::uint8_t longestScore = 252;
    const std::uint64_t memberBytes = in.skipString();
    const std::uint8_t scoreBytes = in.byte();
    in.skip(scoreBytes <= longestScore ? scoreBytes : 0);
    return model::sortedSetMemberBytes(family, memberBytes);
}

template <auto WeighContainer, auto WeighPart>
std::uint64_t weighCounted(Input& in, EngineFamily family) {
    std::uint64_t bytes = 0;
    const std::uint64_t count = in.forEach([&] { bytes += WeighPart(in, family); });
    return bytes + WeighContainer(family, count);
}

/// Redis writes a length before the field, which is zero for none. Valkey writes a time after the value, or -1.
enum class FieldExpiry { None, Before, After };

template <FieldExpiry Expiry>
std::uint64_t weighHash(Input& in, EngineFamily family) {
    std::uint64_t bytes = 0;
    std::uint64_t expiringCount = 0;
    const std::uint64_t count = in.forEach([&] {
        bool expires = Expiry == FieldExpiry::Before && in.length() != 0;
        const std::uint64_t fieldBytes = in.skipString();
        const std::uint64_t valueBytes = in.skipString();
        if constexpr (Expiry == FieldExpiry::After) {
            expires = in.littleEndian(timeBytes) != -1;
        }
        expiringCount += expires ? 1 : 0;
        bytes += model::hashFieldBytes(family, fieldBytes, valueBytes, expires);
    });
    return bytes + model::tableBytes(family, count) + model::fieldExpiryBytes(family, expiringCount);
}

std::uint64_t weighPackedHashWithExpiry(Input& in, EngineFamily family) {
    return weighPacked(in, family) + model::packedFieldExpiryBytes;
}

template <auto Weigh>
std::uint64_t afterEarliestExpiry(Input& in, EngineFamily family) {
    in.skip(timeBytes);
    return Weigh(in, family);
}

template <StreamFormat Format>
std::uint64_t weighStreamOf(Input& in, EngineFamily family) {
    return weighStream(in, family, Format);
}

constexpr auto encodings = std::to_array<Encoding>({
    {stringCode, "string", nullptr},
    {1, "list", weighCounted<model::listBytes, weighPacked>},
    {2, "set", weighCounted<model::tableBytes, weighSetMember>},
    {3, "zset", weighCounted<model::sortedSetBytes, weighMemberWithTextScore>},
    {4, "hash", weighHash<FieldExpiry::None>},
    {5, "zset", weighCounted<model::sortedSetBytes, weighScoredMember>},
    {moduleCode, {}, nullptr},
    {9, "hash", weighPacked},
    {10, "list", weighPacked},
    {11, "set", weighPacked},
    {12, "zset", weighPacked},
    {13, "hash", weighPacked},
    {14, "list", weighCounted<model::listBytes, weighPacked>},
    {15, "stream", weighStreamOf<StreamFormat::First>},
    {16, "hash", weighPacked},
    {17, "zset", weighPacked},
    {18, "list", weighCounted<model::listBytes, weighListNode>},
    {19, "stream", weighStreamOf<StreamFormat::WithCounters>},
    {20, "set", weighPacked},
    {21, "stream", weighStreamOf<StreamFormat::WithActiveTimes>},
    {22, "hash", weighHash<FieldExpiry::After>, Dialect::Valkey},
    {22, "hash", weighHash<FieldExpiry::Before>, Dialect::Redis},
    {23, "hash", weighPackedHashWithExpiry, Dialect::Redis},
    {24, "hash", afterEarliestExpiry<weighHash<FieldExpiry::Before>>, Dialect::Redis},
    {25, "hash", afterEarliestExpiry<weighPackedHashWithExpiry>, Dialect::Redis},
    {26, "stream", weighStreamOf<StreamFormat::WithProducers>, Dialect::Redis},
    {27, "stream", weighStreamOf<StreamFormat::WithReleasedEntries>, Dialect::Redis},
    {28, "array", [](Input& in, EngineFamily) { return weighArray(in); }, Dialect::Redis},
});

} // namespace

const Encoding* findEncoding(std::uint8_t code, Dialect dialect) {
    const auto* found = std::ranges::find_if(encodings, [=](const Encoding& encoding) {
        return encoding.code == code && encoding.onlyIn.value_or(dialect) == dialect;
    });
    return found == encodings.end() ? nullptr : found;
}

Value readValue(Input& in, const Encoding& encoding, EngineFamily family, model::KeyShape key) {
    if (encoding.code == stringCode) {
        return {std::string(encoding.type), weighStringKey(in, family, key)};
    }
    if (encoding.code == moduleCode) {
        std::string type = moduleTypeName(in.length());
        const std::uint64_t bytes = weighModuleData(in, type);
        return {std::move(type), model::keyBytes(family, key) + bytes};
    }
    return {std::string(encoding.type), model::keyBytes(family, key) + encoding.weigh(in, family)};
}

} // namespace rdb
