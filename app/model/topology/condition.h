// Judgements on the state of nodes that the health, the findings and the remedies must all make alike.
#pragma once

#include "model/topology/snapshot.h"

namespace model {

/// It runs, as far as anyone can tell. A node of a saved view is down if that view flags it.
bool isUp(const Node& node);
/// It is reading its keys from disk, and answers every command with LOADING.
bool isLoading(const Node& node);
/// It answers, but only with an error such as LOADING, BUSY or NOAUTH. So it runs, and may serve other clients.
bool answersWithError(const Node& node);
/// It is down for the other nodes too, and not only out of this machine's reach.
bool isGone(const Node& node);
/// It is gone, or marked failed, so no shard can count on it.
bool isOutOfService(const Node& node);
/// A `noaddr` entry with no slots, which stays in CLUSTER NODES after a node comes back under a new id.
bool isStaleEntry(const Node& node);

/// Those that are not out of service, the most current first.
NodeList workingReplicasOf(const Node& primary, const Snapshot& snapshot);
/// A replica that is out of sync and has far more keys than its primary, which a sync would delete. Or null.
const Node* fullerReplicaOf(const Node& primary, const Snapshot& snapshot);
/// Owners of slots that are gone, with every one of their replicas.
NodeList lostShards(const Snapshot& snapshot);
/// Owners of slots that work, and have no working replica.
NodeList unprotectedPrimaries(const Snapshot& snapshot);
/// Replicas of a replica.
NodeList chainedReplicas(const Snapshot& snapshot);
/// Replicas of a node that is unknown, or that is gone and owns no slots.
NodeList orphanReplicas(const Snapshot& snapshot);
/// Working replicas that their shards can give up and still have one, the least current of each shard first.
NodeList spareReplicas(const Snapshot& snapshot);
/// Replicas whose link to their primary is down although both answer, after each such primary.
std::vector<std::pair<const Node*, NodeList>> replicasOutOfSync(const Snapshot& snapshot);
/// Whether the replica connects to an address that its primary no longer has.
bool isMisdirected(const Node& replica, const Node& primary);
/// Primaries that work, and own no slots.
NodeList emptyPrimaries(const Snapshot& snapshot);

/// The largest group of voters that any one node is in touch with. Unless they are a majority, nothing is served or
/// elected.
NodeList votersInTouch(const Snapshot& snapshot);

/// Nodes that answer at another address than most of the others remember.
NodeList movedNodes(const Snapshot& snapshot);
/// Whether the only nodes that answer have restarted, and have found no other node since.
bool haveAddressesProbablyChanged(const Snapshot& snapshot);

/// The memory that counts towards maxmemory, over that limit. None without a limit.
std::optional<double> fullnessOf(const Node& node);
/// Whether its policy leaves it any key to evict.
bool canEvict(const Node& node);

enum class WriteRefusal { None, MemoryFull, SaveFailed, TooFewReplicas };
/// Why an owner of slots that answers refuses its clients' writes.
WriteRefusal writeRefusalOf(const Node& node);

} // namespace model
