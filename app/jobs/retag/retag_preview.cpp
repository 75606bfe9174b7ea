// The checks before a retag, for which it scans every old key once.
#include "jobs/migration/node_settings.h"
#include "jobs/migration/preflight/preflight.h"
#include "jobs/migration/target_capacity.h"
#include "jobs/retag/copy_journal.h"
#include "jobs/retag/retag.h"
#include "jobs/retag/retag_rights.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace jobs {
namespace {

using model::Node;
using model::Result;

struct Amount {
    std::uint64_t keys = 0;
    std::uint64_t bytes = 0;

    void add(const OldKey& key) { *this = {keys + 1, bytes + key.bytes}; }
};

class OldKeyTally {
public:
    OldKeyTally(const RetagRequest& request, std::chrono::milliseconds nodeTimeout)
        : request_(request), nodeTimeout_(nodeTimeout) {}

    Result<> add(const Node& source, const OldKeys& keys) {
        for (const OldKey& key : keys) {
            const std::hash<std::string> hash;
            const auto [known, isNew] = oldNames_.try_emplace(hash(key.newName), hash(key.name));
            if (known->second != hash(key.name)) {
                return model::fail(Tr::tr("%1 and another key would both become %2. In the new pattern, keep the part "
                                          "in which their names differ.")
                                       .arg(nameSomeKeys({key.name}), nameSomeKeys({key.newName})));
            }
            if (request_.rewrites.newNameOf(key.newName)) {
                return model::fail(Tr::tr("%1 would become %2, which the rules would rename again.")
                                       .arg(nameSomeKeys({key.name}), nameSomeKeys({key.newName})));
            }
            // SCAN can give a key twice.
            if (isNew) {
                count(source, key);
            }
        }
        return {};
    }

    Amount total;
    std::map<const Node*, Amount> bySource;
    std::map<const Node*, Amount> byTarget;
    std::set<std::pair<const Node*, const Node*>> routes;
    std::vector<std::string> largeKeys;
    std::set<std::string> types;
    std::optional<OldKey> example;

private:
    void count(const Node& source, const OldKey& key) {
        total.add(key);
        types.insert(key.type);
        bySource[&source].add(key);
        byTarget[key.target].add(key);
        // A string is copied by GET and SET, which need no common DUMP version.
        if (key.type != "string") {
            routes.emplace(&source, key.target);
        }
        if (isTooLarge(key.bytes, nodeTimeout_)) {
            largeKeys.push_back(key.name);
        }
        if (!example) {
            example = key;
        }
    }

    const RetagRequest& request_;
    std::chrono::milliseconds nodeTimeout_;
    /// Hashes: each new name's, and its old name's.
    boost::unordered_flat_map<std::size_t, std::size_t> oldNames_;
};

/// The bytes that an earlier run has copied to each node already, which need no more room.
Result<> countCopies(RetagSession& session, const OldKeys& keys, std::map<const Node*, std::uint64_t>& copiedBytes) {
    KeyQuestions questions;
    std::vector<KeyQuestions::Place> places;
    places.reserve(keys.size());
    for (const OldKey& key : keys) {
        places.push_back(questions.add(*key.target, {{"TYPE", key.newName}}));
    }
    TRY(session.ask(questions));
    for (std::size_t index = 0; index < keys.size(); ++index) {
        copiedBytes[keys[index].target] += questions.reply(places[index]).text == "none" ? 0 : keys[index].bytes;
    }
    return {};
}

/// Gives the warnings. A node that the old keys themselves have filled is no reason to refuse: deleting them helps.
Result<QStringList> checkRoomForCopies(RetagSession& session, OldKeyTally& tally) {
    std::optional<std::map<const Node*, std::uint64_t>> copiedBytes;
    QStringList warnings;
    for (const auto& [target, amount] : tally.byTarget) {
        TargetCapacity capacity(session.connection(), *target, [](const QString& why) { return model::fail(why); });
        TRY(capacity.refresh());
        if (!capacity.admit(amount.bytes) && !copiedBytes) {
            copiedBytes.emplace();
            TRY(session.forEachBatch(
                [&](const Node&, OldKeys& keys) { return countCopies(session, keys, *copiedBytes); }));
        }
        const std::uint64_t needed = amount.bytes - std::min(amount.bytes, copiedBytes ? (*copiedBytes)[target] : 0);
        if (capacity.admit(needed)) {
            continue;
        }
        if (tally.bySource[target].bytes < needed - *capacity.roomBytes()) {
            return model::fail(describeLackOfRoom(*target, needed, *capacity.roomBytes()));
        }
        warnings << Tr::tr("%1 has no room for all of its copies until old keys have been deleted there. Those that do "
                           "not fit are skipped, and a later run copies them.")
                        .arg(target->label());
    }
    return warnings;
}

Result<QStringList> checkCopying(RetagSession& session, const model::Snapshot& cluster, OldKeyTally& tally) {
    model::Plan routes;
    for (const auto& [source, target] : tally.routes) {
        if (source != target) {
            routes.push_back({source->id, target->id, {}});
        }
    }
    const QStringList warnings = TRY(checkFormats(session.connection(), cluster, routes));
    return warnings + TRY(checkRoomForCopies(session, tally));
}

QStringList describeWork(const RetagRequest& request, const model::Snapshot& cluster, OldKeyTally& tally) {
    if (tally.total.keys == 0) {
        return {Tr::tr("No key has an old name, so there is nothing to do.")};
    }
    const QString keys = model::countKeys(tally.total.keys);
    const QString bytes = model::markEstimate(true, model::formatBytes(tally.total.bytes));
    QStringList steps;
    if (request.copies) {
        steps << Tr::tr("This copies %1 (%2) to new names, with their expiries. It overwrites no client’s value.")
                     .arg(keys, bytes);
    }
    if (request.deletes) {
        steps << Tr::tr("This deletes up to %1 (%2): each one that has a copy, and has not changed since.")
                     .arg(keys, bytes);
    }
    QStringList lines{steps.join(u' ')};
    std::ranges::transform(request.rewrites.rules(), std::back_inserter(lines), &model::Rewrite::text);
    lines << Tr::tr("For example: %1")
                 .arg(model::Rewrite{tally.example->name.substr(0, 200), tally.example->newName.substr(0, 200)}.text());
    for (const Node* node : cluster.voters()) {
        lines << Tr::tr("%1 has %2 with old names. The new names of %3 belong on it.")
                     .arg(node->label(), model::countKeys(tally.bySource[node].keys),
                          model::countKeys(tally.byTarget[node].keys));
    }
    return lines;
}

QStringList describeRisks(const RetagRequest& request, const OldKeyTally& tally, const CopyJournal& journal,
                          bool allowsStall) {
    QStringList warnings;
    if (!tally.largeKeys.empty()) {
        warnings << (allowsStall
                         ? Tr::tr("%1 may block a node for long enough to have it failed over. You have allowed that.")
                         : Tr::tr("%1 could block a node for long enough to have it failed over, and will be "
                                  "skipped. To accept that, add --allow-stall."))
                        .arg(nameSomeKeys(tally.largeKeys));
    }
    if (request.copiesDeletions && tally.total.keys > 0) {
        warnings << Tr::tr("Each unchanged copy whose old key is gone will be deleted. Do this only before the "
                           "application switches to the new names.");
    }
    if (const std::size_t orphans = journal.unseen().size();
        orphans > 0 && !journal.hasDeletionBegun() && !request.copiesDeletions) {
        warnings << Tr::tr("Copies whose old keys have been deleted since: %1. If the application has not switched "
                           "yet, catch up first (--copy --copy-deletions), or those keys come back.")
                        .arg(model::formatCount(orphans));
    }
    if (request.deletes && tally.total.keys > 0) {
        warnings << Tr::tr("The application must already use the new names. One that still reads the old names "
                           "will find them gone.");
    }
    return warnings;
}

} // namespace

Result<RetagPreview> previewRetag(Cluster& cluster, const RetagRequest& request, const MigrationControl& control) {
    TRY(request.rewrites.validate());
    RetagPreview preview{TRY(awaitHealth(cluster, *cluster.session(), control))};
    if (const model::SlotSet open = model::openSlotsIn(preview.cluster); open.any()) {
        return model::fail(
            Tr::tr("Slots %1 are half moved. Close them first, with slotlab fix.").arg(model::formatSlots(open)));
    }
    RetagSession session(cluster, preview.cluster, request.rewrites, control);
    preview.nodeTimeout = TRY(readNodeTimeout(session.connection(), preview.cluster, control.nodeTimeout));
    OldKeyTally tally(request, preview.nodeTimeout);
    CopyJournal journal;
    const QString journalPath = journalPathOf(request, preview.cluster);
    if (request.deletes && QFile::exists(journalPath)) {
        TRY(journal.open(journalPath));
    }
    const Result<> scanned = session.forEachBatch([&](const Node& source, const OldKeys& keys) {
        std::ranges::for_each(keys, [&](const OldKey& key) { journal.markSeen(key.name, key.newName); });
        return tally.add(source, keys);
    });
    // A scan that was refused names only one of the missing rights.
    if (!scanned || tally.total.keys > 0) {
        const std::set<std::string> types = tally.types.empty() ? std::set<std::string>{"string"} : tally.types;
        TRY(checkRetagRights(session.connection(), preview.cluster, request, types, tally.example));
    }
    TRY(scanned);
    preview.keys = tally.total.keys;
    preview.bytes = tally.total.bytes;
    if (request.copies) {
        preview.warnings = TRY(checkCopying(session, preview.cluster, tally));
    }
    preview.lines = describeWork(request, preview.cluster, tally);
    preview.hasLargeKeys = !tally.largeKeys.empty();
    preview.warnings << describeRisks(request, tally, journal, control.allowsStall);
    preview.warnings.removeDuplicates();
    return preview;
}

} // namespace jobs
