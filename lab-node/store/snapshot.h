// Turns keys into RDB files and DUMP payloads, and back.
#pragma once

#include "store/keyspace.h"
#include "wire/result.h"

namespace store {

std::string saveSnapshot(const Keyspace& keyspace);
/// Replaces the contents of `keyspace`, or on a failure leaves them as they were.
wire::Result<> loadSnapshot(std::string_view file, Keyspace& keyspace);

std::string dumpValue(const Entry& entry);
wire::Result<Entry::Owner> restoreValue(std::string_view key, std::string_view payload);
Entry::Owner copyValue(std::string_view key, const Entry& original);

} // namespace store
