#include "jobs/migration/backup_store.h"

#include "jobs/migration/conflict_log.h"

#include <QDataStream>
#include <QDateTime>
#include <QDir>

namespace jobs {
namespace {

using model::NodeId;
using std::chrono::milliseconds;

constexpr qint32 backupVersion = 1;

QByteArray viewOf(const std::string& bytes) {
    return QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
}

QByteArray encode(const BackupRound& round) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << backupVersion << viewOf(round.targetRunId);
    const model::Time now = model::Clock::now();
    const qint64 unixNow = QDateTime::currentMSecsSinceEpoch();
    for (const Backup& backup : round.backups) {
        const qint64 expiresAtUnixMs =
            backup.expiresAt ? unixNow + std::chrono::ceil<milliseconds>(*backup.expiresAt - now).count() : 0;
        stream << viewOf(backup.name) << qint32{backup.database} << expiresAtUnixMs << viewOf(backup.payload);
    }
    return bytes;
}

/// A file that is cut short was being written, so none of its keys had been sent.
BackupRound decode(const NodeId& source, const QByteArray& bytes) {
    // Keeps a damaged figure from overflowing the clock.
    constexpr qint64 centuryMs = 3'155'760'000'000;
    QDataStream stream(bytes);
    qint32 version = 0;
    QByteArray runId;
    stream >> version >> runId;
    BackupRound round{source, runId.toStdString(), {}};
    const qint64 unixNow = QDateTime::currentMSecsSinceEpoch();
    while (version == backupVersion && !stream.atEnd()) {
        QByteArray name;
        qint32 database = 0;
        qint64 expiresAtUnixMs = 0;
        QByteArray payload;
        if ((stream >> name >> database >> expiresAtUnixMs >> payload).status() != QDataStream::Ok) {
            return {};
        }
        Backup& backup = round.backups.emplace_back(Backup{true, name.toStdString(), database, payload.toStdString()});
        if (expiresAtUnixMs > 0) {
            backup.expiresAt = model::Clock::now() + milliseconds(std::min(expiresAtUnixMs - unixNow, centuryMs));
        }
    }
    return round;
}

} // namespace

model::SlotSet slotsOf(const BackupRound& round) {
    model::SlotSet slots;
    for (const Backup& backup : round.backups) {
        slots.set(wire::slotOf(backup.name).index());
    }
    return slots;
}

QString BackupStore::pathFor(const NodeId& source) const {
    return base_ + QString::fromStdString(source.text());
}

void BackupStore::open(const QString& base) {
    base_ = base + u".backup."_s;
    const QFileInfo prefix(base_);
    for (const QString& name : prefix.dir().entryList(QDir::Files | QDir::Hidden)) {
        const auto source = NodeId::parse(name.right(NodeId::length).toStdString());
        if (!source || name.chopped(NodeId::length) != prefix.fileName()) {
            continue;
        }
        if (QFile file(pathFor(*source)); file.open(QIODevice::ReadOnly)) {
            rounds_[*source] = std::make_shared<const BackupRound>(decode(*source, file.readAll()));
        }
    }
}

model::Result<> BackupStore::put(std::shared_ptr<const BackupRound> round) {
    const NodeId source = round->source;
    const QByteArray bytes = base_.isEmpty() ? QByteArray() : encode(*round);
    const std::scoped_lock lock(mutex_);
    erase(source);
    rounds_[source] = std::move(round);
    if (base_.isEmpty()) {
        return {};
    }
    QFile file(pathFor(source));
    if (!file.open(QIODevice::WriteOnly, ownerOnly) || file.write(bytes) != bytes.size() || !file.flush()) {
        return unwritable(file);
    }
    return {};
}

void BackupStore::erase(const NodeId& source) {
    if (rounds_.erase(source) > 0 && !base_.isEmpty()) {
        QFile::remove(pathFor(source));
    }
}

void BackupStore::drop(const NodeId& source) {
    const std::scoped_lock lock(mutex_);
    erase(source);
}

void BackupStore::dropSlots(const model::SlotSet& slots) {
    const std::scoped_lock lock(mutex_);
    for (const auto& [source, round] : std::map(rounds_)) {
        const auto isDropped = [&](const Backup& backup) { return slots[wire::slotOf(backup.name).index()]; };
        if (std::ranges::all_of(round->backups, isDropped)) {
            erase(source);
        }
    }
}

std::vector<std::shared_ptr<const BackupRound>> BackupStore::roundsIn(const model::SlotSet& slots) const {
    const std::scoped_lock lock(mutex_);
    std::vector<std::shared_ptr<const BackupRound>> found;
    for (const auto& [source, round] : rounds_) {
        if ((slotsOf(*round) & slots).any()) {
            found.push_back(round);
        }
    }
    return found;
}

} // namespace jobs
