#include "jobs/probe.h"

#include "client/info.h"
#include "wire/number.h"

#include <algorithm>
#include <cmath>

namespace jobs {
namespace {

using model::Commands;
using model::Metric;
using model::Replies;
using model::Reply;
using model::SlotFigures;
using Figures = std::optional<model::PerSlot>;

constexpr std::chrono::seconds rateWindow{2};

SlotFigures share(Figures figures) {
    return figures ? std::make_shared<const model::PerSlot>(std::move(*figures)) : nullptr;
}

const SlotFigures& zeros() {
    static const SlotFigures figures = share(model::PerSlot());
    return figures;
}

/// A counter that went down was reset, by a restart or by its slot moving.
std::uint64_t perSecond(std::uint64_t before, std::uint64_t after, double seconds) {
    return after > before ? static_cast<std::uint64_t>(std::llround(static_cast<double>(after - before) / seconds)) : 0;
}

SlotFigures perSecond(const SlotFigures& before, const SlotFigures& after, double seconds) {
    if (!after) {
        return nullptr;
    }
    if (!before || before == after) {
        return zeros();
    }
    model::PerSlot rates;
    after->forEach(
        [&](std::size_t slot, std::uint64_t is) { rates.add(slot, perSecond((*before)[slot], is, seconds)); });
    return share(std::move(rates));
}

struct SlotStats {
    Figures keys = model::PerSlot();
    Figures bytes; // these two stay empty unless the engine reports them
    Figures networkBytes;

    void add(const Reply& entry) {
        if (entry.items.size() != 2 || entry.items[0].integer < 0 ||
            std::cmp_greater_equal(entry.items[0].integer, wire::slotCount)) {
            return;
        }
        const Replies& fields = entry.items[1].items;
        for (std::size_t at = 0; at + 1 < fields.size(); at += 2) {
            const std::string& name = fields[at].text;
            Figures* figures = name == "key-count"                  ? &keys
                               : name == "memory-bytes"             ? &bytes
                               : name.starts_with("network-bytes-") ? &networkBytes
                                                                    : nullptr;
            if (figures) {
                (*figures ? **figures : figures->emplace())
                    .add(static_cast<std::size_t>(entry.items[0].integer),
                         static_cast<std::uint64_t>(fields[at + 1].integer));
            }
        }
    }
};

/// None if the node would not show its settings.
std::optional<model::Candidacy> candidacyOf(const wire::NodeLine& myself, const client::Info& info,
                                            const Reply& config) {
    using std::chrono::seconds;
    std::map<std::string, std::uint32_t> settings;
    for (std::size_t at = 0; at + 1 < config.items.size(); at += 2) {
        settings[config.items[at].text] = wire::parseNumber<std::uint32_t>(config.items[at + 1].text).value_or(0);
    }
    if (settings.size() != 3) {
        return std::nullopt;
    }
    model::Candidacy candidacy{{}, {}, myself.flags.has(wire::NodeFlag::NeverFailsOver)};
    const bool isLinked = info.text("master_link_status") == "up";
    if (const auto age = info.number(isLinked ? "master_last_io_seconds_ago" : "master_link_down_since_seconds")) {
        candidacy.dataAge = seconds(*age);
    }
    // A primary that has died is silent for one node timeout before anyone can know, and that one is forgiven.
    if (const std::int64_t factor = settings["cluster-replica-validity-factor"]; factor > 0) {
        const std::chrono::milliseconds timeout(settings["cluster-node-timeout"]);
        candidacy.oldestFitData =
            seconds(settings["repl-ping-replica-period"]) + std::chrono::ceil<seconds>(timeout * (factor + 1));
    }
    return candidacy;
}

} // namespace

Commands Probe::begin(model::Time now, bool readReplicaSlots) {
    stage_ = Stage::Summary;
    roundBegan_ = waitingSince_ = now;
    readReplicaSlots_ = readReplicaSlots;
    Commands commands{
        {"CLUSTER", "NODES"}, {"CLUSTER", "INFO"}, {"INFO", "memory", "replication", "keyspace", "commandstats"}};
    if (report_.view && report_.view->myself()->primary) {
        commands.push_back(
            {"CONFIG", "GET", "cluster-node-timeout", "cluster-replica-validity-factor", "repl-ping-replica-period"});
    }
    return commands;
}

Commands Probe::absorb(const Replies& replies, model::Time now) {
    const Stage answered = std::exchange(stage_, Stage::Idle);
    if (replies.back().kind == Reply::Kind::Lost || (answered == Stage::Summary && !readSummary(replies))) {
        report_.silentSince = report_.silentSince.value_or(waitingSince_);
        activityAtLastRead_.reset();
        counters_.clear();
        return {};
    }
    waitingSince_ = now;
    if (answered == Stage::Slots) {
        readSlots(replies);
    }
    Commands next = activity_ == activityAtLastRead_ ? Commands() : askForSlots();
    if (next.empty()) {
        finishRound(now);
    } else {
        stage_ = Stage::Slots;
    }
    return next;
}

bool Probe::noticeSilence(model::Time now, model::Clock::duration patience) {
    if (!isBusy() || report_.silentSince || now - waitingSince_ < patience) {
        return false;
    }
    report_.silentSince = waitingSince_;
    return true;
}

bool Probe::readSummary(const Replies& replies) {
    auto view = wire::parseNodesText(replies[0].text);
    if (replies[0].failed() || !view || !view->myself()) {
        return false;
    }
    draft_.view = std::make_shared<const wire::NodesText>(std::move(*view));
    const client::Info clusterInfo(replies[1]);
    draft_.clusterOk = clusterInfo.text("cluster_state") == "ok";
    draft_.currentEpoch = {clusterInfo.number("cluster_current_epoch").value_or(0)};
    const client::Info info(replies[2]);
    draft_.inSync = info.text("master_link_status") == "up";
    draft_.keys = info.keys();
    draft_.memoryBytes = info.number("used_memory");

    const wire::NodeLine& myself = *draft_.view->myself();
    draft_.candidacy = myself.primary && replies.size() > 3 ? candidacyOf(myself, info, replies[3]) : std::nullopt;
    activity_ = {info.requests(), info.keys(), myself.slots, myself.openSlots};
    const auto primary = std::ranges::find(draft_.view->nodes, myself.primary, &wire::NodeLine::id);
    if (readReplicaSlots_ && primary != draft_.view->nodes.end()) {
        activity_.slots = primary->slots;
    }
    return true;
}

Commands Probe::askForSlots() {
    if (activity_.slots.empty() && activity_.openSlots.empty()) {
        const bool isReplica = draft_.view->myself()->primary.has_value();
        networkBytes_ = isReplica || !hasSlotStats_ ? nullptr : zeros();
        draft_.load = {{isReplica ? nullptr : zeros(), networkBytes_, networkBytes_}};
        return {};
    }
    // SLOT-STATS covers only the slots that the node owns, so those on their way in are counted one by one.
    model::SlotSet toCount = hasSlotStats_ ? model::SlotSet() : wire::toSet(activity_.slots);
    for (const wire::OpenSlot& open : activity_.openSlots) {
        toCount.set(open.slot.index());
    }
    Commands commands;
    counted_.clear();
    for (std::size_t slot = 0; slot < wire::slotCount; ++slot) {
        if (toCount[slot]) {
            counted_.emplace_back(slot);
            commands.push_back({"CLUSTER", "COUNTKEYSINSLOT", std::to_string(slot)});
        }
    }
    if (hasSlotStats_) {
        commands.push_back({"CLUSTER", "SLOT-STATS", "SLOTSRANGE", "0", std::to_string(wire::slotCount - 1)});
    }
    return commands;
}

void Probe::readSlots(const Replies& replies) {
    SlotStats stats;
    if (hasSlotStats_) {
        if (replies.back().errorCode() == "ERR") {
            hasSlotStats_ = false;
            return;
        }
        for (const Reply& entry : replies.back().items) {
            stats.add(entry);
        }
    }
    for (std::size_t index = 0; index < counted_.size(); ++index) {
        stats.keys->set(counted_[index].index(), static_cast<std::uint64_t>(replies[index].integer));
    }
    draft_.load[Metric::Keys] = share(std::move(stats.keys));
    draft_.load[Metric::Bytes] = share(std::move(stats.bytes));
    networkBytes_ = share(std::move(stats.networkBytes));
    activityAtLastRead_ = activity_;
}

void Probe::finishRound(model::Time now) {
    activityAtLastRead_ = activity_;
    draft_.askedAt = roundBegan_;
    counters_.push_back({now, activity_.requests, networkBytes_});
    while (counters_.size() > 2 && now - counters_.front().at > rateWindow) {
        counters_.pop_front();
    }
    const Counters& oldest = counters_.front();
    const double seconds = std::chrono::duration<double>(now - oldest.at).count();
    draft_.load[Metric::Traffic] = perSecond(oldest.networkBytes, networkBytes_, seconds);
    draft_.requestsPerSecond.reset();
    if (counters_.size() > 1 && oldest.requests && activity_.requests) {
        draft_.requestsPerSecond = perSecond(*oldest.requests, *activity_.requests, seconds);
    }
    report_ = draft_;
}

} // namespace jobs
