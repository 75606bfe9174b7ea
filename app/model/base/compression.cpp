#include "model/base/compression.h"

#include <QtEndian>

namespace model {

QByteArray unpack(const QByteArray& packed, std::size_t maxBytes) {
    return packed.size() > 4 && qFromBigEndian<std::uint32_t>(packed.data()) <= maxBytes ? qUncompress(packed)
                                                                                         : QByteArray();
}

} // namespace model
