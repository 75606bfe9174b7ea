#include "jobs/slot_listing.h"

#include "jobs/orders.h"

#include <algorithm>

namespace jobs {

model::Result<model::SlotListing> listSlot(client::Session& session, const model::Snapshot& snapshot,
                                           const model::NodeId& node, model::Slot slot, std::size_t limit) {
    const model::Node* holder = snapshot.find(node);
    if (!holder) {
        return model::fail(Tr::tr("That node has been removed."));
    }
    const std::string number = std::to_string(slot.index());
    const model::Commands questions{{"CLUSTER", "COUNTKEYSINSLOT", number},
                                    {"CLUSTER", "GETKEYSINSLOT", number, std::to_string(limit)}};
    const model::Replies found = session.askMany(holder->endpoint, questions);
    if (found[1].failed()) {
        return refusal(snapshot, {holder->endpoint, questions[1], found[1]});
    }
    model::SlotListing listing{slot, static_cast<std::uint64_t>(found[0].integer), {}};
    model::Commands details;
    if (!holder->isPrimary()) {
        details.push_back({"READONLY"});
    }
    std::size_t next = details.size();
    for (const model::Reply& key : found[1].items) {
        details.push_back({"TYPE", key.text});
        details.push_back({"MEMORY", "USAGE", key.text});
    }
    const model::Replies answers = session.askMany(holder->endpoint, std::move(details));
    for (const model::Reply& key : found[1].items) {
        const model::Reply& type = answers[next++];
        const model::Reply& bytes = answers[next++];
        const bool sized = bytes.kind == model::Reply::Kind::Integer;
        listing.keys.push_back({key.text, type.failed() ? "" : type.text,
                                sized ? std::optional<std::uint64_t>(bytes.integer) : std::nullopt});
    }
    std::ranges::sort(listing.keys, {}, &model::SlotListing::Key::name);
    return listing;
}

} // namespace jobs
