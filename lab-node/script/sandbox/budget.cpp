#include "script/sandbox/budget.h"

#include "script/sandbox/lua_api.h"

#include <algorithm>
#include <new>

namespace script {
namespace {

/// Often enough to stop a script at once, and seldom enough to cost nothing.
constexpr int instructionsPerHook = 1000;

/// A longer gap between two readings of the stopwatch counts as this long, so that a script does not time out because
/// its node was frozen.
constexpr std::chrono::nanoseconds maxTimePerHook = std::chrono::seconds(1);

} // namespace

Budget::Budget() : lua_(lua_newstate(allocate, this)) {
    if (lua_ == nullptr) {
        throw std::bad_alloc();
    }
}

Budget::~Budget() {
    lua_close(lua_);
}

Budget& Budget::of(lua_State* lua) {
    void* budget = nullptr;
    lua_getallocf(lua, &budget);
    return *static_cast<Budget*>(budget);
}

void Budget::start(Stopwatch stopwatch) {
    stopwatch_ = std::move(stopwatch);
    lastReading_.reset();
    timeTaken_ = {};
    stepsLeft_ = maxSteps;
    limitBytes_ = usedBytes_ + maxMemoryBytes;
    lua_sethook(lua_, countInstructions, LUA_MASKCOUNT, instructionsPerHook);
}

void Budget::finish() {
    stepsLeft_ = limitBytes_ = SIZE_MAX;
    exceeded_ = Exceeded::Nothing;
    stopwatch_ = nullptr;
}

void Budget::countInstructions(lua_State* lua, lua_Debug* /*event*/) {
    Budget& self = of(lua);
    self.countTime();
    self.charge(instructionsPerHook);
}

void Budget::countTime() {
    if (!stopwatch_) {
        return;
    }
    const std::chrono::nanoseconds reading = stopwatch_();
    timeTaken_ += std::min(reading - lastReading_.value_or(reading), maxTimePerHook);
    lastReading_ = reading;
    if (timeTaken_ >= maxTime) {
        exceed(Exceeded::Time);
    }
}

void Budget::requireRoom(std::size_t bytes) {
    if (bytes > limitBytes_ - usedBytes_) {
        exceed(Exceeded::Memory);
    }
    charge(0);
}

void* Budget::allocate(void* budget, void* block, std::size_t oldBytes, std::size_t newBytes) {
    Budget& self = *static_cast<Budget*>(budget);
    if (newBytes == 0) {
        self.blocks_.release(block, oldBytes);
        self.usedBytes_ -= oldBytes;
        return nullptr;
    }
    if (newBytes > oldBytes) {
        if (newBytes - oldBytes > self.limitBytes_ - self.usedBytes_) {
            self.exceed(Exceeded::Memory);
            return nullptr;
        }
        // One instruction can join strings of any length, so filling memory counts as work.
        self.spend(newBytes / bytesPerStep);
    }
    void* moved = self.blocks_.resize(block, oldBytes, newBytes);
    if (moved != nullptr) {
        self.usedBytes_ += newBytes - oldBytes;
    }
    return moved;
}

/// From now on every instruction fails. So a script that catches the error fails again, outside its pcall.
void Budget::exceed(Exceeded limit) {
    if (exceeded_ == Exceeded::Nothing) {
        exceeded_ = limit;
        lua_sethook(lua_, countInstructions, LUA_MASKCOUNT, 1);
    }
}

void Budget::stopScript() {
    // No code of the script gets to see this value, and the reply is made from `exceeded`.
    lua_pushnil(lua_);
    raiseTop(lua_);
}

} // namespace script
