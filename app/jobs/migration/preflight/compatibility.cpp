#include "jobs/migration/preflight/compatibility.h"

#include "client/info.h"
#include "jobs/cluster/rights_check.h"
#include "jobs/migration/target_capacity.h"

#include <QVersionNumber>
#include <QtEndian>

#include <set>

namespace jobs {
namespace {

using model::fail;
using model::Move;
using model::Node;
using model::NodeId;
using model::Plan;
using model::Result;
using model::Snapshot;

struct Format {
    QString engine;
    std::optional<int> dumpVersion;
};

Format formatOf(client::Session& session, const Node& node) {
    constexpr std::size_t footerBytes = 10;
    const model::Replies replies = session.askMany(node.endpoint, {{"INFO", "server"}, {"FUNCTION", "DUMP"}});
    const client::Info info(replies[0]);
    Format format{info.engine(), {}};
    // A payload ends in its version and a checksum. Those of the engines that have no functions are known.
    if (const std::string& payload = replies[1].text; !replies[1].failed() && payload.size() >= footerBytes) {
        format.dumpVersion = qFromLittleEndian<quint16>(&payload[payload.size() - footerBytes]);
    } else if (const auto version = QVersionNumber::fromString(model::displayBytes(info.text("redis_version")));
               !version.isNull() && version < QVersionNumber(7, 1)) {
        format.dumpVersion = version.majorVersion() < 7 ? 9 : 10;
    }
    return format;
}

bool restores(int targetVersion, int sourceVersion) {
    // Valkey's own versions start at 80, and it takes none that Redis made after the two parted.
    constexpr int lastShared = 11;
    constexpr int firstOfValkey = 80;
    return sourceVersion <= targetVersion &&
           (targetVersion < firstOfValkey || sourceVersion <= lastShared || sourceVersion >= firstOfValkey);
}

std::set<NodeId> endsOf(const Plan& plan) {
    std::set<NodeId> ends;
    for (const Move& move : plan) {
        ends.insert({move.from, move.to});
    }
    return ends;
}

std::map<NodeId, Format> formatsOf(client::Session& session, const Snapshot& now, const Plan& plan) {
    std::map<NodeId, Format> formats;
    for (const NodeId& end : endsOf(plan)) {
        formats[end] = formatOf(session, *now.find(end));
    }
    return formats;
}

/// Each one's code, by its name.
Result<std::map<std::string, std::string>> librariesOf(client::Session& session, const Node& node) {
    const model::Command question{"FUNCTION", "LIST", "WITHCODE"};
    const model::Replies replies = session.askMany(node.endpoint, {{"INFO", "server"}, question, {"FUNCTION", "DUMP"}});
    const client::Info server(replies[0]);
    const bool hasNoFunctions =
        server.text("redis_version").starts_with("6.") || !server.text("lab_node_version").empty();
    if (replies[1].kind == model::Reply::Kind::Lost) {
        return refusal(node.name, question, replies[1]);
    }
    if (replies[1].failed() && !hasNoFunctions) {
        return lacksRight({u"FUNCTION LIST"_s}, node, replies[1]);
    }
    // That tells the version of the node's DUMP payloads.
    if (replies[2].failed() && !hasNoFunctions) {
        return lacksRight({u"FUNCTION DUMP"_s}, node, replies[2]);
    }
    std::map<std::string, std::string> libraries;
    for (const model::Reply& library : replies[1].items) {
        libraries[library.field("library_name").text] = library.field("library_code").text;
    }
    return libraries;
}

} // namespace

Result<QStringList> checkFormats(client::Session& session, const Snapshot& now, const Plan& plan) {
    QStringList warnings;
    std::map<NodeId, Format> formats = formatsOf(session, now, plan);
    for (const Move& move : plan) {
        const Node& source = *now.find(move.from);
        const Node& target = *now.find(move.to);
        const auto& [sourceEngine, dumps] = formats[move.from];
        const auto& [targetEngine, takes] = formats[move.to];
        if (dumps && takes && !restores(*takes, *dumps)) {
            return fail(Tr::tr("%1, on %2, cannot restore the DUMP version %3 of %4, on %5. Give the target the same "
                               "engine and version.")
                            .arg(target.label(), targetEngine, QString::number(*dumps), source.label(), sourceEngine));
        }
        if ((!dumps || !takes) && (sourceEngine.isEmpty() || sourceEngine != targetEngine)) {
            warnings << Tr::tr("The nodes do not tell their DUMP versions. If those differ, the first MIGRATE fails.");
        }
    }
    return warnings;
}

Result<> checkDatabases(client::Session& session, const Snapshot& now, const Plan& plan) {
    SlotReader reader(session);
    for (const Move& move : plan) {
        const Node& source = *now.find(move.from);
        const Node& target = *now.find(move.to);
        const int targetsDatabases = TRY(reader.databasesOf(target));
        const int sourcesDatabases = TRY(reader.databasesOf(source));
        for (int database = targetsDatabases; database < sourcesDatabases; ++database) {
            if (TRY(reader.countIn(source, database, move.slots)).total() > 0) {
                return fail(Tr::tr("%1 has keys in database %2, which %3 lacks. Raise its cluster-databases.")
                                .arg(source.label(), QString::number(database), target.label()));
            }
        }
    }
    return {};
}

Result<QStringList> checkRoom(client::Session& session, const Snapshot& now, const Plan& plan) {
    SlotReader reader(session);
    std::map<NodeId, std::int64_t> gains;
    std::set<QString> unlimited;
    for (const Move& move : plan) {
        const Node& source = *now.find(move.from);
        const Node& target = *now.find(move.to);
        if (!target.report.maxMemoryBytes) {
            unlimited.insert(target.name);
        }
        if (!target.report.maxMemoryBytes && !source.report.maxMemoryBytes) {
            continue;
        }
        const auto bytes = static_cast<std::int64_t>(TRY(reader.estimateBytes(source, move.slots)).total());
        gains[move.from] -= bytes;
        gains[move.to] += bytes;
        if (!target.report.maxMemoryBytes) {
            continue;
        }
        const std::uint64_t room = roomUnder(*target.report.maxMemoryBytes, target.report.memoryBytes.value_or(0));
        if (std::cmp_greater(gains[move.to], room)) {
            return fail(describeLackOfRoom(target, static_cast<std::uint64_t>(gains[move.to]), room));
        }
    }
    if (unlimited.empty()) {
        return QStringList();
    }
    return QStringList{Tr::tr("No memory limit is known for %1, so nothing checks that the keys fit there.")
                           .arg(model::someOf({unlimited.begin(), unlimited.end()}))};
}

QStringList findOneWayMoves(client::Session& session, const Snapshot& now, const Plan& plan) {
    QStringList reasons;
    std::map<NodeId, Format> formats = formatsOf(session, now, plan);
    std::map<NodeId, std::size_t> slotsGiven;
    for (const Move& move : plan) {
        slotsGiven[move.from] += move.slots.size();
        const Format& source = formats[move.from];
        const Format& target = formats[move.to];
        if (source.dumpVersion && target.dumpVersion && !restores(*source.dumpVersion, *target.dumpVersion)) {
            reasons << Tr::tr("The move to %1 cannot be undone: it runs %2, and %3 runs %4, which cannot restore keys "
                              "from that version.")
                           .arg(now.find(move.to)->name, target.engine, now.find(move.from)->name, source.engine);
        }
    }
    const std::string setting = "cluster-allow-replica-migration";
    for (const auto& [id, count] : slotsGiven) {
        const Node& source = *now.find(id);
        if (count >= source.slotCount() &&
            session.ask(source.endpoint, {"CONFIG", "GET", setting}).field(setting).text != "no") {
            reasons << Tr::tr("The move from %1 cannot be undone: it gives away all of its slots, and then becomes a "
                              "replica of another shard, so a reverse plan will be refused.")
                           .arg(source.name);
        }
    }
    return reasons;
}

Result<std::vector<MissingLibrary>> findMissingLibraries(client::Session& session, const Snapshot& now,
                                                         const Plan& plan) {
    std::map<NodeId, std::map<std::string, std::string>> libraries;
    for (const NodeId& end : endsOf(plan)) {
        auto its = TRY(librariesOf(session, *now.find(end)));
        libraries[end] = std::move(its);
    }
    std::vector<MissingLibrary> missing;
    for (const Move& move : plan) {
        const Node& target = *now.find(move.to);
        for (const auto& [name, code] : libraries[move.from]) {
            const auto [there, isNew] = libraries[move.to].try_emplace(name, code);
            if (isNew) {
                missing.push_back({target, name, code});
            } else if (there->second != code) {
                return fail(Tr::tr("The function library %1 differs between %2 and %3, so FCALL would run different "
                                   "code on the moved keys. Load the same version on every primary.")
                                .arg(model::displayBytes(name), now.find(move.from)->label(), target.label()));
            }
        }
    }
    return missing;
}

} // namespace jobs
