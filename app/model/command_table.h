// The commands that an engine knows, and which of their words are keys, as its COMMAND reply states them.
#pragma once

#include "model/reply.h"

#include <QStringList>

#include <map>

namespace model {

class CommandTable {
public:
    CommandTable() = default;
    explicit CommandTable(const Reply& commandReply);

    std::vector<std::size_t> keyPositions(const Command& command) const;
    /// The slot of the first key, by which a client picks the node.
    std::optional<wire::Slot> routingSlot(const Command& command) const;
    /// In capitals and in order, with subcommands as "CLUSTER NODES".
    QStringList names() const;

private:
    struct KeyRange {
        std::int64_t first = 0;
        std::int64_t last = 0; // negative counts from the end
        std::int64_t step = 0;
    };

    void add(const Reply& entry);

    std::map<std::string, KeyRange> commands_;
};

} // namespace model
