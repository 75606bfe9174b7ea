// Decompression with a limit on the size, for data that comes from a file.
#pragma once

#include <QByteArray>

namespace model {

/// Undoes qCompress. Returns an empty array if the data claims to hold more than `maxBytes`, because qUncompress
/// allocates whatever size the first four bytes state.
QByteArray unpack(const QByteArray& packed, std::size_t maxBytes);

} // namespace model
