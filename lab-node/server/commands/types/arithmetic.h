// The checked additions of INCRBY and INCRBYFLOAT, shared with HINCRBY and HINCRBYFLOAT.
#pragma once

#include "server/call.h"

#include <cmath>

namespace server::commands {

inline Result<std::int64_t> addIntegers(std::int64_t value, std::int64_t amount) {
    if (__builtin_add_overflow(value, amount, &value)) {
        return Failure{"ERR increment or decrement would overflow"};
    }
    return value;
}

inline Result<std::string> addReals(long double value, long double amount) {
    if (!std::isfinite(value + amount)) {
        return Failure{"ERR increment would produce NaN or Infinity"};
    }
    return wire::formatDecimal(value + amount);
}

} // namespace server::commands
