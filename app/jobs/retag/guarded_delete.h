// Deletes a key only if it still has the value that was read, whatever its clients do meanwhile.
//
// A script does that in one step, and also on a full node, where Redis 6.2 and 7.0 refuse every transaction. WATCH and
// MULTI stand in where there are no scripts.
#pragma once

#include "jobs/retag/retag_session.h"

namespace jobs {

/// Whether the account may use EVAL there.
bool hasScripts(client::Session& session, const model::Node& node);

struct DumpedKey {
    const model::Node* node = nullptr;
    std::string name;
    std::string payload;
};

class GuardedDelete {
public:
    explicit GuardedDelete(RetagSession& session) : session_(session) {}

    /// For each key, whether it was deleted.
    model::Result<std::vector<bool>> run(const std::vector<DumpedKey>& keys);

private:
    bool usesScripts(const model::Node& node);
    /// These keys must be of one slot.
    model::Result<> runTransaction(const std::vector<DumpedKey>& keys, const std::vector<std::size_t>& indexes,
                                   std::vector<bool>& deleted);

    RetagSession& session_;
    std::map<const model::Node*, bool> hasScripts_;
};

} // namespace jobs
