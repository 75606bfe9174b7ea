#include "server/call.h"
#include "server/commands/groups.h"
#include "server/unsupported_commands.h"
#include "wire/split.h"

namespace server::commands {
namespace {

void describe(wire::ReplyWriter& reply, const Command& command) {
    reply.array(10);
    reply.bulk(command.name);
    reply.integer(command.arity);
    const auto flags = wire::split(command.flags, " ");
    reply.set(flags.size());
    for (const std::string_view flag : flags) {
        reply.status(flag);
    }
    reply.integer(command.keys.first);
    reply.integer(command.keys.last);
    reply.integer(command.keys.step);
    // There are no ACL categories, tips or key specifications.
    reply.set(0);
    reply.set(0);
    reply.set(0);
    reply.array(command.subcommands.size());
    for (const Command* subcommand : command.subcommands) {
        describe(reply, *subcommand);
    }
}

/// redis-py does not send a command that COMMAND does not list, so its user would never see why it is unsupported.
/// The flag `movablekeys` makes a client ask COMMAND GETKEYS, whose error gives the reason.
void describeUnsupported(wire::ReplyWriter& reply, std::string_view name) {
    describe(reply, Command({name, -1, "movablekeys", noKeys, nullptr}, 0));
}

std::size_t commandCount() {
    return static_cast<std::size_t>(std::ranges::count(allCommands(), false, &Command::isSubcommand)) +
           unsupportedCommandNames().size();
}

Result<> describeAll(Call& call) {
    call.reply.array(commandCount());
    for (const Command& command : allCommands()) {
        if (!command.isSubcommand()) {
            describe(call.reply, command);
        }
    }
    for (const std::string_view name : unsupportedCommandNames()) {
        describeUnsupported(call.reply, name);
    }
    return {};
}

Result<> describeNamed(Call& call) {
    if (call.size() == 2) {
        return describeAll(call);
    }
    call.reply.array(call.size() - 2);
    for (const std::string_view name : call.arguments.subspan(2)) {
        const Command* command = findCommand(name);
        if (command != nullptr) {
            describe(call.reply, *command);
        } else {
            call.reply.null();
        }
    }
    return {};
}

Result<> count(Call& call) {
    call.reply.integer(commandCount());
    return {};
}

Result<> listNames(Call& call) {
    const bool filters = call.size() == 5 && call.is(2, "filterby") && call.is(3, "pattern");
    if (call.size() > 2 && !filters) {
        return Failure{"ERR syntax error; lab-node filters only by PATTERN"};
    }
    KeyList names;
    for (const Command& command : allCommands()) {
        if (!filters || wire::matchesGlob(wire::toLower(call[4]), command.name)) {
            names.push_back(command.name);
        }
    }
    call.reply.bulks(names);
    return {};
}

Result<> getKeys(Call& call) {
    const wire::Arguments request = call.arguments.subspan(2);
    const auto command = resolveCommand(request);
    if (!command) {
        return isUnsupportedCommandError(command.failure()) ? command.failure()
                                                            : Failure{"ERR Invalid command specified"};
    }
    if (((*command)->keys.first == 0 && (*command)->keys.find == nullptr) || (*command)->namesShardChannels) {
        return Failure{"ERR The command has no key arguments"};
    }
    if (!(*command)->acceptsCount(request.size())) {
        return Failure{"ERR Invalid number of arguments specified for command"};
    }
    KeyList keys;
    (*command)->findKeys(request, keys);
    if (keys.empty() && !(*command)->runsScript) {
        return Failure{"ERR Invalid arguments specified for command"};
    }
    call.reply.bulks(keys);
    return {};
}

constexpr CommandSpec table[] = {
    {"command", -1, "loading stale", noKeys, describeAll},
    {"command|info", -2, "loading stale", noKeys, describeNamed, "[<name> ...]: arity, flags and key positions"},
    {"command|count", 2, "loading stale", noKeys, count, ": how many commands there are"},
    {"command|list", -2, "loading stale", noKeys, listNames, "[FILTERBY PATTERN <pattern>]: the names of the commands"},
    {"command|getkeys", -4, "loading stale", noKeys, getKeys, "<command> <argument> ...: the keys of a request"},
    {"command|help", 2, "loading stale", noKeys, help, ": this list"},
};

} // namespace

Result<> help(Call& call) {
    const Command& parent = *findCommand(call[0]);
    call.reply.array(parent.subcommands.size() + 1);
    call.reply.status(wire::toUpper(parent.name) + " <subcommand> [<argument> ...]. The subcommands are:");
    for (const Command* subcommand : parent.subcommands) {
        const std::string name = wire::toUpper(subcommand->name.substr(parent.name.size() + 1));
        call.reply.status(wire::concat(name, subcommand->usage.starts_with(':') ? "" : " ", subcommand->usage));
    }
    return {};
}

Group introspection() {
    return table;
}

} // namespace server::commands
