// The backups of the keys that each source is sending, kept until a replica of each node has heard of their move. With
// a journal they are on disk too, in BASE.backup.SOURCE, so that a later run can use them. Any thread may use it.
#pragma once

#include "jobs/migration/classic/backup.h"

#include <mutex>

namespace jobs {

struct BackupRound {
    model::NodeId source;
    /// The process that the keys were sent to.
    std::string targetRunId;
    /// In the order in which they move.
    std::vector<Backup> backups;
};

class BackupStore {
public:
    /// Reads what earlier runs left.
    void open(const QString& base);

    /// Takes the place of the source's previous round.
    model::Result<> put(std::shared_ptr<const BackupRound> round);
    void drop(const model::NodeId& source);
    void dropSlots(const model::SlotSet& slots);

    /// Those with keys of these slots.
    std::vector<std::shared_ptr<const BackupRound>> roundsIn(const model::SlotSet& slots) const;

private:
    QString pathFor(const model::NodeId& source) const;
    void erase(const model::NodeId& source);

    mutable std::mutex mutex_;
    QString base_;
    std::map<model::NodeId, std::shared_ptr<const BackupRound>> rounds_;
};

model::SlotSet slotsOf(const BackupRound& round);

} // namespace jobs
