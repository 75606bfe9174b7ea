#include "jobs/migration/classic/key_transfer.h"

namespace jobs {
namespace {

using namespace std::chrono_literals;
using model::Clock;
using model::Command;
using model::Replies;
using model::Reply;
using model::Result;
using model::Slot;

constexpr std::size_t mostParcels = 32;
/// A target that hangs keeps the source waiting for every MIGRATE that is on its way, so they share this time.
constexpr std::chrono::milliseconds timeoutOfAll = 30s;
constexpr std::chrono::milliseconds longestFirstTimeout = 5s;

} // namespace

Command migrateCommand(const model::Endpoint& to, int database, std::chrono::milliseconds timeout, const Command& login,
                       bool replaces) {
    Command command{
        "MIGRATE", to.host, std::to_string(to.port), "", std::to_string(database), std::to_string(timeout.count())};
    if (replaces) {
        command.emplace_back("REPLACE");
    }
    command.insert(command.end(), login.begin(), login.end());
    command.emplace_back("KEYS");
    return command;
}

KeyTransfer::KeyTransfer(MigrationContext& context, TargetCapacity& capacity)
    : context_(context), capacity_(capacity), source_(context.progress.from), target_(context.progress.to),
      throttle_(context.control.latencyBudget, {workOfKey, 100 * workOfKey, 16e6}) {}

Result<> KeyTransfer::empty(const std::vector<Slot>& slots) {
    const auto databases = context_.reader.databasesOf(source_);
    Result<> done = databases ? Result<>() : databases.failure();
    for (database_ = 0; done && database_ < *databases; ++database_) {
        done = emptyDatabase(slots);
    }
    // Nor may the target own the slots before its replicas have their keys.
    done = done ? capacity_.refresh() : done;
    return done ? capacity_.awaitReplicas() : done;
}

Result<> KeyTransfer::emptyDatabase(const std::vector<Slot>& slots) {
    auto counts = count(slots);
    for (std::size_t round = 0; counts && counts->total() > 0; ++round) {
        // Step by step, the first key goes alone, which leaves the slot split for the user to try out.
        const bool slowly =
            context_.control.pace.isStepByStep() && !context_.control.stop.stop_requested() && round < 10;
        context_.await(Step::MoveKeys, round == 0 ? static_cast<double>(slots.size()) / stepsPerSlot : 0);
        Result<> done = capacity_.refresh();
        done = done ? capacity_.awaitReplicas() : done;
        const auto mostKeys = static_cast<std::uint64_t>(throttle_.allowance() / workPerKey_) + 1;
        const auto load = done ? pack(*counts, slowly ? std::uint64_t{1} << round : mostKeys) : done.failure();
        if (done = load ? ship(*load) : load.failure(); !done) {
            return done;
        }
        std::vector<Slot> touched;
        std::ranges::transform(load->parcels, std::back_inserter(touched), &Parcel::slot);
        context_.announce(model::Event::Kind::KeysMoved, touched);
        const auto now = count(touched);
        if (!now) {
            return now.failure();
        }
        for (const Slot slot : touched) {
            counts->set(slot.index(), stuck_[slot.index()] ? 0 : (*now)[slot.index()]);
        }
    }
    return counts ? Result<>() : counts.failure();
}

Result<model::PerSlot> KeyTransfer::count(const std::vector<Slot>& slots) {
    const model::Time began = Clock::now();
    auto counts = context_.reader.countIn(source_, database_, slots);
    throttle_.noteRoundTrip(Clock::now() - began);
    return counts;
}

Result<KeyTransfer::Load> KeyTransfer::pack(const model::PerSlot& counts, std::uint64_t mostKeys) {
    std::vector<std::pair<Slot, std::uint64_t>> wanted;
    counts.forEach([&](std::size_t slot, std::uint64_t keys) {
        if (mostKeys > 0 && wanted.size() < mostParcels) {
            mostKeys -= wanted.emplace_back(slot, std::min(keys, mostKeys)).second;
        }
    });
    auto listings = context_.reader.list(source_, database_, wanted);
    if (!listings) {
        return listings.failure();
    }
    const auto room = capacity_.roomBytes();
    const std::vector<std::uint64_t> sizes = context_.reader.weighKeys(
        source_, database_, *listings, room ? SlotReader::Care::Whole : SlotReader::Care::Some);
    // The target holds the payloads for a moment, beside the keys that it makes of them.
    const std::uint64_t mostBytes = room ? *room / 3 : UINT64_MAX;
    Load load;
    std::size_t keyCount = 0;
    const auto isFull = [&] {
        return keyCount > 0 && keyCount < sizes.size() &&
               (load.bytes + sizes[keyCount] > mostBytes ||
                load.work + static_cast<double>(sizes[keyCount]) > throttle_.allowance());
    };
    for (std::size_t index = 0; index < wanted.size() && !isFull(); ++index) {
        Parcel& parcel = load.parcels.emplace_back(Parcel{wanted[index].first, {}});
        for (auto key = (*listings)[index].items.begin(); key != (*listings)[index].items.end() && !isFull(); ++key) {
            parcel.keys.push_back(std::move(key->text));
            load.bytes += sizes[keyCount];
            load.work += workOfKey + static_cast<double>(sizes[keyCount++]);
        }
        load.work += workOfCommand;
    }
    workPerKey_ = keyCount > 0 ? load.work / static_cast<double>(keyCount) : workPerKey_;
    // Only a first key can be over the room. It stays, with its slot, and the other slots are finished.
    if (const auto admitted = capacity_.admit(3 * load.bytes); !admitted) {
        const auto parcel = std::ranges::find_if(load.parcels, [](const Parcel& each) { return !each.keys.empty(); });
        stuck_.set(parcel->slot.index());
        unfitting_ =
            model::joinSentences({Tr::tr("The key %1 was not sent.").arg(model::displayBytes(parcel->keys.front())),
                                  model::reason(admitted.failure())});
        parcel->keys.clear();
    }
    return load;
}

Result<> KeyTransfer::ship(const Load& load) {
    const auto timeout = std::min(longestFirstTimeout, timeoutOfAll / std::ssize(load.parcels));
    model::Commands commands;
    std::vector<const Parcel*> parcels;
    for (const Parcel& parcel : load.parcels) {
        if (!parcel.keys.empty()) {
            Command& command = commands.emplace_back(
                migrateCommand(target_.endpoint, database_, timeout, context_.cluster.login(), false));
            command.insert(command.end(), parcel.keys.begin(), parcel.keys.end());
            parcels.push_back(&parcel);
        }
    }
    context_.session.setPatience(timeoutOfAll + 10s);
    const model::Time began = Clock::now();
    const Replies replies = outOfDatabase(database_, context_.send(source_, inDatabase(database_, commands)));
    const Clock::duration overrun = throttle_.note(load.work, Clock::now() - began);
    Result<> done;
    // Conflicts come first, so that the journal has them whatever becomes of the rest.
    for (const bool wantsConflicts : {true, false}) {
        for (std::size_t index = 0; done && index < replies.size(); ++index) {
            if (replies[index].says("BUSYKEY") == wantsConflicts) {
                done = mend(*parcels[index], commands[index], replies[index]);
            }
        }
    }
    // One big key cannot be made quicker, but the clients can be given time to catch up.
    rest(std::min<Clock::duration>(overrun, 1s), context_.control.stop);
    return done;
}

Result<> KeyTransfer::mend(const Parcel& parcel, const Command& command, const Reply& reply) {
    if (reply.says("CLUSTERDOWN") || reply.says("LOADING")) {
        // A primary refuses keys for its first two seconds, and every node does for a moment after a failover.
        downSince_ = downSince_.value_or(Clock::now());
        rest(10ms);
        return Clock::now() - *downSince_ < 6s ? Result<>() : refusal(source_.name, command, reply);
    }
    downSince_.reset();
    if (reply.says("BUSYKEY")) {
        return resolve(parcel);
    }
    if (reply.failed() && reply.errorCode() != "IOERR") {
        return refusal(source_.name, command, reply);
    }
    for (auto key = parcel.keys.begin(); reply.failed() && key != parcel.keys.end(); ++key) {
        if (auto sent = resend(*key); !sent) {
            return sent;
        }
    }
    context_.journal.vouchFor(parcel.keys);
    context_.progress.keysMoved += parcel.keys.size();
    return {};
}

/// After IOERR both nodes may have the key, and the source's copy is the live one.
Result<> KeyTransfer::resend(const std::string& key) {
    context_.journal.vouchFor({key});
    Reply reply;
    for (const std::chrono::milliseconds timeout : {60s, 300s}) {
        // Against a target that hangs, a longer wait would only freeze the source too.
        const Command ping{"CLUSTER", "INFO"};
        if (const Reply pong = context_.querySession->ask(target_.endpoint, ping); pong.kind == Reply::Kind::Lost) {
            return refusal(target_.name, ping, pong);
        }
        if (reply = sendAlone(key, timeout, true); reply.errorCode() != "IOERR") {
            break;
        }
    }
    return reply.failed()
               ? refusal(source_.name, {"MIGRATE", target_.endpoint.host, std::to_string(target_.endpoint.port), key},
                         reply)
               : Result<>();
}

/// The parcel's other keys did move. Sent again one by one, those are simply not there.
Result<> KeyTransfer::resolve(const Parcel& parcel) {
    std::vector<std::string> unexplained;
    for (const std::string& key : parcel.keys) {
        const Reply reply = sendAlone(key, longestFirstTimeout, false);
        if (reply.says("BUSYKEY") && !context_.journal.explains(key)) {
            unexplained.push_back(key);
            continue;
        }
        if (auto sent = reply.says("BUSYKEY") ? displace(key) : reply.failed() ? resend(key) : Result<>(); !sent) {
            return sent;
        }
        context_.journal.vouchFor({key});
        ++context_.progress.keysMoved;
    }
    conflicts_.insert(unexplained.begin(), unexplained.end());
    stuck_[parcel.slot.index()] = stuck_[parcel.slot.index()] || !unexplained.empty();
    return context_.journal.disown(unexplained);
}

/// We put the target's copy there, and the source's is the one that clients have been using. The other is kept aside.
Result<> KeyTransfer::displace(const std::string& key) {
    const Command dump{"DUMP", key};
    const Replies old = context_.reader.askIn(target_, database_, {{"ASKING"}, dump, {"ASKING"}, {"PTTL", key}});
    if (old[1].failed()) {
        return refusal(target_.name, dump, old[1]);
    }
    const auto kept = context_.journal.keepAside(
        {"RESTORE", key, std::to_string(std::max<std::int64_t>(old[3].integer, 0)), old[1].text, "REPLACE"});
    return kept ? resend(key) : kept;
}

Reply KeyTransfer::sendAlone(const std::string& key, std::chrono::milliseconds timeout, bool replaces) {
    Command command = migrateCommand(target_.endpoint, database_, timeout, context_.cluster.login(), replaces);
    command.push_back(key);
    context_.session.setPatience(timeout + 10s);
    return outOfDatabase(database_, context_.send(source_, inDatabase(database_, {command}))).front();
}

wire::Failure KeyTransfer::explainStuck() const {
    constexpr std::size_t mostNamed = 5;
    QStringList names;
    for (auto key = conflicts_.begin(); key != conflicts_.end() && std::cmp_less(names.size(), mostNamed); ++key) {
        names << model::displayBytes(*key);
    }
    const model::Node* target = context_.snapshot.find(target_.id);
    const bool isTargets = target && target->owns(model::listOf(stuck_).front());
    const QString conflict =
        Tr::tr(
            "BUSYKEY: both %1 and %2 hold %3 (%4), and nothing tells which value is right. Both copies are kept, and "
            "clients see the one on %5. Delete the wrong one, with ASKING and then DEL on its node.")
            .arg(source_.label(), target_.label(), model::countKeys(conflicts_.size()), names.join(u", "),
                 (isTargets ? target_ : source_).label());
    return model::fail(
        model::joinSentences({conflicts_.empty() ? QString() : conflict, unfitting_,
                              Tr::tr("Slots %1 stay open until you run this again.").arg(model::formatSlots(stuck_))}));
}

} // namespace jobs
