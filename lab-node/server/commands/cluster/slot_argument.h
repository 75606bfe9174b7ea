// A slot as an argument of a CLUSTER subcommand.
#pragma once

#include "server/call.h"

namespace server::commands {

inline Result<wire::Slot> readSlot(const Call& call, std::size_t position) {
    const auto index = static_cast<std::size_t>(call.integer(position).value_or(-1));
    if (index >= wire::slotCount) {
        return Failure{"ERR Invalid or out of range slot"};
    }
    return wire::Slot(index);
}

} // namespace server::commands
