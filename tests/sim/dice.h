// The simulator's only source of chance. It avoids the standard distributions, whose results differ between libraries.
#pragma once

#include "wire/unix_time.h"

#include <random>

namespace sim {

class Dice {
public:
    explicit Dice(std::uint64_t seed) : generator_(seed) {}

    std::uint64_t roll() { return generator_(); }
    std::size_t below(std::size_t bound) { return roll() % bound; }
    bool chance(std::size_t percent) { return below(100) < percent; }
    wire::Duration upTo(wire::Duration longest) {
        return wire::Duration(below(static_cast<std::size_t>(longest.count()) + 1));
    }
    template <typename T>
    T oneOf(std::initializer_list<T> choices) {
        return choices.begin()[below(choices.size())];
    }

private:
    std::mt19937_64 generator_;
};

} // namespace sim
