// The keys for which clients may have seen two histories, and what became of each.
#pragma once

#include "model/base/text.h"

#include <map>

namespace jobs {

class Conflicts {
public:
    /// The most serious comes first.
    enum class Kind {
        /// Both nodes still hold it, and its slot stays open.
        Unresolved,
        /// It had two values. One is in the cluster, and the other is saved in a file.
        TwoValues,
        /// The target failed before its replica had the key, so it was written again from our backup.
        Restored,
        /// It may have been deleted, and have come back.
        Uncertain,
        /// It was deleted or expired, and a late copy of it was on the target until we removed that.
        LateCopyRemoved,
        /// It had moved when its source failed over or lost its mark, so clients may not have been redirected to it.
        Hidden,
        /// The target failed before its replica had confirmed the key, which has the value that it moved with. A client
        /// may have found it missing, and written that value anew.
        Unconfirmed,
    };

    /// False if the key is already listed with this kind or a more serious one.
    bool add(const std::string& key, Kind kind);
    void clear() { kinds_.clear(); }
    bool isEmpty() const { return kinds_.empty(); }
    /// The most serious first.
    std::vector<std::string> keys() const;
    /// Whether a value in the cluster may be wrong now.
    bool needAttention() const;
    /// A sentence or two for each kind, but for unresolved keys, which the failure of their move names.
    QStringList describe() const;

    /// The files that list all of the keys, and that hold the values which were taken out, if there are such files.
    QString keysPath;
    QString valuesPath;

private:
    std::vector<std::string> keysOf(Kind kind) const;

    std::map<std::string, Kind> kinds_;
};

/// "a, b, c and 9 more".
QString nameSomeKeys(const std::vector<std::string>& keys);

} // namespace jobs
