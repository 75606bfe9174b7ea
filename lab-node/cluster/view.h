// One node's view of the cluster: who belongs to it, and who owns each slot.
#pragma once

#include "wire/address.h"
#include "wire/bus.h"

#include <map>

namespace cluster {

using wire::Duration;
using wire::Epoch;
using wire::never;
using wire::NodeFlag;
using wire::NodeId;
using wire::Slot;
using wire::Time;

struct Member {
    NodeId id;
    wire::BusAddress address;
    wire::NodeFlags flags;
    std::optional<NodeId> primary; // an id, because a replica may be heard of before its primary
    Epoch configEpoch;
    std::int64_t replicationOffset = 0;

    wire::SlotSet slots; // these two are changed only by View::assign
    std::size_t slotCount = 0;
    /// Slots that the member owns here but no longer claims. They stay assigned to it until another node claims them,
    /// so that the cluster stays up.
    wire::SlotSet unclaimedSlots;

    Time addedAt;
    Time pingSent; // `never` unless a ping is unanswered
    Time pongReceived;
    Time dataReceived;
    Time failedAt;
    Time replacementVotedAt;
    std::map<NodeId, Time> failureReports;

    std::optional<wire::ConnectionId> link; // this node's outbound connection to it
    bool connected = false;
    Time linkOpenedAt;

    bool is(NodeFlag flag) const { return flags.has(flag); }
    bool isSuspectedOrFailed() const { return is(NodeFlag::Suspected) || is(NodeFlag::Failed); }
    bool isVoter() const { return is(NodeFlag::Primary) && slotCount > 0; }
    wire::SlotSet claimedSlots() const { return slots & ~unclaimedSlots; }
    wire::Address clientAddress() const { return {address.host, address.port}; }
    /// For the log: the start of the id, and the address.
    std::string label() const;
    /// Makes it a replica of `newPrimary`, or a primary if that is empty.
    void setRole(const std::optional<NodeId>& newPrimary);
};

struct OwnedRange {
    wire::SlotRange range;
    const Member* owner;
};

class View {
public:
    explicit View(const NodeId& myId);
    View(View&&) = default;
    View& operator=(View&&) = default;
    /// Builds a view from the text of a nodes.conf.
    static wire::Result<View> restore(std::string_view text);

    Member& myself() const { return *myself_; }
    /// This node's primary if it is a replica of a known one, or null.
    Member* myPrimary() { return myself_->primary ? find(*myself_->primary) : nullptr; }
    /// The node whose slots `member` serves: its primary, or itself.
    const Member& shardOf(const Member& member) const;
    /// Every member, this node included, in the order of their ids. A member never moves in memory.
    const std::vector<Member*>& members() const { return sorted_; }
    Member* find(const NodeId& id) const;
    std::vector<Member*> replicasOf(const Member& primary) const;
    std::size_t voterCount() const;
    std::size_t majority() const { return voterCount() / 2 + 1; }

    Member& add(const NodeId& id);
    void rename(Member& member, const NodeId& id);
    void remove(Member& member);

    Member* owner(Slot slot) const { return owners_[slot.index()]; }
    void assign(Slot slot, Member* newOwner);
    /// Gives every slot of `from` to `to`, or to nobody.
    void transferSlots(const Member& from, Member* to);
    const std::vector<OwnedRange>& ranges() const;
    /// An owner that still claims one of the slots, at a newer epoch, or null.
    const Member* newerOwner(const wire::Claim& claim) const;

    wire::NodeLine describe(const Member& member) const;
    std::string nodesText() const;
    std::string savedText() const;

    Epoch currentEpoch;
    Epoch lastVoteEpoch;
    std::map<Slot, const Member*> migratingTo;
    std::map<Slot, const Member*> importingFrom;

private:
    void sortMembers();

    std::map<NodeId, Member> members_;
    std::vector<Member*> sorted_;
    Member* myself_ = nullptr;
    std::vector<Member*> owners_{wire::slotCount};
    mutable std::optional<std::vector<OwnedRange>> ranges_;
};

} // namespace cluster
