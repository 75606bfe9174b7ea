// Writes valid inputs for the fuzzers to start from, into a folder for each under the one that is given.
#include "fuzz/cluster_text.h"
#include "fuzz/formats.h"
#include "likeness/command_maker.h"
#include "likeness/encodings.h"
#include "model/base/records.h"
#include "wire/bus.h"
#include "wire/nodes_text.h"

#include <QCoreApplication>
#include <QDirIterator>

#include <span>

using namespace support;

namespace {

void writeSeed(const QString& target, const std::string& bytes) {
    static int count = 0;
    const QDir folder(QCoreApplication::arguments().at(1) + '/' + target);
    if (!folder.mkpath(".") ||
        !writeFile(folder.filePath(QString("seed%1").arg(count++)), QByteArray::fromStdString(bytes))) {
        qFatal("%s cannot be written", qPrintable(folder.path()));
    }
}

void writeRequestSeeds(const std::string& payload) {
    likeness::CommandMaker maker(1, {"b", "{b}2", "{b}names"}, {payload});
    for (int seed = 0; seed < 300; ++seed) {
        std::string bytes;
        for (int count = 0; count < 8; ++count) {
            bytes += encode(maker.nextInTransaction());
        }
        writeSeed("requests", bytes);
    }
    for (const char* script : {"single.txt", "scripting.txt", "waiting.txt", "cluster.txt", "cluster_programs.txt"}) {
        QString text = readFile(QString(SLOTLAB_CASES_DIR "/../lab-node/likeness/scripts/") + script);
        for (int index = 0; index < 3; ++index) {
            text.replace(QString("@id%1").arg(index), QString(40, QChar('a' + index)));
        }
        const QStringList lines = text.split('\n');
        for (qsizetype first = 0; first < lines.size(); first += 4) {
            const std::string bytes = lines.mid(first, 6).join('\n').toStdString() + '\n';
            writeSeed("requests", bytes + std::string(4 - bytes.size() % 4, '\n'));
            writeSeed("requests", bytes);
        }
    }
}

void writeBusSeeds() {
    const std::vector<wire::NodeLine> nodes = wire::parseNodesText(fuzz::clusterText)->nodes;
    for (const wire::NodeLine& sender : std::span(nodes).subspan(1)) {
        for (int type = 0; type <= static_cast<int>(wire::BusType::PublishShard); ++type) {
            wire::BusMessage message;
            message.type = static_cast<wire::BusType>(type);
            message.sender = sender.id;
            message.address = {"", 7001, 17001};
            message.flags = sender.flags;
            message.primary = sender.primary;
            message.currentEpoch = wire::Epoch{4};
            message.claim = {sender.configEpoch, wire::toSet(sender.slots)};
            message.gossip = {{nodes[2].id, {}, {}, {"127.0.0.1", 7002, 17002}, nodes[2].flags}};
            message.channel = "b";
            message.payload = "text";
            message.subject = nodes[1].id;
            message.subjectClaim = {wire::Epoch{4}, wire::toSet(nodes[0].slots)};
            if (message.type == wire::BusType::Publish || message.type == wire::BusType::PublishShard) {
                // Such a frame must hold nothing but its channel and message.
                message.gossip.clear();
                message.subjectClaim.reset();
            }
            writeSeed("bus", wire::encodeBusFrame(message));
        }
    }
}

QByteArray unpackedRecordsOf(const QString& path) {
    auto file = model::InputFile::open(path);
    QCborArray records;
    if (file && !file->read(file->peek(model::InputFile::openingBytes).indexOf('\n') + 1).isEmpty()) {
        for (QCborValue record;
             records.size() < 6 && model::readRecord(*file, record, UINT64_MAX) == model::Reading::Whole;) {
            if (QCborArray moment = record.toArray(); moment.at(fuzz::changeField).isByteArray()) {
                moment[fuzz::changeField] = qUncompress(moment.at(fuzz::changeField).toByteArray());
                record = moment;
            }
            records << record;
        }
    }
    return records.toCborValue().toCbor();
}

void writeFormatSeeds() {
    using enum fuzz::Format;
    const QDir cases(SLOTLAB_CASES_DIR);
    const auto writeFormatSeed = [](fuzz::Format format, const QByteArray& bytes) {
        writeSeed("formats", static_cast<char>(format) + bytes.toStdString());
    };
    writeFormatSeed(Snapshot, unpackedRecordsOf(cases.filePath("snapshots/version1.slotsnap")));
    writeFormatSeed(Recording, unpackedRecordsOf(cases.filePath("recordings/version1.slotrec")));
    writeFormatSeed(Scenario, readFile(cases.filePath("version1.slotscenario")));
    writeFormatSeed(Plan, readFile(cases.filePath("version1.slotplan")));
    writeFormatSeed(Journal, readFile(cases.filePath("version1.slotplan.journal")));
    writeFormatSeed(
        Lab,
        R"({"format": "slotlab lab", "version": 1, "engine": "lab-node", "node_timeout_ms": 2000, "nodes": ["A"]})");
    writeFormatSeed(Machines, readFile(cases.filePath("../../resources/machines-example.csv")));
    for (const QFileInfo& file : QDir(cases.filePath("history")).entryInfoList(QDir::Files)) {
        writeFormatSeed(History, readFile(file.filePath()));
    }
    for (QDirIterator files(cases.filePath("../../resources/lessons"), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        writeFormatSeed(Lesson, readFile(files.next()));
    }
    writeFormatSeed(Lesson, readFile(cases.filePath("version1.lesson")));
    for (const char* folder : {"topology", "rdb"}) {
        for (const QFileInfo& file : QDir(cases.filePath(folder)).entryInfoList(QDir::Files)) {
            writeFormatSeed(Source, readFile(file.filePath()));
        }
    }
    writeFormatSeed(Source, readFile(cases.filePath("keys.csv")));
    writeFormatSeed(Monitor, "OK\n1767170000.100000 [0 192.0.2.9:50000] \"MGET\" \"user:{1}\" \"a\\x00b\"\n"
                             "1767170000.200000 [0 lua] \"SET\" \"k\" \"v\"\n"
                             "1767170001.000000 [3 unix:/run/redis.sock] \"EVAL\" \"return 1\" \"1\" \"k\"\n");
    writeFormatSeed(Result, readFile(cases.filePath("version1.slotresult")));
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    for (const char* compresses : {"yes", "no"}) {
        Server redis(redisServer, Server::Mode::Single, {"--rdbcompression", compresses});
        for (const auto& [encoding, line] : likeness::valuesOfEveryEncoding("b")) {
            for (const QString& step :
                 {QString("DEL b"), line.left(2000), QString("EXPIREAT b 4102444800"), QString("SAVE")}) {
                redis(step);
            }
            writeSeed("rdb", readFile(redis.path("dump.rdb")).chopped(8).toStdString());
        }
    }
    Server redis(redisServer, Server::Mode::Single);
    redis("HSET b m 1");
    writeRequestSeeds(redis.ask("DUMP b").text);
    writeBusSeeds();
    writeFormatSeeds();
    writeSeed("nodes.conf", std::string(fuzz::clusterText));
    for (const QFileInfo& file : QDir(SLOTLAB_CASES_DIR "/topology").entryInfoList(QDir::Files)) {
        writeSeed("nodes.conf", readFile(file.filePath()).toStdString() + "vars currentEpoch 9 lastVoteEpoch 0\n");
    }
}
