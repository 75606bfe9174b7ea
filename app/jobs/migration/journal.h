// A record of what a migration sent, written before it is sent. The cluster alone says what is left to do. The journal
// says which copies on a target are ours, and which MIGRATEs may have left some behind. docs/formats.md gives the
// format. Any thread may use it.
#pragma once

#include "jobs/migration/backup_store.h"
#include "jobs/migration/conflict_log.h"
#include "model/topology/snapshot.h"

#include <QFile>
#include <QJsonObject>

#include <map>
#include <mutex>
#include <unordered_map>

namespace jobs {

std::uint64_t digestOf(std::string_view key);

struct SentKey {
    std::uint64_t digest = 0;
    /// Of the value just before it was sent, or 0 if it was not read.
    std::uint64_t fingerprint = 0;
    /// The file has no names, so only the run that sent the key knows this.
    std::optional<std::string> name{};
};

/// One MIGRATE. Each source has at most one under way.
struct SentBatch {
    model::NodeId source;
    model::Slot slot;
    int database = 0;
    /// In the order in which the target restores and acknowledges them.
    std::vector<SentKey> keys{};
    /// The source's run_id and its count of IOERR replies beforehand. They tell the outcome if we miss the answer.
    std::string sourceRunId{};
    std::optional<std::uint64_t> ioErrors{};
    /// The source closed the connection in place of an answer, as a process that dies does. Not in the file.
    bool hasSourceHungUp = false;
};

/// Of all its keys, or of those that are `chosen`.
std::vector<std::uint64_t> digestsIn(const SentBatch& batch, const std::vector<bool>& chosen = {});
/// All of its keys must have their names.
std::vector<std::string> namesIn(const SentBatch& batch);

/// Keys of a MIGRATE that timed out. The target may restore them although the source kept them.
struct UncertainBatch : SentBatch {
    /// Otherwise an unknown number of the first keys did move.
    bool haveAllStayed = true;
};

class Journal {
public:
    /// Reads what earlier runs wrote, and appends to that. Until then it is kept in memory only.
    model::Result<> open(const QString& path);
    bool hasFile() const { return file_.isOpen(); }

    /// For commands that carry neither keys nor a password.
    model::Result<> record(const model::Member& to, const model::Commands& commands);

    /// `form` is the MIGRATE without its login and keys. The source's previous MIGRATE counts as a success.
    model::Result<> recordMigrate(const model::Member& source, const model::Command& form, SentBatch batch);
    /// The source's last MIGRATE moved all of its keys but those that `stayed`.
    model::Result<> recordAnswer(const model::NodeId& source, const std::vector<std::uint64_t>& stayed = {});
    /// The same where it timed out.
    model::Result<> recordTimeout(const model::NodeId& source, const std::vector<std::uint64_t>& stayed,
                                  bool haveAllStayed);
    void noteHangUp(const model::NodeId& source);
    /// The target has no late copy in this slot any more.
    model::Result<> recordSettled(model::Slot slot);
    /// The target had these before we sent them.
    model::Result<> recordNotOurs(const std::vector<std::string>& keys);
    /// These slots are closed.
    void forget(const std::vector<model::Slot>& slots);

    std::vector<SentBatch> unansweredIn(const model::SlotSet& slots) const;
    std::vector<UncertainBatch> uncertainIn(const model::SlotSet& slots) const;
    /// Both of those.
    std::vector<SentBatch> unsettledIn(const model::SlotSet& slots) const;
    /// Whether an earlier MIGRATE of ours may have put this key on the target.
    bool explains(const std::string& key) const;
    /// Whether one certainly has, and took it off the source.
    bool hasMoved(const std::string& key) const;

    /// Saves the commands that bring values back, and waits until they and the journal are on the disk.
    model::Result<> saveValues(const model::Commands& restores);
    BackupStore& backups() { return backups_; }
    ConflictLog& conflicts() { return conflicts_; }

private:
    enum class Uncertainty { None, AllStayed, SomeMoved };

    model::Result<> recordEnd(const model::NodeId& source, const std::vector<std::uint64_t>& stayed,
                              Uncertainty uncertainty);
    void noteEnd(const model::NodeId& source, const std::vector<std::uint64_t>& stayed, Uncertainty uncertainty);
    void noteClosed(const model::SlotSet& slots);
    void replay(const QJsonObject& entry);
    void replayKeys(const QJsonObject& entry);
    model::Result<> append(QJsonObject entry);

    mutable std::mutex mutex_;
    QFile file_;
    BackupStore backups_;
    ConflictLog conflicts_;
    /// For each open slot, the digests of the keys that were sent, and whether they certainly moved.
    std::map<model::Slot, std::unordered_map<std::uint64_t, bool>> sent_;
    std::map<model::NodeId, SentBatch> unanswered_;
    std::vector<UncertainBatch> uncertain_;
};

} // namespace jobs
