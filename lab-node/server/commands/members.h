// The handlers that every kind of collection has in common.
#pragma once

#include "server/call.h"

namespace server::commands {

/// A handler that is given the first key's collection.
template <typename T, void (*Body)(Call&, const T&)>
Result<> reading(Call& call) {
    const auto collection = call.findCollection<T>(call[1]);
    if (!collection) {
        return collection.failure();
    }
    Body(call, **collection);
    return {};
}

template <typename T>
void countMembers(Call& call, const T& collection) {
    call.reply.integer(collection.size());
}

/// Applies `change` to each member named after the key, and replies with how many it changed.
template <typename T>
Result<> changeMembers(Call& call, bool (T::*change)(std::string_view)) {
    return call.editCollection<T>(call[1], [&](T& collection) {
        std::size_t count = 0;
        for (const std::string_view member : call.arguments.subspan(2)) {
            count += (collection.*change)(member) ? 1U : 0U;
        }
        if (count > 0) {
            call.replicate();
        }
        call.reply.integer(count);
        return Result<>();
    });
}

template <typename T>
Result<> removeMembers(Call& call) {
    return changeMembers<T>(call, &T::remove);
}

} // namespace server::commands
