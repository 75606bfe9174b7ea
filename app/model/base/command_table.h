// The commands that an engine knows, and which of their words are keys, as its COMMAND reply states them.
#pragma once

#include "model/base/reply.h"

#include <QStringList>

#include <map>

namespace model {

class CommandTable {
public:
    CommandTable() = default;
    explicit CommandTable(const Reply& commandReply);

    /// For when there is no engine to ask. It knows the commands that take several keys, and takes any other
    /// command's first argument for a key.
    static const CommandTable& builtIn();
    static bool takesSeveralKeys(std::string_view name);
    /// The command on these two keys, if it is one of the plain forms.
    static std::optional<Command> exampleOf(const std::string& name, const std::string& first,
                                            const std::string& second);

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
    bool guesses_ = false;
};

} // namespace model
