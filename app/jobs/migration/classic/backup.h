// A key's value as DUMP gives it, read so that it can be recognised or written again.
#pragma once

#include "jobs/migration/slot_reader.h"

namespace jobs {

struct Backup {
    bool wasRead = false;
    std::string name{};
    int database = 0;
    /// Empty if the node does not have the key.
    std::string payload{};
    std::optional<model::Time> expiresAt{};

    bool exists() const { return !payload.empty(); }
    /// Never 0. The same on another node, though that node orders a hash's fields or a set's members otherwise.
    std::uint64_t fingerprint() const;
    /// Without REPLACE.
    model::Command restore(const std::string& commandName) const;
};

enum class Expiry { Read, Skipped };

/// One for each key, in their order.
model::Result<std::vector<Backup>> readBackups(SlotReader& reader, const model::Member& node, int database,
                                               const std::vector<SizedKey>& keys, SlotReader::Asking asking,
                                               Expiry expiry = Expiry::Read);

/// For each key, whether the node has it.
model::Result<std::vector<bool>> findKeys(SlotReader& reader, const model::Member& node, int database,
                                          const std::vector<std::string>& keys, SlotReader::Asking asking);
std::vector<std::string> keysWhere(const std::vector<std::string>& keys, const std::vector<bool>& chosen);

} // namespace jobs
