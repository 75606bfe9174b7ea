// The command table: for each command its name, arity, flags, key positions and handler.
#pragma once

#include "wire/request.h"

#include <cstdint>

namespace server {

struct Call;

/// A failure becomes the error reply, so it starts with the error's code, and the handler must not have replied.
using Handler = wire::Result<> (*)(Call&);
using KeyList = std::vector<std::string_view>;

/// The positions of the keys among the arguments. A negative `last` counts from the end.
struct KeyPositions {
    int first = 0;
    int last = 0;
    int step = 0;
    /// For a command whose arguments say where its keys are.
    void (*find)(wire::Arguments, KeyList&) = nullptr;
};

inline constexpr KeyPositions noKeys{};
inline constexpr KeyPositions oneKey{1, 1, 1};
inline constexpr KeyPositions twoKeys{1, 2, 1};
inline constexpr KeyPositions allKeys{1, -1, 1};

/// A row of the table.
struct CommandSpec {
    std::string_view name;  // "cluster|nodes" for a subcommand
    int arity;              // counting the name; a negative one is a minimum
    std::string_view flags; // as COMMAND shows them
    KeyPositions keys;
    Handler handler;          // null for a command that is nothing but subcommands
    std::string_view usage{}; // a subcommand's line in HELP
};

/// A row, with what is looked up on every request worked out beforehand.
struct Command : CommandSpec {
    explicit Command(const CommandSpec& spec, std::size_t position);

    bool acceptsCount(std::size_t argumentCount) const;
    /// Appends to `list`. The arguments must be of an accepted count.
    void findKeys(wire::Arguments arguments, KeyList& list) const;
    bool isSubcommand() const { return name.find('|') != std::string_view::npos; }

    std::size_t index;
    bool writes;
    bool growsData;
    bool needsNoPassword;
    bool impliesAsking;
    bool barredFromTransactions;
    bool controlsTransaction;
    bool concernsCluster;
    std::vector<const Command*> subcommands;
};

std::span<const Command> allCommands();
/// By its name in any case, or null.
const Command* findCommand(std::string_view name);
/// The command or subcommand that a request names, whatever its argument count.
wire::Result<const Command*> resolveCommand(wire::Arguments arguments);

wire::Failure wrongArgumentCount(const Command& command);

} // namespace server
