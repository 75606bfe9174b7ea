#include "files/rdb/array.h"

#include "model/survey/footprint.h"

namespace rdb {
namespace {

enum class ElementTag : std::uint64_t { String, Integer, Real, ShortString };

std::uint64_t estimateElement(Input& in) {
    switch (ElementTag{in.length()}) {
    case ElementTag::String:
    case ElementTag::ShortString:
        return model::arrayStringBytes(in.skipString());
    case ElementTag::Integer:
    case ElementTag::Real:
        in.skip(8);
        return 0;
    }
    in.failAsDamaged(Tr::tr("an array has an unknown kind of element"));
    return 0;
}

struct Slice {
    std::uint64_t firstIndex = 0;
    std::uint64_t lastIndex = 0;
    std::uint64_t count = 0;

    std::uint64_t bytes() const { return count == 0 ? 0 : model::arraySliceBytes(count, lastIndex - firstIndex + 1); }
};

} // namespace

std::uint64_t estimateArray(Input& in) {
    const std::uint64_t count = in.length();
    // Where ARINSERT will go on, if it has been used.
    in.skipLengths(in.length() == 0 ? 0 : 1);

    std::uint64_t bytes = 0;
    std::uint64_t blockCount = 0;
    Slice slice;
    for (std::uint64_t done = 0; done < count && in.good(); ++done) {
        const std::uint64_t index = in.length();
        const auto opensRunOf = [&](std::uint64_t length) {
            return done == 0 || index / length != slice.lastIndex / length;
        };
        blockCount += opensRunOf(model::arraySliceLength * model::arrayBlockSlices) ? 1 : 0;
        if (opensRunOf(model::arraySliceLength)) {
            bytes += std::exchange(slice, {index, index, 0}).bytes();
        }
        slice.lastIndex = index;
        ++slice.count;
        bytes += estimateElement(in);
    }
    return bytes + slice.bytes() + model::arrayBytes(slice.lastIndex, blockCount);
}

} // namespace rdb
