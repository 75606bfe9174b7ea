// The node's files. Failures name the file and the cause.
#pragma once

#include "wire/result.h"

#include <optional>
#include <string_view>

namespace host {

/// None if there is no such file.
wire::Result<std::optional<std::string>> readFile(const std::string& path);

/// Whenever the process dies, the file is either wholly old or wholly new. A `durable` one also survives a power cut.
wire::Result<> replaceFile(const std::string& path, std::string_view contents, bool durable);

/// Keeps other nodes from using `path` for as long as this process lives.
wire::Result<> claimFile(const std::string& path);

} // namespace host
