// The commands of Redis 7.0 that this node does not have, so that they are not mistaken for typing errors.
#pragma once

#include "wire/result.h"

#include <optional>
#include <string_view>

namespace server {

/// `name` is in any case, and "client|tracking" for a subcommand.
std::optional<wire::Failure> explainLeftOut(std::string_view name);

} // namespace server
