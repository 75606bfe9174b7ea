#include "wire/rdb.h"

#include "wire/byte_reader.h"
#include "wire/number.h"
#include "wire/packed.h"
#include "wire/request.h"

#include <boost/crc.hpp>
#include <lzf.h>

#include <array>
#include <bit>
#include <cmath>

namespace wire {
namespace {

constexpr int rdbVersion = 10;
constexpr int firstVersionWithChecksum = 5;
constexpr std::size_t versionBytes = 2;
constexpr std::size_t checksumBytes = 8;

/// Any other byte in its place is the encoding of a value.
enum class Opcode : std::uint8_t {
    IdleTime = 0xf8,
    Frequency = 0xf9,
    Auxiliary = 0xfa,
    TableSizes = 0xfb,
    ExpiryMs = 0xfc,
    ExpirySeconds = 0xfd,
    Database = 0xfe,
    End = 0xff,
};

constexpr std::uint8_t length14Bits = 0x40;
constexpr std::uint8_t length32Bits = 0x80;
constexpr std::uint8_t length64Bits = 0x81;
constexpr std::uint8_t integer8Bits = 0xc0;
constexpr std::uint8_t compressed = 0xc3;

std::uint64_t checksum(std::string_view bytes) {
    boost::crc_optimal<64, 0xad93d23594c935a9, 0, 0, true, true> jones;
    jones.process_bytes(bytes.data(), bytes.size());
    return jones.checksum();
}

std::uint64_t readLength(ByteReader& in, std::uint8_t first) {
    if (first < length14Bits) {
        return first;
    }
    if (first < length32Bits) {
        return (first & 0x3fU) << 8 | in.byte();
    }
    if (first > length64Bits) {
        in.fail("has a malformed length");
    }
    return in.bigEndian(first == length32Bits ? 4 : 8);
}

std::uint64_t readLength(ByteReader& in) {
    return readLength(in, in.byte());
}

std::string readCompressed(ByteReader& in) {
    // At best, three bytes of LZF stand for 264. A larger claim is false, and gets no memory.
    constexpr std::size_t bestRatio = 88;
    const std::uint64_t packedSize = readLength(in);
    const std::uint64_t size = readLength(in);
    const std::string_view packed = in.take(packedSize);
    if (size > 0 && size <= std::min(packed.size() * bestRatio, maxBulkBytes)) {
        std::string text(size, '\0');
        if (lzf_decompress(packed.data(), static_cast<unsigned>(packed.size()), text.data(),
                           static_cast<unsigned>(size)) == size) {
            return text;
        }
    }
    in.fail("has a damaged compressed string");
    return {};
}

std::string readString(ByteReader& in) {
    const std::uint8_t first = in.byte();
    if (first == compressed) {
        return readCompressed(in);
    }
    if (first >= integer8Bits && first < compressed) {
        return std::to_string(in.littleEndian(std::size_t{1} << (first - integer8Bits)));
    }
    const std::uint64_t size = readLength(in, first);
    if (size > maxBulkBytes) {
        in.fail("has a string of more than 512 MB");
    }
    return std::string(in.take(size));
}

void readPacked(ByteReader& in, decltype(decodeIntset) decode, RdbValue& value) {
    if (auto elements = decode(readString(in))) {
        std::ranges::move(*elements, std::back_inserter(value.elements));
    } else {
        in.fail(elements.failure().message);
    }
}

template <auto Decode>
void readOneBlock(ByteReader& in, RdbValue& value) {
    readPacked(in, Decode, value);
}

template <auto Decode>
void readScoredBlock(ByteReader& in, RdbValue& value) {
    RdbValue pairs;
    readPacked(in, Decode, pairs);
    if (pairs.elements.size() % 2 != 0) {
        in.fail("has a member without a score");
    }
    for (std::size_t index = 0; index + 1 < pairs.elements.size(); index += 2) {
        value.elements.push_back(std::move(pairs.elements[index]));
        value.scores.push_back(parseReal<double>(pairs.elements[index + 1]).value_or(std::nan("")));
    }
}

void readElement(ByteReader& in, RdbValue& value) {
    value.elements.push_back(readString(in));
}

void readField(ByteReader& in, RdbValue& value) {
    readElement(in, value);
    readElement(in, value);
}

void readScoredMember(ByteReader& in, RdbValue& value) {
    readElement(in, value);
    value.scores.push_back(std::bit_cast<double>(in.littleEndian(sizeof(double))));
}

/// A node of a list is a listpack, or one element too large for that.
void readListNode(ByteReader& in, RdbValue& value) {
    constexpr std::uint64_t plain = 1;
    constexpr std::uint64_t packed = 2;
    const std::uint64_t container = readLength(in);
    if (container != plain && container != packed) {
        in.fail("has an unknown kind of list node");
    }
    container == plain ? readElement(in, value) : readPacked(in, decodeListpack, value);
}

template <auto ReadOne>
void readCounted(ByteReader& in, RdbValue& value) {
    for (std::uint64_t left = readLength(in); left > 0 && in.good(); --left) {
        ReadOne(in, value);
    }
}

struct Encoding {
    std::uint8_t code;
    RdbType type;
    void (*read)(ByteReader&, RdbValue&);
};

constexpr auto encodings = std::to_array<Encoding>({
    {0, RdbType::String, readElement},
    {1, RdbType::List, readCounted<readElement>},
    {2, RdbType::Set, readCounted<readElement>},
    {4, RdbType::Hash, readCounted<readField>},
    {5, RdbType::SortedSet, readCounted<readScoredMember>},
    {11, RdbType::Set, readOneBlock<decodeIntset>},
    {12, RdbType::SortedSet, readScoredBlock<decodeZiplist>},
    {13, RdbType::Hash, readOneBlock<decodeZiplist>},
    {14, RdbType::List, readCounted<readOneBlock<decodeZiplist>>},
    {16, RdbType::Hash, readOneBlock<decodeListpack>},
    {17, RdbType::SortedSet, readScoredBlock<decodeListpack>},
    {18, RdbType::List, readCounted<readListNode>},
});

RdbValue readValue(ByteReader& in, std::uint8_t code) {
    const auto* encoding = std::ranges::find(encodings, code, &Encoding::code);
    if (encoding == encodings.end()) {
        in.fail(concat("has an entry of type ", int{code}, ", not a string, list, set, sorted set or hash,"));
        return {};
    }
    RdbValue value{encoding->type, {}, {}};
    encoding->read(in, value);
    if (value.elements.empty() || std::ranges::any_of(value.scores, [](double score) { return std::isnan(score); })) {
        in.fail("has an empty collection, or a score that is not a number,");
    }
    if (value.type == RdbType::Hash && value.elements.size() % 2 != 0) {
        in.fail("has a field without a value");
    }
    return value;
}

void readRecords(ByteReader& in, const std::function<void(RdbRecord)>& onRecord) {
    std::optional<Time> expiry;
    for (auto opcode = Opcode{in.byte()}; in.good() && opcode != Opcode::End; opcode = Opcode{in.byte()}) {
        switch (opcode) {
        case Opcode::Auxiliary:
            readString(in);
            readString(in);
            break;
        case Opcode::TableSizes:
            readLength(in);
            [[fallthrough]];
        case Opcode::IdleTime:
            readLength(in);
            break;
        case Opcode::Frequency:
            in.byte();
            break;
        case Opcode::ExpiryMs:
            expiry = Time(Duration(in.littleEndian(8)));
            break;
        case Opcode::ExpirySeconds:
            expiry = Time(std::chrono::seconds(in.littleEndian(4)));
            break;
        case Opcode::Database:
            if (readLength(in) != 0) {
                in.fail("has a database other than 0");
            }
            break;
        default:
            if (RdbRecord record{readString(in), readValue(in, static_cast<std::uint8_t>(opcode)),
                                 std::exchange(expiry, {})};
                in.good()) {
                onRecord(std::move(record));
            }
        }
    }
}

} // namespace

Result<> readRdb(std::string_view file, const std::function<void(RdbRecord)>& onRecord) {
    ByteReader in(file);
    const bool isRdb = in.take(5) == "REDIS";
    const auto version = parseNumber<int>(in.take(4));
    if (!isRdb || !version) {
        return Failure{"is not an RDB file of Redis"};
    }
    if (*version > rdbVersion) {
        return Failure{concat("is of RDB version ", *version, ", and Redis 7.0's version 10 is the newest known")};
    }
    readRecords(in, onRecord);
    if (*version >= firstVersionWithChecksum) {
        const std::string_view covered = file.substr(0, in.position());
        // Zero stands for a checksum that the writer did not compute.
        if (const auto stored = static_cast<std::uint64_t>(in.littleEndian(checksumBytes));
            stored != 0 && stored != checksum(covered)) {
            in.fail("has a wrong checksum");
        }
    }
    return in.good() ? Result<>() : in.failure();
}

Result<RdbValue> readDumpPayload(std::string_view payload) {
    const std::size_t valueBytes = payload.size() - std::min(payload.size(), versionBytes + checksumBytes);
    ByteReader footer(payload.substr(valueBytes));
    const auto version = static_cast<std::uint16_t>(footer.littleEndian(versionBytes));
    const auto stored = static_cast<std::uint64_t>(footer.littleEndian(checksumBytes));
    if (!footer.good() || version > rdbVersion || stored != checksum(payload.substr(0, valueBytes + versionBytes))) {
        return Failure{"DUMP payload version or checksum are wrong"};
    }
    ByteReader in(payload.substr(0, valueBytes));
    RdbValue value = readValue(in, in.byte());
    if (!in.good()) {
        return Failure{"Bad data format"};
    }
    return value;
}

void RdbWriter::beginFile() {
    out_ = concat("REDIS00", rdbVersion, static_cast<char>(Opcode::Database), '\0');
}

void RdbWriter::expiry(Time when) {
    out_ += static_cast<char>(Opcode::ExpiryMs);
    littleEndian(static_cast<std::uint64_t>(unixMs(when)), 8);
}

void RdbWriter::length(std::uint64_t value) {
    int followingBits = 0;
    if (value >= 1U << 14) {
        followingBits = value >> 32 == 0 ? 32 : 64;
        out_ += static_cast<char>(followingBits == 32 ? length32Bits : length64Bits);
    } else if (value >= length14Bits) {
        followingBits = 8;
        out_ += static_cast<char>(length14Bits | value >> 8);
    } else {
        out_ += static_cast<char>(value);
    }
    for (int shift = followingBits - 8; shift >= 0; shift -= 8) {
        out_ += static_cast<char>(value >> shift);
    }
}

void RdbWriter::string(std::string_view bytes) {
    length(bytes.size());
    out_ += bytes;
}

void RdbWriter::score(double value) {
    littleEndian(std::bit_cast<std::uint64_t>(value), sizeof value);
}

std::string RdbWriter::finishFile() {
    out_ += static_cast<char>(Opcode::End);
    return finish();
}

std::string RdbWriter::finishPayload() {
    littleEndian(rdbVersion, versionBytes);
    return finish();
}

void RdbWriter::littleEndian(std::uint64_t value, std::size_t size) {
    for (; size > 0; --size, value >>= 8) {
        out_ += static_cast<char>(value);
    }
}

std::string RdbWriter::finish() {
    littleEndian(checksum(out_), checksumBytes);
    return std::move(out_);
}

} // namespace wire
