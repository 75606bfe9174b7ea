// A lock that all processes and users of this machine share by name. It needs no file, and the kernel releases it
// however its holder ends.
#pragma once

#include "platform/descriptor.h"
#include "wire/result.h"

#include <string_view>

namespace platform {

/// The lock is held while the descriptor is open. The descriptor is invalid if the lock is held already. Any other
/// error is a failure, whose message is the system's error text. Only the first 107 bytes of the name count.
wire::Result<Descriptor> tryNamedLock(std::string_view name);

} // namespace platform
