#include "jobs/migration/classic/large_keys.h"

#include "jobs/migration/conflicts.h"
#include "jobs/migration/node_settings.h"
#include "model/planner/plan.h"

namespace jobs {

using std::chrono::milliseconds;

milliseconds timeToMigrate(std::uint64_t bytes) {
    // Collections of small elements are the slowest, at 50 to 80 MB a second on an idle machine. This allows for a busy
    // one.
    constexpr std::uint64_t bytesPerMillisecond = 25'000;
    return milliseconds(bytes / bytesPerMillisecond);
}

bool isTooLarge(std::uint64_t bytes, milliseconds nodeTimeout) {
    return timeToMigrate(bytes) > stallLimit(nodeTimeout);
}

model::Result<LargeKeys> findLargeKeys(SlotReader& reader, const model::Member& node,
                                       const std::vector<model::Slot>& slots, milliseconds nodeTimeout,
                                       const std::stop_token& stop, SlotReader::Asking asking) {
    LargeKeys found;
    const auto keepLarge = [&](int database, std::vector<SlotKeys> groups) -> model::Result<> {
        TRY(reader.measureSizes(node, database, groups, asking));
        for (const SlotKeys& group : groups) {
            std::ranges::copy_if(group.keys, std::back_inserter(found),
                                 [&](const SizedKey& key) { return isTooLarge(key.bytes, nodeTimeout); });
        }
        return {};
    };
    TRY(reader.forEachKey(node, slots, keepLarge, stop));
    return found;
}

model::SlotSet slotsOf(const LargeKeys& keys) {
    model::SlotSet slots;
    for (const SizedKey& key : keys) {
        slots.set(wire::slotOf(key.name).index());
    }
    return slots;
}

QString describeLargeKeys(LargeKeys keys, milliseconds nodeTimeout, bool allowsStall) {
    if (keys.empty()) {
        return {};
    }
    std::ranges::sort(keys, std::greater(), &SizedKey::bytes);
    QStringList names;
    for (const SizedKey& key : keys) {
        names << u"%1 (≈ %2)"_s.arg(nameSomeKeys({key.name}), model::formatBytes(key.bytes));
    }
    names.removeDuplicates();
    const QString danger =
        Tr::tr("Too large to move key by key: %1. MIGRATE could block both nodes for %2, and the cluster replaces a "
               "node that is silent for %3.")
            .arg(model::someOf(names), model::formatSeconds(timeToMigrate(keys.front().bytes)),
                 model::formatSeconds(nodeTimeout));
    if (allowsStall) {
        return model::joinSentences({danger, Tr::tr("You have allowed that, so expect a stall or a failover.")});
    }
    return model::joinSentences(
        {danger, Tr::tr("Slots %1 stay where they are. To move them, use the atomic migration of Redis 8.4 or Valkey "
                        "9, split those keys, or accept the stall with --allow-stall.")
                     .arg(model::formatSlots(slotsOf(keys)))});
}

} // namespace jobs
