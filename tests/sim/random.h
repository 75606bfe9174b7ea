// The simulator's only source of randomness. It avoids the standard distributions, whose results differ between
// libraries.
#pragma once

#include "wire/unix_time.h"

#include <random>

namespace sim {

class Random {
public:
    explicit Random(std::uint64_t seed) : generator_(seed) {}

    std::uint64_t next() { return generator_(); }
    std::size_t below(std::size_t bound) { return next() % bound; }
    bool chance(std::size_t percent) { return below(100) < percent; }
    wire::Duration upTo(wire::Duration max) { return wire::Duration(below(static_cast<std::size_t>(max.count()) + 1)); }
    template <typename T>
    T oneOf(std::initializer_list<T> choices) {
        return choices.begin()[below(choices.size())];
    }

private:
    std::mt19937_64 generator_;
};

} // namespace sim
