#include "files/rdb/module.h"

#include "model/survey/footprint.h"

namespace rdb {
namespace {

enum class Tag : std::uint64_t { End, Signed, Unsigned, Float, Double, String };

struct Items {
    std::uint64_t stringBytes = 0;
    std::uint64_t numberCount = 0;
    std::uint64_t secondInteger = 0;
};

Items readItems(Input& in) {
    Items items;
    for (Tag tag{in.length()}; in.good() && tag != Tag::End; tag = Tag{in.length()}) {
        switch (tag) {
        case Tag::Signed:
        case Tag::Unsigned:
            if (const std::uint64_t integer = in.length(); ++items.numberCount == 2) {
                items.secondInteger = integer;
            }
            break;
        case Tag::Float:
        case Tag::Double:
            in.skip(tag == Tag::Float ? sizeof(float) : sizeof(double));
            ++items.numberCount;
            break;
        case Tag::String:
            items.stringBytes += in.skipString();
            break;
        default:
            in.failAsDamaged(Tr::tr("a module's data has an unknown kind of item"));
        }
    }
    return items;
}

} // namespace

std::string moduleTypeName(std::uint64_t moduleId) {
    // Six bits to a character from the top down, which leaves ten for the version of the module's encoding.
    constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    std::string name;
    for (int shift = 58; shift >= 10; shift -= 6) {
        name += alphabet[moduleId >> shift & 0x3f];
    }
    return name;
}

std::uint64_t estimateModuleData(Input& in, std::string_view type) {
    const Items items = readItems(in);
    // Vector sets are built into Redis 8, and take many times their saved size. One opens with its dimension and count.
    return items.stringBytes +
           (type == "vectorset" ? model::vectorSetBytes(items.secondInteger) : items.numberCount * sizeof(double));
}

void skipModuleData(Input& in) {
    readItems(in);
}

} // namespace rdb
