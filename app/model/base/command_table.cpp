#include "model/base/command_table.h"

#include "wire/number.h"
#include "wire/split.h"
#include "wire/text.h"

#include <algorithm>
#include <array>

namespace model {
namespace {

/// Commands with a `numkeys` argument, and its position. The first, last and step of COMMAND do not cover those keys.
constexpr auto numkeysPositions = std::to_array<std::pair<std::string_view, std::size_t>>({
    {"zinterstore", 2},
    {"zunionstore", 2},
    {"zdiffstore", 2},
    {"zinter", 1},
    {"zunion", 1},
    {"zdiff", 1},
    {"zintercard", 1},
    {"sintercard", 1},
    {"lmpop", 1},
    {"zmpop", 1},
    {"blmpop", 2},
    {"bzmpop", 2},
    {"eval", 2},
    {"evalsha", 2},
    {"fcall", 2},
    {"eval_ro", 2},
    {"evalsha_ro", 2},
    {"fcall_ro", 2},
});

struct MultiKeyForm {
    std::string_view names;
    std::int64_t first;
    std::int64_t last;
    std::int64_t step;
};

constexpr auto multiKeyForms = std::to_array<MultiKeyForm>({
    {"mget del unlink exists touch watch sinter sunion sdiff sinterstore sunionstore sdiffstore pfcount pfmerge", 1, -1,
     1},
    {"mset msetnx", 1, -1, 2},
    {"rename renamenx copy smove lmove blmove rpoplpush brpoplpush lcs zrangestore geosearchstore", 1, 2, 1},
    {"blpop brpop bzpopmin bzpopmax", 1, -2, 1},
    {"bitop", 2, -1, 1},
    {"zinterstore zunionstore zdiffstore", 1, 1, 1},
});

} // namespace

const CommandTable& CommandTable::builtIn() {
    static const CommandTable table = [] {
        CommandTable built;
        built.assumesFirstArgumentIsKey_ = true;
        for (const auto& [name, countAt] : numkeysPositions) {
            built.commands_[std::string(name)] = {};
        }
        for (const MultiKeyForm& form : multiKeyForms) {
            for (const std::string_view name : wire::split(form.names, " ")) {
                built.commands_[std::string(name)] = {form.first, form.last, form.step};
            }
        }
        return built;
    }();
    return table;
}

bool CommandTable::takesSeveralKeys(std::string_view name) {
    return name == "exec" || builtIn().commands_.contains(std::string(name));
}

std::optional<Command> CommandTable::exampleOf(const std::string& name, const std::string& first,
                                               const std::string& second) {
    if (wire::hasWord(multiKeyForms[1].names, name)) {
        return Command{wire::toUpper(name), first, "value", second, "value"};
    }
    const bool isPlain =
        wire::hasWord(multiKeyForms[0].names, name) || wire::hasWord("rename renamenx copy rpoplpush", name);
    return isPlain ? std::optional(Command{wire::toUpper(name), first, second}) : std::nullopt;
}

CommandTable::CommandTable(const Reply& commandReply) {
    for (const Reply& entry : commandReply.items) {
        add(entry);
    }
}

void CommandTable::add(const Reply& entry) {
    constexpr std::size_t subcommandsField = 9;
    const Replies& fields = entry.items;
    // An entry of COMMAND is: name, arity, flags, first key, last key, step, and in newer versions more.
    if (fields.size() >= 6) {
        commands_[fields[0].text] = {fields[3].integer, fields[4].integer, fields[5].integer};
    }
    if (fields.size() > subcommandsField) {
        for (const Reply& subcommand : fields[subcommandsField].items) {
            add(subcommand);
        }
    }
}

std::vector<std::size_t> CommandTable::keyPositions(const Command& command) const {
    const std::string name = wordAt(command, 0);
    auto found = commands_.find(name + '|' + wordAt(command, 1));
    if (found == commands_.end()) {
        found = commands_.find(name);
    }
    std::vector<std::size_t> positions;
    if (found != commands_.end() && found->second.first > 0 && found->second.step > 0) {
        const auto [first, last, step] = found->second;
        const std::int64_t size = std::ssize(command);
        for (std::int64_t at = first; at < size && at <= (last < 0 ? size + last : last); at += step) {
            positions.push_back(static_cast<std::size_t>(at));
        }
    }
    if (found == commands_.end() && assumesFirstArgumentIsKey_ && command.size() > 1) {
        positions.push_back(1);
    }
    for (const auto& [counting, countAt] : numkeysPositions) {
        if (counting == name) {
            const std::size_t count = wire::parseNumber<std::uint32_t>(wordAt(command, countAt)).value_or(0);
            for (std::size_t at = countAt + 1; at < std::min(command.size(), countAt + 1 + count); ++at) {
                positions.push_back(at);
            }
        }
    }
    return positions;
}

std::optional<wire::Slot> CommandTable::routingSlot(const Command& command) const {
    const auto positions = keyPositions(command);
    return positions.empty() ? std::nullopt : std::optional(wire::slotOf(command[positions.front()]));
}

QStringList CommandTable::names() const {
    QStringList names;
    for (const auto& [name, keys] : commands_) {
        names << QString::fromStdString(name).toUpper().replace(u'|', u' ');
    }
    names.sort();
    return names;
}

} // namespace model
