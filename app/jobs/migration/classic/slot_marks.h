// Sends CLUSTER SETSLOT, which marks slots as importing or migrating, and gives them to their new owner.
#pragma once

#include "jobs/migration/context.h"

namespace jobs {

model::Command setSlot(model::Slot slot, const std::string& state, const model::NodeId& peer);
model::Commands setSlots(const std::vector<model::Slot>& slots, const std::string& state, const model::NodeId& peer);
model::Command setStable(model::Slot slot);
model::Commands setStable(const std::vector<model::Slot>& slots);
model::Command deleteSlots(const std::vector<model::Slot>& slots);

const wire::NodeLine* ownerIn(const wire::NodesText& view, model::Slot slot);
/// The slots that the node imports, and whose owner it has wrong.
std::vector<model::Slot> importsWithStaleOwner(const wire::NodesText& view, const model::Snapshot& agreed);

/// The slots that the node's own line marks in that direction.
model::SlotSet markedSlots(const std::vector<wire::OpenSlot>& marks, wire::OpenSlot::Direction direction);

/// Fails if the source, by its own line, owns one of the context's open slots and has lost its mark.
model::Result<> checkStillMigrating(const MigrationContext& context, const wire::NodeLine& source);

class SlotMarks {
public:
    explicit SlotMarks(MigrationContext& context) : context_(context) {}

    /// The commands may run in any order, so give at most one for each slot. It waits while a replica holds them up.
    model::Result<model::Replies> send(const model::Member& to, const model::Commands& commands);
    /// The same, where all must succeed, or fail with words that are `harmless`.
    model::Result<> sendChecked(const model::Member& to, const model::Commands& commands,
                                std::string_view harmless = {});

    /// Redis ignores gossip about a slot that it imports, so it never hears that the source has failed over, and takes
    /// the cluster to be down. This tells it the owners that the context's snapshot has.
    model::Result<> correctOwners(const model::Member& importer);

    /// Clears the marks of the context's source and target, for those of the slots of which the target has no key.
    /// Gives those slots.
    model::Result<model::SlotSet> clearUnusedMarks(const std::vector<model::Slot>& slots);

    /// A node that is short of memory should get few commands at once, for each makes it queue messages.
    void limitCommandsAtOnce(std::size_t most) { maxAtOnce_ = most; }

private:
    model::Result<model::Replies> sendSideBySide(const model::Member& to, const model::Commands& commands);
    model::Result<model::Replies> sendUntilReplicated(const model::Member& to, const model::Commands& commands);

    MigrationContext& context_;
    std::map<model::NodeId, NodeSettings> settings_;
    std::vector<std::unique_ptr<client::Session>> sessions_;
    std::size_t maxAtOnce_ = SIZE_MAX;
};

} // namespace jobs
