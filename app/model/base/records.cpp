#include "model/base/records.h"

#include <QtEndian>

#include <boost/crc.hpp>

namespace model {
namespace {

constexpr qsizetype wordBytes = 4;

QByteArray word(std::uint32_t value) {
    QByteArray bytes(wordBytes, '\0');
    qToBigEndian(value, bytes.data());
    return bytes;
}

QByteArray checksumOf(QByteArrayView bytes) {
    boost::crc_32_type crc;
    crc.process_bytes(bytes.data(), static_cast<std::size_t>(bytes.size()));
    return word(crc.checksum());
}

} // namespace

/// The size has a checksum of its own, so that a damaged one is not taken for a file that was cut short.
QByteArray recordOf(const QCborValue& value) {
    const QByteArray bytes = value.toCbor();
    const QByteArray size = word(static_cast<std::uint32_t>(bytes.size()));
    return size + checksumOf(size) + bytes + checksumOf(bytes);
}

Reading readRecord(QFile& file, QCborValue& value) {
    const QByteArray head = file.read(2 * wordBytes);
    if (head.size() < 2 * wordBytes) {
        return Reading::Cut;
    }
    if (checksumOf(head.first(wordBytes)) != head.last(wordBytes)) {
        return Reading::Damaged;
    }
    const qint64 size = qFromBigEndian<std::uint32_t>(head.data());
    if (size + wordBytes > file.size() - file.pos()) {
        return Reading::Cut;
    }
    const QByteArray bytes = file.read(size);
    value = QCborValue::fromCbor(bytes);
    return checksumOf(bytes) == file.read(wordBytes) ? Reading::Whole : Reading::Damaged;
}

bool endsInZeros(QFile& file) {
    constexpr qint64 chunkBytes = 1 << 16;
    file.seek(std::max<qint64>(file.pos() - wordBytes, 0));
    while (!file.atEnd()) {
        if (const QByteArray chunk = file.read(chunkBytes); chunk.isEmpty() || chunk.count('\0') != chunk.size()) {
            return false;
        }
    }
    return true;
}

wire::Failure damaged(const QFile& file, qint64 position) {
    return fail(Tr::tr("%1: damaged at byte %2. Copy the file again.")
                    .arg(file.fileName(), formatCount(static_cast<std::uint64_t>(position))));
}

} // namespace model
