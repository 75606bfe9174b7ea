#include "jobs/cluster/probe.h"

#include "client/info.h"
#include "jobs/cluster/slot_stats.h"
#include "model/base/text.h"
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

/// Long enough to smooth a burst, and short enough that a workload that stops is seen to.
constexpr std::chrono::seconds rateWindow{2};

SlotFigures share(Figures figures) {
    return figures ? std::make_shared<const model::PerSlot>(std::move(*figures)) : nullptr;
}

const SlotFigures& zeros() {
    static const SlotFigures figures = share(model::PerSlot());
    return figures;
}

SlotFigures ratesBetween(const SlotFigures& before, const SlotFigures& after, double seconds) {
    if (!after) {
        return nullptr;
    }
    return !before || before == after ? zeros() : share(perSecond(*before, *after, seconds));
}

/// An account without the right, or a server without the command, as opposed to one that is loading or busy.
bool isRefusal(const Reply& reply) {
    return reply.errorCode() == "NOPERM" || reply.errorCode() == "ERR";
}

std::optional<std::uint64_t> figureIn(const Reply& pairs, std::string_view name) {
    const Reply& figure = pairs.field(name);
    return figure.kind == Reply::Kind::Nil ? std::nullopt : std::optional<std::uint64_t>(figure.integer);
}

/// The keys by slot of a cluster node are those of database 0, so its total is too.
std::optional<std::uint64_t> keysIn(const client::Info& keyspace, Probe::Scope scope) {
    std::optional<std::uint64_t> keys = keyspace.keys();
    for (const client::Info::Database& database : keyspace.databases()) {
        *keys += scope == Probe::Scope::Standalone && database.number != 0 ? database.keys : 0;
    }
    return keys;
}

wire::NodesText standaloneView() {
    wire::NodeLine line;
    line.id = model::standaloneId();
    line.flags.set(wire::NodeFlag::Myself);
    line.flags.set(wire::NodeFlag::Primary);
    line.connected = true;
    line.slots = {{model::Slot(0), model::Slot(wire::slotCount - 1)}};
    return {{line}, std::nullopt};
}

/// Every slot has an owner that has not failed, which is when a node takes the cluster to be ok.
bool isCovered(const wire::NodesText& view) {
    model::SlotSet covered;
    for (const wire::NodeLine& line : view.nodes) {
        covered |= line.flags.has(wire::NodeFlag::Failed) ? model::SlotSet() : wire::toSet(line.slots);
    }
    return covered.all();
}

/// In the order of Probe::Question. Each asks for one section or setting, which is all that Redis 6.2 takes.
Commands summaryQuestions() {
    Commands all{{"CLUSTER", "NODES"},
                 {"CLUSTER", "INFO"},
                 {"INFO", "memory"},
                 {"INFO", "replication"},
                 {"INFO", "keyspace"},
                 {"INFO", "commandstats"},
                 {"PING"},
                 {"CLUSTER", "COUNTKEYSINSLOT", "0"},
                 {"MEMORY", "STATS"},
                 {"INFO", "server"},
                 {"INFO", "persistence"},
                 {"INFO", "stats"},
                 {"FUNCTION", "LIST", "WITHCODE"}};
    for (const char* setting : watchedSettings) {
        all.push_back({"CONFIG", "GET", setting});
    }
    return all;
}

} // namespace

Commands Probe::begin(model::Time now, bool readReplicaSlots) {
    stage_ = Stage::Summary;
    roundBegan_ = waitingSince_ = now;
    readReplicaSlots_ = readReplicaSlots;
    if (std::exchange(forgetsRefusals_, false)) {
        refused_.reset();
        hasSlotStats_ = countsKeys_ = true;
        activityAtLastRead_.reset();
    }
    static const Commands questions = summaryQuestions();
    std::bitset<QuestionCount> skipped = refused_;
    // Like PING, this is answered with LOADING, and it takes no time whatever the keys are.
    skipped[OneSlot] = skipped[OneSlot] || !refused_[Ping];
    if (scope_ == Scope::Standalone) {
        skipped.set(ClusterInfo).set(OneSlot);
    }
    skipped[MemoryStats] = skipped[MemoryStats] || !refused_[Memory];
    skipped[Functions] = skipped[Functions] || !wantsFunctions_;
    // A lab is polled many times a second, which is more often than settings change.
    for (std::size_t setting = FirstSetting; setting < QuestionCount; ++setting) {
        skipped[setting] = skipped[setting] || (settingsReadAt_ && now - *settingsReadAt_ < std::chrono::seconds(1));
    }
    Commands commands;
    asked_.clear();
    for (std::size_t question = 0; question < QuestionCount; ++question) {
        if (!skipped[question]) {
            asked_.push_back(static_cast<Question>(question));
            commands.push_back(questions.at(question));
        }
    }
    if (scope_ == Scope::Standalone) {
        // Every account may send it, so a round always has a question.
        commands.front() = {"HELLO"};
    }
    return commands;
}

const Reply& Probe::answerTo(Question question, const Replies& replies) const {
    static const Reply none;
    const auto place = std::ranges::find(asked_, question);
    return place == asked_.end() ? none : replies[static_cast<std::size_t>(place - asked_.begin())];
}

Commands Probe::takeReplies(const Replies& replies, model::Time now) {
    const Stage answered = std::exchange(stage_, Stage::Idle);
    if (replies.back().kind == Reply::Kind::Lost || (answered == Stage::Summary && !readSummary(replies))) {
        report_.silentSince = report_.silentSince.value_or(waitingSince_);
        const auto loading = std::ranges::find(replies, "LOADING", &Reply::errorCode);
        const Reply& lastOrFirst = replies.back().kind == Reply::Kind::Lost ? replies.back() : replies.front();
        report_.error = model::noteOf(loading == replies.end() ? lastOrFirst : *loading, 200);
        activityAtLastRead_.reset();
        counters_.clear();
        return {};
    }
    waitingSince_ = now;
    // Once one of these is known to be refused, the round starts again with the question that stands in for it.
    const auto isNewlyRefused = [this](Question question) {
        return refused_[question] && std::ranges::count(asked_, question) > 0;
    };
    if (answered == Stage::Summary && (isNewlyRefused(Memory) || isNewlyRefused(Ping) || wantsFunctions_)) {
        return begin(roundBegan_, readReplicaSlots_);
    }
    if (answered == Stage::Slots) {
        readSlots(replies);
    }
    // With no count of keys to go by, the slots must be read in every round.
    const bool isUnchanged = activity_ == activityAtLastRead_ && (activity_.keys || answered == Stage::Slots);
    Commands next = isUnchanged || scope_ != Scope::Slots ? Commands() : askForSlots();
    if (next.empty()) {
        finishRound(now);
    } else {
        stage_ = Stage::Slots;
    }
    return next;
}

bool Probe::noticeSilence(model::Time now, model::Clock::duration timeout) {
    if (!isBusy() || report_.silentSince || now - waitingSince_ < timeout) {
        return false;
    }
    report_.silentSince = waitingSince_;
    using model::Note;
    report_.error =
        Note(Note::Kind::NoAnswerWithin, Note(Note::Unit::Nanoseconds, std::chrono::nanoseconds(timeout).count()));
    return true;
}

std::optional<wire::NodesText> Probe::viewIn(const Reply& reply) const {
    if (scope_ == Scope::Standalone) {
        // A server from before Redis 6 does not know HELLO.
        return !reply.failed() || reply.errorCode() == "ERR" ? std::optional(standaloneView()) : std::nullopt;
    }
    auto view = wire::parseNodesText(reply.text);
    return !reply.failed() && view && view->myself() ? std::optional(std::move(*view)) : std::nullopt;
}

bool Probe::readSummary(const Replies& replies) {
    auto view = viewIn(replies[0]);
    // Redis 8 answers CLUSTER while it loads, with the counts of the keys that it has read so far.
    if (!view || std::ranges::count(replies, "LOADING", &Reply::errorCode) > 0) {
        return false;
    }
    draft_.view = std::make_shared<const wire::NodesText>(std::move(*view));
    for (std::size_t index = 1; index < asked_.size(); ++index) {
        refused_[asked_[index]] = isRefusal(replies[index]);
    }
    readFigures(replies);
    const wire::NodeLine& myself = *draft_.view->myself();
    noticeMoves(myself, client::Info(answerTo(CommandStats, replies)));
    activity_ = {draft_.requestsSoFar, draft_.keys, myself.slots, myself.openSlots};
    const auto primary = std::ranges::find(draft_.view->nodes, myself.primary, &wire::NodeLine::id);
    if (readReplicaSlots_ && primary != draft_.view->nodes.end()) {
        activity_.slots = primary->slots;
    }
    return true;
}

void Probe::noticeMoves(const wire::NodeLine& myself, const client::Info& commandStats) {
    // Longer than the time between two polls of a production cluster.
    constexpr std::chrono::seconds maxPause{3};
    const auto calls = commandStats.commands();
    const auto migrate = std::ranges::find(calls, "migrate", &client::Info::CommandTotals::name);
    const std::uint64_t migrateCalls = migrate == calls.end() ? 0 : migrate->calls;
    const bool hasSentKeys = migrateCalls > std::exchange(migrateCalls_, migrateCalls);
    if (report_.view && (hasSentKeys || myself.slots != report_.view->myself()->slots)) {
        movedAt_ = roundBegan_;
    }
    draft_.isMovingSlots = movedAt_ && roundBegan_ - *movedAt_ < maxPause;
}

void Probe::readFigures(const Replies& replies) {
    const client::Info cluster(answerTo(ClusterInfo, replies));
    draft_.clusterOk = refused_[ClusterInfo] || scope_ == Scope::Standalone ? isCovered(*draft_.view)
                                                                            : cluster.text("cluster_state") == "ok";
    draft_.currentEpoch = {cluster.number("cluster_current_epoch").value_or(0)};

    const client::Info replication(answerTo(Replication, replies));
    draft_.knowsSync = !refused_[Replication];
    draft_.inSync = replication.text("master_link_status") == "up";
    const client::Info memory(answerTo(Memory, replies));
    const Reply& stats = answerTo(MemoryStats, replies);
    draft_.keys =
        refused_[Keyspace] ? figureIn(stats, "keys.count") : keysIn(client::Info(answerTo(Keyspace, replies)), scope_);
    draft_.memoryBytes = refused_[Memory] ? figureIn(stats, "total.allocated") : memory.number("used_memory");
    draft_.datasetBytes = refused_[Memory] ? figureIn(stats, "dataset.bytes") : memory.number("used_memory_dataset");
    draft_.maxMemoryBytes = memory.number("maxmemory") > 0 ? memory.number("maxmemory") : std::nullopt;
    draft_.requestsSoFar = client::Info(answerTo(CommandStats, replies)).requests();
    draft_.requestsPerSecond.reset();
    readSettingsAndFunctions(replies, memory.number("number_of_libraries").value_or(0));
    const auto section = [&](Question question) { return client::Info(answerTo(question, replies)); };
    readVitals({cluster, section(Server), memory, section(Persistence), section(Stats), replication, section(Keyspace)},
               draft_);
}

void Probe::readSettingsAndFunctions(const Replies& replies, std::uint64_t libraryCount) {
    // The code can be long, so while the number of libraries stays the same it is read only this often.
    constexpr std::chrono::seconds functionsInterval{30};
    model::Vitals& vitals = draft_.vitals;
    for (std::size_t setting = FirstSetting; setting < QuestionCount; ++setting) {
        if (const Reply& pair = answerTo(static_cast<Question>(setting), replies); pair.items.size() == 2) {
            vitals.settings[model::displayBytes(pair.items[0].text)] = model::displayBytes(pair.items[1].text);
            settingsReadAt_ = roundBegan_;
        }
    }
    if (std::exchange(wantsFunctions_, false)) {
        const Reply& list = answerTo(Functions, replies);
        vitals.libraries = list.kind == Reply::Kind::Array ? std::optional(checksumsOfLibraries(list)) : std::nullopt;
        functionsReadAt_ = roundBegan_;
    } else if (libraryCount > 0 && refused_[Functions]) {
        vitals.libraries.reset();
    } else if (libraryCount > 0) {
        wantsFunctions_ = !vitals.libraries || std::cmp_not_equal(vitals.libraries->size(), libraryCount) ||
                          !functionsReadAt_ || roundBegan_ - *functionsReadAt_ >= functionsInterval;
    }
}

model::Report Probe::reportFor(const model::Member& member) const {
    if (!report_.view || report_.view->myself()->id == member.id) {
        return report_;
    }
    model::Report silent;
    silent.silentSince = report_.askedAt;
    silent.error = model::Note(model::Note::Kind::AtAddress, member.endpoint.text(),
                               model::Note(model::Note::Kind::OtherNodeAnswers));
    return silent;
}

Commands Probe::askForSlots() {
    if (activity_.slots.empty() && activity_.openSlots.empty()) {
        const bool isReplica = draft_.view->myself()->primary.has_value();
        networkBytes_ = isReplica || !hasSlotStats_ ? nullptr : zeros();
        cpuMicroseconds_ = networkBytes_;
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
        if (toCount[slot] && countsKeys_) {
            counted_.emplace_back(slot);
            commands.push_back({"CLUSTER", "COUNTKEYSINSLOT", std::to_string(slot)});
        }
    }
    if (hasSlotStats_) {
        commands.push_back(SlotStats::question());
    }
    return commands;
}

void Probe::readSlots(const Replies& replies) {
    if (hasSlotStats_ && isRefusal(replies.back())) {
        hasSlotStats_ = false;
        activityAtLastRead_.reset();
        return;
    }
    SlotStats stats(hasSlotStats_ ? replies.back() : Reply());
    for (std::size_t index = 0; index < counted_.size(); ++index) {
        stats.keys->set(counted_[index].index(), static_cast<std::uint64_t>(replies[index].integer));
    }
    if (replies.back().failed()) {
        countsKeys_ = !isRefusal(replies.back());
        stats = {};
    }
    draft_.load[Metric::Keys] = share(std::move(stats.keys));
    draft_.load[Metric::Bytes] = share(std::move(stats.bytes));
    networkBytes_ = share(std::move(stats.networkBytes));
    cpuMicroseconds_ = share(std::move(stats.cpuMicroseconds));
    activityAtLastRead_ = activity_;
}

void Probe::finishRound(model::Time now) {
    activityAtLastRead_ = activity_;
    draft_.askedAt = roundBegan_;
    counters_.push_back({now, activity_.requests, networkBytes_, cpuMicroseconds_});
    while (counters_.size() > 2 && now - counters_.front().at > rateWindow) {
        counters_.pop_front();
    }
    const Counters& oldest = counters_.front();
    const double seconds = std::chrono::duration<double>(now - oldest.at).count();
    draft_.awaitsRates = counters_.size() == 1 && networkBytes_ && networkBytes_ != zeros();
    draft_.load[Metric::Traffic] =
        draft_.awaitsRates ? nullptr : ratesBetween(oldest.networkBytes, networkBytes_, seconds);
    draft_.load[Metric::Cpu] =
        draft_.awaitsRates ? nullptr : ratesBetween(oldest.cpuMicroseconds, cpuMicroseconds_, seconds);
    if (!activity_.keys && draft_.load[Metric::Keys]) {
        draft_.keys = draft_.load[Metric::Keys]->total();
    }
    if (counters_.size() > 1 && oldest.requests && activity_.requests) {
        draft_.requestsPerSecond = perSecond(*oldest.requests, *activity_.requests, seconds);
    }
    report_ = draft_;
}

} // namespace jobs
