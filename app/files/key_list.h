// A list of keys: one a line, as redis-cli prints them, or a table with their sizes, as a spreadsheet saves it.
#pragma once

#include "files/lines.h"

namespace files {

/// Returns false to stop.
using KeySink = std::function<bool(std::string_view key, std::optional<std::uint64_t> bytes)>;

/// `isTable` says that the file's name calls it CSV or TSV.
model::Result<> readKeyList(Lines& lines, bool isTable, const KeySink& onKey);

} // namespace files
