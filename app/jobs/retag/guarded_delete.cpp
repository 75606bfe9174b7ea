#include "jobs/retag/guarded_delete.h"

#include <QCryptographicHash>

namespace jobs {
namespace {

constexpr auto deleteIfUnchanged = "local now = redis.call('DUMP', KEYS[1]) "
                                   "if now and redis.sha1hex(now) == ARGV[1] then "
                                   "return redis.call('UNLINK', KEYS[1]) end return 0";

std::string sha1Of(const std::string& payload) {
    return QCryptographicHash::hash(QByteArrayView(payload), QCryptographicHash::Sha1).toHex().toStdString();
}

} // namespace

bool hasScripts(client::Session& session, const model::Node& node) {
    return !session.ask(node.endpoint, {"EVAL", "return 1", "0"}).failed();
}

bool GuardedDelete::usesScripts(const model::Node& node) {
    const auto [known, isNew] = hasScripts_.try_emplace(&node);
    if (isNew) {
        known->second = hasScripts(session_.connection(), node);
    }
    return known->second;
}

model::Result<std::vector<bool>> GuardedDelete::run(const std::vector<DumpedKey>& keys) {
    KeyQuestions scripts;
    std::map<std::size_t, KeyQuestions::Place> places;
    std::map<model::Slot, std::vector<std::size_t>> bySlot;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const auto& [node, name, payload] = keys[index];
        if (usesScripts(*node)) {
            places[index] = scripts.add(*node, {{"EVAL", deleteIfUnchanged, "1", name, sha1Of(payload)}});
        } else {
            bySlot[wire::slotOf(name)].push_back(index);
        }
    }
    TRY(session_.ask(scripts));
    std::vector<bool> deleted(keys.size());
    for (const auto& [index, place] : places) {
        deleted[index] = scripts.reply(place).integer == 1;
    }
    for (const auto& [slot, indexes] : bySlot) {
        TRY(runTransaction(keys, indexes, deleted));
    }
    return deleted;
}

model::Result<> GuardedDelete::runTransaction(const std::vector<DumpedKey>& keys,
                                              const std::vector<std::size_t>& indexes, std::vector<bool>& deleted) {
    const model::Node& node = *keys[indexes.front()].node;
    KeyQuestions reads;
    for (const std::size_t index : indexes) {
        reads.add(node, {{"WATCH", keys[index].name}, {"DUMP", keys[index].name}});
    }
    TRY(session_.ask(reads));
    model::Command unlink{"UNLINK"};
    std::vector<std::size_t> unchanged;
    for (std::size_t at = 0; at < indexes.size(); ++at) {
        if (reads.reply({&node, 2 * at + 1}).text == keys[indexes[at]].payload) {
            unlink.push_back(keys[indexes[at]].name);
            unchanged.push_back(indexes[at]);
        }
    }
    KeyQuestions writes;
    const auto place = writes.add(node, unchanged.empty() ? model::Commands{{"UNWATCH"}}
                                                          : model::Commands{{"MULTI"}, std::move(unlink), {"EXEC"}});
    TRY(session_.ask(writes));
    if (unchanged.empty() || writes.reply(place, 2).kind == model::Reply::Kind::Array) {
        std::ranges::for_each(unchanged, [&](std::size_t index) { deleted[index] = true; });
        return {};
    }
    if (indexes.size() == 1) {
        return {};
    }
    // A write to any one of them has cancelled the transaction, so each gets one of its own.
    for (const std::size_t index : unchanged) {
        TRY(runTransaction(keys, {index}, deleted));
    }
    return {};
}

} // namespace jobs
