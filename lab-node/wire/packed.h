// The compact forms in which Redis keeps small collections, and writes them to RDB files and DUMP payloads.
#pragma once

#include "wire/result.h"

#include <string>
#include <string_view>
#include <vector>

namespace wire {

Result<std::vector<std::string>> decodeIntset(std::string_view bytes);
Result<std::vector<std::string>> decodeListpack(std::string_view bytes);
/// What Redis used before 7.0 in place of a listpack.
Result<std::vector<std::string>> decodeZiplist(std::string_view bytes);

} // namespace wire
