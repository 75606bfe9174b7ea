// Values of every type, in each of the encodings that Redis 7.0 has for it.
#pragma once

#include "support/real_server.h"

namespace likeness {

/// Commands that each make `key` in another of Redis's encodings, by the name of the encoding.
std::map<QString, QString> valuesOfEveryEncoding(const QString& key);
/// Gives the keys, which start with `prefix`.
QStringList writeEveryEncoding(support::Server& server, const QString& prefix);

} // namespace likeness
