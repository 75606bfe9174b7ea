#include "jobs/migration/slot_reader.h"

#include "jobs/orders.h"

namespace jobs {
namespace {

using model::Commands;
using model::Member;
using model::PerSlot;
using model::Replies;
using model::Result;
using model::Slot;

/// A key's place in the node's tables, which MEMORY USAGE leaves out.
constexpr std::uint64_t tableBytesPerKey = 40;

Result<> check(const Member& node, const Commands& commands, const Replies& replies) {
    const auto failed = std::ranges::find_if(replies, &model::Reply::failed);
    return failed == replies.end()
               ? Result<>()
               : refusal(node.name, commands[static_cast<std::size_t>(failed - replies.begin())], *failed);
}

} // namespace

Commands inDatabase(int database, Commands commands) {
    if (database != 0) {
        commands.insert(commands.begin(), {"SELECT", std::to_string(database)});
        commands.push_back({"SELECT", "0"});
    }
    return commands;
}

Replies outOfDatabase(int database, Replies replies) {
    if (database == 0) {
        return replies;
    }
    return replies.front().failed() ? Replies(replies.size() - 2, replies.front())
                                    : Replies(replies.begin() + 1, replies.end() - 1);
}

Result<int> SlotReader::databasesOf(const Member& node) {
    if (!databases_.contains(node.id)) {
        int count = 1;
        model::Reply reply;
        while (!(reply = session_.askMany(node.endpoint, inDatabase(count, {})).front()).failed()) {
            ++count;
        }
        if (reply.errorCode() != "ERR") {
            return refusal(node.name, {"SELECT", std::to_string(count)}, reply);
        }
        databases_[node.id] = count;
    }
    return databases_[node.id];
}

Replies SlotReader::askIn(const Member& node, int database, Commands commands) {
    return outOfDatabase(database, session_.askMany(node.endpoint, inDatabase(database, std::move(commands))));
}

Result<PerSlot> SlotReader::countIn(const Member& node, int database, const std::vector<Slot>& slots) {
    Commands commands;
    for (const Slot slot : slots) {
        commands.push_back({"CLUSTER", "COUNTKEYSINSLOT", std::to_string(slot.index())});
    }
    const Replies replies = askIn(node, database, commands);
    if (const auto answered = check(node, commands, replies); !answered) {
        return answered.failure();
    }
    PerSlot counts;
    for (std::size_t index = 0; index < slots.size(); ++index) {
        counts.add(slots[index].index(), static_cast<std::uint64_t>(replies[index].integer));
    }
    return counts;
}

Result<PerSlot> SlotReader::count(const Member& node, const std::vector<Slot>& slots) {
    const auto databases = databasesOf(node);
    if (!databases) {
        return databases.failure();
    }
    PerSlot total;
    for (int database = 0; database < *databases; ++database) {
        const auto counts = countIn(node, database, slots);
        if (!counts) {
            return counts;
        }
        counts->forEach([&total](std::size_t slot, std::uint64_t keys) { total.add(slot, keys); });
    }
    return total;
}

Result<Replies> SlotReader::list(const Member& node, int database,
                                 const std::vector<std::pair<Slot, std::uint64_t>>& wanted) {
    Commands commands;
    for (const auto& [slot, count] : wanted) {
        commands.push_back({"CLUSTER", "GETKEYSINSLOT", std::to_string(slot.index()), std::to_string(count)});
    }
    Replies replies = askIn(node, database, commands);
    const auto answered = check(node, commands, replies);
    return answered ? Result<Replies>(std::move(replies)) : answered.failure();
}

std::vector<std::uint64_t> SlotReader::weighKeys(const Member& node, int database, const Replies& listings, Care care) {
    const std::size_t stride = care == Care::Some ? 12 : 1;
    Commands commands;
    std::vector<std::size_t> answerOfKey;
    for (const model::Reply& listing : listings) {
        for (std::size_t index = 0; index < listing.items.size(); ++index) {
            if (const std::string& key = listing.items[index].text; index % stride == 0) {
                // By default five elements stand for all, which can be ten times too low.
                commands.push_back(care == Care::Whole ? model::Command{"MEMORY", "USAGE", key, "SAMPLES", "0"}
                                                       : model::Command{"MEMORY", "USAGE", key});
            }
            answerOfKey.push_back(commands.size() - 1);
        }
    }
    const Replies answers = askIn(node, database, std::move(commands));
    std::vector<std::uint64_t> sizes;
    std::ranges::transform(answerOfKey, std::back_inserter(sizes), [&](std::size_t answer) {
        return static_cast<std::uint64_t>(answers[answer].integer) + tableBytesPerKey;
    });
    return sizes;
}

Result<PerSlot> SlotReader::weigh(const Member& node, const std::vector<Slot>& slots) {
    constexpr std::uint64_t draws = 2000;
    const auto databases = databasesOf(node);
    PerSlot bytes;
    for (int database = 0; databases && database < *databases; ++database) {
        const auto counts = countIn(node, database, slots);
        if (!counts) {
            return counts.failure();
        }
        std::vector<std::pair<Slot, std::uint64_t>> wanted;
        counts->forEach([&](std::size_t slot, std::uint64_t keys) {
            wanted.emplace_back(slot, 1 + draws * keys / counts->total());
        });
        const auto listings = list(node, database, wanted);
        if (!listings) {
            return listings.failure();
        }
        const std::vector<std::uint64_t> sizes = weighKeys(node, database, *listings, Care::Each);
        auto size = sizes.begin();
        for (std::size_t index = 0; index < wanted.size(); ++index) {
            const std::size_t slot = wanted[index].first.index();
            const std::size_t drawn = (*listings)[index].items.size();
            for (std::size_t key = 0; key < drawn; ++key) {
                bytes.add(slot, *size++ * (*counts)[slot] / drawn);
            }
        }
    }
    return databases ? Result<PerSlot>(std::move(bytes)) : databases.failure();
}

} // namespace jobs
