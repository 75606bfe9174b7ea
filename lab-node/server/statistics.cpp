#include "server/statistics.h"

namespace server {

SlotStatistics& Statistics::edit(wire::Slot slot) {
    if (slots_.empty()) {
        slots_.resize(wire::slotCount);
    }
    return slots_[slot.index()];
}

void Statistics::recordCall(const Command& command, std::optional<wire::Slot> slot) {
    ++commandCount;
    ++of(command).calls;
    untimedCalls_.push_back({command.index, slot});
}

void Statistics::recordTraffic(wire::Slot slot, std::size_t bytesIn, std::size_t bytesOut) {
    SlotStatistics& counted = edit(slot);
    counted.bytesIn += bytesIn;
    counted.bytesOut += bytesOut;
}

void Statistics::attributeCpuTime(std::chrono::nanoseconds cost) {
    if (untimedCalls_.empty()) {
        return;
    }
    const std::chrono::nanoseconds share = cost / std::ssize(untimedCalls_);
    for (const auto& [commandIndex, slot] : untimedCalls_) {
        commands_[commandIndex].cpu += share;
        if (slot) {
            edit(*slot).cpu += share;
        }
    }
    untimedCalls_.clear();
}

void Statistics::resetSlotsExcept(const wire::SlotSet& served) {
    if (served == served_) {
        return;
    }
    for (std::size_t index = 0; index < slots_.size(); ++index) {
        if (served_[index] && !served[index]) {
            slots_[index] = {};
        }
    }
    served_ = served;
}

void Statistics::sampleRate(wire::Time now) {
    if (const wire::Duration elapsed = now - sampledAt_; elapsed >= std::chrono::seconds(1)) {
        commandsPerSecond_ = (commandCount - sampledCount_) * 1000 / static_cast<std::uint64_t>(elapsed.count());
        sampledAt_ = now;
        sampledCount_ = commandCount;
    }
}

} // namespace server
