// One try at moving slots between the context's source and target with SETSLOT and MIGRATE, many slots at a time, in
// the order that keeps every key reachable. Every engine can do this.
#pragma once

#include "jobs/migration/classic/key_transfer.h"
#include "jobs/migration/classic/slot_marks.h"
#include "jobs/migration/classic/successor_watch.h"

namespace jobs {

/// A primary that gives its last slot away turns into a replica of the one that takes it, unless we prevent that.
enum class EmptiedSource { MayTurnReplica, StaysPrimary };

class ClassicMove {
public:
    ClassicMove(MigrationContext& context, MoveState& state, SuccessorWatch& watch, EmptiedSource emptiedSource);

    /// Takes the first of the slots, as many as make a batch, off the list, and moves those of them that can move.
    model::Result<> moveNextBatch(std::vector<model::Slot>& slots);

    /// Marks the context's open slots on both nodes, whatever step they were left at, and removes late copies and
    /// restores lost keys. Clients can then use them.
    model::Result<> reopen();
    /// Moves their keys, and gives them to the target.
    model::Result<> finish(std::vector<SlotKeys> known = {});

    /// Skips the slots that are too full to be listed, and have a key that is too large. The other slots' keys are
    /// measured batch by batch.
    model::Result<> checkUnlistableSlots(const std::vector<model::Slot>& slots);

private:
    model::Result<std::vector<SlotKeys>> measureBatch(std::vector<model::Slot>& batch);
    model::Result<> markTarget();
    model::Result<> markSource();
    model::Result<> skipSlotsWithStrays();
    model::Result<> dropOthersSlots(const std::vector<model::Slot>& disowned);
    model::Result<> reportHiddenKeys(const model::SlotSet& slots);
    model::Result<> awaitClusterUp();
    model::Result<> close();
    model::Result<wire::NodeLine> confirmRoles();
    model::Result<> raiseTargetEpochAbove(wire::Epoch sourceEpoch);
    model::Result<> tellTarget();
    model::Result<> tellSource();
    void tellOthers();
    void keepOpen(const model::SlotSet& slots);
    void awaitStep(Step step);

    MigrationContext& context_;
    MoveState& state_;
    SuccessorWatch& watch_;
    EmptiedSource emptiedSource_;
    const model::Member source_;
    const model::Member target_;
    SlotMarks marks_;
    KeyTransfer transfer_;
    /// The source's epoch, once the target's replicas know that the target has a higher one.
    std::optional<wire::Epoch> outrankedEpoch_;
    /// The first batch is small, so that a fault in the setup shows while little is open.
    std::size_t batchSize_ = 16;
};

} // namespace jobs
