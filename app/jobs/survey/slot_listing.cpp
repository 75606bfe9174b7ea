#include "jobs/survey/slot_listing.h"

#include "jobs/cluster/checked_commands.h"

#include <algorithm>

namespace jobs {
namespace {

/// A name can have megabytes, so a few are fetched first to see how many the listing can hold.
constexpr std::size_t firstNames = 4;
constexpr std::size_t maxListedNameBytes = 1'000'000;

std::size_t namesThatFit(const model::Replies& examples) {
    std::size_t longest = 1;
    for (const model::Reply& name : examples) {
        longest = std::max(longest, name.text.size());
    }
    return maxListedNameBytes / longest;
}

/// The first names need not be typical of the rest.
void dropNamesPastTheLimit(model::Replies& names) {
    std::size_t bytes = 0;
    auto end = names.begin();
    for (; end != names.end() && bytes < maxListedNameBytes; ++end) {
        bytes += end->text.size();
    }
    names.erase(end, names.end());
}

} // namespace

model::Result<model::SlotListing> listSlot(client::Session& session, const model::Snapshot& snapshot,
                                           const model::NodeId& node, model::Slot slot, std::size_t limit) {
    const model::Node* holder = snapshot.find(node);
    if (!holder) {
        return model::fail(Tr::tr("That node has been removed."));
    }
    const std::string number = std::to_string(slot.index());
    model::Commands questions{{"CLUSTER", "COUNTKEYSINSLOT", number},
                              {"CLUSTER", "GETKEYSINSLOT", number, std::to_string(std::min(limit, firstNames))}};
    model::Replies found = session.askMany(holder->endpoint, questions);
    limit = std::min(limit, namesThatFit(found[1].items));
    if (found[1].items.size() == firstNames && limit > firstNames) {
        questions[1].back() = std::to_string(limit);
        found = session.askMany(holder->endpoint, questions);
    }
    if (found[1].failed()) {
        return refusal(snapshot, {holder->endpoint, questions[1], found[1]});
    }
    dropNamesPastTheLimit(found[1].items);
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
