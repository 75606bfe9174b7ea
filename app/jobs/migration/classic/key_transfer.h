// Empties slots of one node into another with MIGRATE, within the latency budget and the target's room.
#pragma once

#include "jobs/migration/target_capacity.h"
#include "jobs/throttle.h"

#include <set>

namespace jobs {

/// `login` is that of `Cluster::login`.
model::Command migrateCommand(const model::Endpoint& to, int database, std::chrono::milliseconds timeout,
                              const model::Command& login, bool replaces);

class KeyTransfer {
public:
    /// Between the ends of the context's progress.
    KeyTransfer(MigrationContext& context, TargetCapacity& capacity);

    /// Returns only when the source has no key left in these slots, other than in those that are stuck.
    model::Result<> empty(const std::vector<model::Slot>& slots);

    /// Those with a key that both nodes have, where nothing tells which value is the right one, or that the target has
    /// no room for.
    const model::SlotSet& stuck() const { return stuck_; }
    wire::Failure explainStuck() const;

private:
    /// Work is in bytes. A key takes as long as this many bytes of its value do, and a MIGRATE as long as a few keys.
    static constexpr double workOfKey = 1500;
    static constexpr double workOfCommand = 10 * workOfKey;

    struct Parcel {
        model::Slot slot;
        std::vector<std::string> keys;
    };
    struct Load {
        std::vector<Parcel> parcels;
        std::uint64_t bytes = 0;
        double work = 0;
    };

    model::Result<> emptyDatabase(const std::vector<model::Slot>& slots);
    model::Result<model::PerSlot> count(const std::vector<model::Slot>& slots);
    model::Result<Load> pack(const model::PerSlot& counts, std::uint64_t mostKeys);
    model::Result<> ship(const Load& load);
    model::Result<> mend(const Parcel& parcel, const model::Command& command, const model::Reply& reply);
    model::Result<> resend(const std::string& key);
    model::Result<> resolve(const Parcel& parcel);
    model::Result<> displace(const std::string& key);
    model::Reply sendAlone(const std::string& key, std::chrono::milliseconds timeout, bool replaces);

    MigrationContext& context_;
    TargetCapacity& capacity_;
    model::Member source_;
    model::Member target_;
    int database_ = 0;
    Throttle throttle_;
    double workPerKey_ = workOfKey;
    std::optional<model::Time> downSince_;
    model::SlotSet stuck_;
    std::set<std::string> conflicts_;
    QString unfitting_;
};

} // namespace jobs
