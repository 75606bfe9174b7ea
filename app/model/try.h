// TRY(result) gives the result's value, or returns its failure from the enclosing function.
#pragma once

#include "wire/result.h"

namespace model {

/// Unlike std::move, its result may be ignored.
template <typename T>
T takeValue(wire::Result<T>& result) {
    return std::move(*result);
}

} // namespace model

// A statement expression, which g++ and clang both have, is the only expression that can return.
#define TRY(...)                                                                                                       \
    __extension__({                                                                                                    \
        auto tried = (__VA_ARGS__);                                                                                    \
        if (!tried) {                                                                                                  \
            return tried.failure();                                                                                    \
        }                                                                                                              \
        model::takeValue(tried);                                                                                       \
    })
