// A plan together with the cluster as it was when the plan was made. That is enough to tell, at any later time, how far
// the plan has got, who leads its shards now, and whether anyone else has moved a slot.
#pragma once

#include "model/planner/plan.h"

namespace model {

struct Itinerary {
    /// A shard, known by the id of its primary.
    struct Party : Member {
        std::vector<SlotRange> slots{};
        std::vector<NodeId> replicas{};
    };

    std::vector<Party> parties;
    Plan moves;

    const Party* find(const NodeId& id) const;
};

Itinerary itineraryOf(const Snapshot& snapshot, Plan moves);

/// The primary that the party's shard has now, or null.
const Node* leaderOf(const Itinerary::Party& party, const Snapshot& now);

/// Its moves, between the primaries that their shards have now.
Plan betweenLeaders(const Itinerary& itinerary, const Snapshot& now);

Result<> checkSameCluster(const Itinerary& itinerary, const Snapshot& now);

/// The same plan between today's primaries, with an empty one in the place of each that was to be added. Fails if
/// a slot is where neither the cluster had it nor the plan puts it.
Result<Itinerary> rebase(const Itinerary& itinerary, const Snapshot& now);

/// Those that a primary which answers marks as migrating or importing.
SlotSet openSlotsIn(const Snapshot& snapshot);
/// Open slots that are not open for a move of this plan.
SlotSet openSlotsOutside(const Plan& plan, const Snapshot& now);
/// What is not yet with its target and closed. Open slots come first.
Plan leftOf(const Plan& plan, const Snapshot& now);

/// Takes every slot back, from whatever point the plan has reached.
Itinerary reversed(Itinerary itinerary);

} // namespace model
