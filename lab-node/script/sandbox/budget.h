// Bounds the time and memory of a script. Time is counted in steps: an instruction is one, and work that is done in C
// is charged at about the same rate. A stopwatch catches the work that steps undercount.
#pragma once

#include "script/sandbox/block_cache.h"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

struct lua_Debug; // NOLINT(readability-identifier-naming): Lua's name
struct lua_State;

namespace script {

/// About half a second, so that other nodes do not suspect this one while it runs a script.
inline constexpr std::int64_t maxSteps = 100'000'000;
/// Stops a loop of commands that cost few steps but much time, such as KEYS. It is Redis's `busy-reply-threshold`.
inline constexpr std::chrono::seconds maxTime{5};
/// On top of what the interpreter held when the script began. Garbage counts until it is collected.
inline constexpr std::size_t maxMemoryBytes = std::size_t{256} << 20;

class Budget {
public:
    enum class Exceeded { Nothing, Steps, Time, Memory };
    using Stopwatch = std::function<std::chrono::nanoseconds()>;

    Budget();
    Budget(const Budget&) = delete;
    Budget& operator=(const Budget&) = delete;
    ~Budget();

    /// The interpreter that this budget governs.
    lua_State* lua() const { return lua_; }
    static Budget& of(lua_State* lua);

    /// The limits hold between these two.
    void start(Stopwatch stopwatch);
    void finish();
    Exceeded exceeded() const { return exceeded_; }

    /// These three raise a Lua error once any limit has been exceeded.
    void charge(std::size_t steps) {
        spend(steps);
        if (exceeded_ != Exceeded::Nothing) {
            stopScript();
        }
    }
    void chargeBytes(std::size_t bytes) { charge(bytes / bytesPerStep); }
    /// For memory that is taken outside Lua's allocator.
    void requireRoom(std::size_t bytes);

    std::size_t usedBytes() const { return usedBytes_; }

private:
    static constexpr std::size_t bytesPerStep = 8;

    static void* allocate(void* budget, void* block, std::size_t oldBytes, std::size_t newBytes);
    static void countInstructions(lua_State* lua, lua_Debug* event);
    void countTime();
    void spend(std::size_t steps) {
        if (steps > stepsLeft_) {
            exceed(Exceeded::Steps);
        } else {
            stepsLeft_ -= steps;
        }
    }
    void exceed(Exceeded limit);
    [[noreturn]] void stopScript();

    std::size_t stepsLeft_ = SIZE_MAX;
    Stopwatch stopwatch_;
    std::optional<std::chrono::nanoseconds> lastReading_;
    std::chrono::nanoseconds timeTaken_{};
    std::size_t usedBytes_ = 0;
    std::size_t limitBytes_ = SIZE_MAX;
    Exceeded exceeded_ = Exceeded::Nothing;
    BlockCache blocks_;
    lua_State* lua_;
};

} // namespace script
