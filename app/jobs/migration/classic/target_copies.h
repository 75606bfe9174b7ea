// Repairs the target's keys after a fault: it removes the copies that a MIGRATE left there although
// the source kept the keys, decides about keys that both nodes hold, and writes back those that a failover lost.
#pragma once

#include "jobs/migration/classic/backup.h"
#include "jobs/migration/context.h"

namespace jobs {

/// Where clients look first for the keys of the slot. That is the source, unless its keys are strays that are being
/// brought to the slot's owner.
enum class Owner { Source, Target };

class TargetCopies {
public:
    TargetCopies(MigrationContext& context, Owner owner) : context_(context), owner_(owner) {}

    /// Deals with every MIGRATE of these slots that timed out or was never answered, in this run or an earlier one.
    /// It also reports the last keys that a source sent before it was replaced.
    model::Result<> settle(const std::vector<model::Slot>& slots);

    /// Removes the target's copy of each key that the source holds too, if the values are equal, or if we know how
    /// there came to be two: the journal explains the key, or `isExplained` says so of all. Gives the keys that both
    /// nodes still hold.
    model::Result<std::vector<std::string>> resolveDuplicates(int database, const std::vector<std::string>& keys,
                                                              bool isExplained);

    /// Writes back the keys that went to a target which has failed over or restarted since, and has lost them.
    model::Result<> restoreLost(const std::vector<model::Slot>& slots);

    /// Has the target close the connections of MIGRATEs, with whatever commands it has not run yet.
    model::Result<> dropMigrateConnections();

    /// How to ask the source about a key.
    SlotReader::Asking askingSource() const {
        return owner_ == Owner::Target ? SlotReader::Asking::Yes : SlotReader::Asking::No;
    }

private:
    struct Decision {
        bool removes = false;
        bool saves = false;
        std::optional<Conflicts::Kind> conflict{};
    };
    /// Gets the index of a key that the target holds, and both nodes' values.
    using Decide = std::function<Decision(std::size_t index, const Backup& onTarget, const Backup& onSource)>;

    void reportLastRoundOfFormerSource(const model::SlotSet& slots);
    model::Result<> settleUnanswered(const SentBatch& batch);
    model::Result<> removeLateCopies(UncertainBatch batch);
    model::Result<> restoreLost(const BackupRound& round);
    /// False if the target has the key by now.
    model::Result<bool> restore(const Backup& backup);
    bool successorHasAllWrites(const std::string& formerRunId);
    model::Result<> findNames(SentBatch& batch);
    model::Result<> decideEach(int database, const std::vector<std::string>& keys, const Decide& decide);
    /// False if a client changed one of the keys meanwhile, and then it has deleted nothing.
    model::Result<bool> tryToDecide(int database, const std::vector<std::string>& keys, std::size_t first,
                                    std::size_t count, const Decide& decide);

    MigrationContext& context_;
    Owner owner_;
};

} // namespace jobs
