// A record of what a migration sent, written before it is sent. The cluster alone says what is left to do; the journal
// only explains a key that both nodes hold. docs/formats.md gives the format.
#pragma once

#include "model/command.h"
#include "model/snapshot.h"

#include <QFile>
#include <QJsonObject>

#include <map>
#include <unordered_set>

namespace jobs {

class Journal {
public:
    /// Reads what earlier runs wrote, and appends to that. Until then it is kept in memory only.
    model::Result<> open(const QString& path);

    /// It keeps digests of keys, and neither their names nor a password.
    model::Result<> record(const model::Member& to, const model::Commands& commands);

    /// Whether an earlier MIGRATE of ours may have put this key on the target.
    bool explains(const std::string& key) const;
    /// The MIGRATE of these keys is over, and met no copy of anyone else's.
    void vouchFor(const std::vector<std::string>& keys);
    /// The target had these before we sent them.
    model::Result<> disown(const std::vector<std::string>& keys);
    /// These slots are closed.
    void forget(const std::vector<model::Slot>& slots);

    /// Saves the command that brings a replaced value back, in a file beside the journal.
    model::Result<> keepAside(const model::Command& restore);
    /// Empty if nothing was.
    QString describeKeptAside() const;

private:
    QString asidePath() const { return file_.fileName() + u".replaced"_s; }
    void replay(const QJsonObject& entry);
    model::Result<> append(QJsonObject entry);

    QFile file_;
    std::map<model::Slot, std::unordered_set<std::uint64_t>> sent_;
    std::size_t keptAside_ = 0;
};

} // namespace jobs
