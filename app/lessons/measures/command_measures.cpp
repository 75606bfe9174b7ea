// The measures of the last command, and of the keys that a check names.
#include "jobs/cluster/checked_commands.h"
#include "jobs/cluster/routing.h"
#include "lessons/measures/tables.h"
#include "lessons/script/command_allowlist.h"

#include <set>

namespace lessons {
namespace {

using model::Result;
using Source = Measure::Source;

QString replyText(const model::Reply& reply) {
    using enum model::Reply::Kind;
    if (reply.kind == Integer) {
        return QString::number(reply.integer);
    }
    if (reply.kind == Nil) {
        return u"(nil)"_s;
    }
    if (reply.kind == Array) {
        QStringList items;
        std::ranges::transform(reply.items, std::back_inserter(items),
                               [](const model::Reply& item) { return model::displayReply(item).remove(u'"'); });
        return items.join(u", ");
    }
    return model::displayBytes(reply.text);
}

Measurement measurementOf(const model::Reply& reply) {
    const QString text = replyText(reply);
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return {text, isNumber && reply.kind != model::Reply::Kind::Array ? std::optional(number) : std::nullopt};
}

Result<> requireCommand(const ScriptRunner& runner) {
    if (runner.lastExchanges.empty()) {
        return model::fail(Tr::tr("No command has been sent yet."));
    }
    return {};
}

/// The keys that match any of the patterns, as KEYS reads them, each with the name of the primary that holds it.
Result<std::map<std::string, QString>> keysMatching(ScriptRunner& runner, const QStringList& patterns) {
    std::map<std::string, QString> keys;
    const model::SnapshotPtr snapshot = runner.lab.snapshot();
    for (const model::Node* primary : snapshot->voters()) {
        for (const QString& pattern : patterns) {
            const model::Command command{"KEYS", pattern.toStdString()};
            const model::Reply reply = runner.session().ask(primary->endpoint, command);
            if (reply.failed()) {
                return jobs::refusal(primary->name, command, reply);
            }
            for (const model::Reply& key : reply.items) {
                keys[key.text] = primary->name;
            }
        }
    }
    return keys;
}

MeasureResult lastReply(ScriptRunner& runner, Arguments /*none*/) {
    TRY(requireCommand(runner));
    return measurementOf(runner.lastExchanges.back().reply);
}

/// With the redirects that were followed.
MeasureResult allReplies(ScriptRunner& runner, Arguments /*none*/) {
    TRY(requireCommand(runner));
    QStringList texts;
    for (const model::Exchange& exchange : runner.lastExchanges) {
        texts << replyText(exchange.reply);
    }
    return Measurement{texts.join(u" · ")};
}

MeasureResult commandName(ScriptRunner& runner, Arguments /*none*/) {
    TRY(requireCommand(runner));
    return Measurement{model::displayBytes(runner.lastExchanges.front().command.front()).toUpper()};
}

/// With `$A` for a node's id, as a lesson writes it.
MeasureResult commandText(ScriptRunner& runner, Arguments /*none*/) {
    TRY(requireCommand(runner));
    QStringList words;
    std::ranges::transform(withNodeNames(runner.lastExchanges.front().command, *runner.lab.snapshot()),
                           std::back_inserter(words), model::displayBytes);
    words.front() = words.front().toUpper();
    return Measurement{words.join(u' ')};
}

/// Each different key counts once.
MeasureResult keysInCommand(ScriptRunner& runner, Arguments /*none*/) {
    TRY(requireCommand(runner));
    const model::Command& command = runner.lastExchanges.front().command;
    std::set<std::string> keys;
    for (const std::size_t position : runner.commandTable().keyPositions(command)) {
        keys.insert(command[position]);
    }
    return Measurement::count(keys.size());
}

MeasureResult nodeAsked(ScriptRunner& runner, Arguments /*none*/) {
    TRY(requireCommand(runner));
    return Measurement{runner.nameOf(runner.lastExchanges.front().endpoint)};
}

MeasureResult valueOfKey(ScriptRunner& runner, Arguments key) {
    const model::Command command{"GET", key.front().toStdString()};
    const model::SnapshotPtr snapshot = runner.lab.snapshot();
    const model::Node* owner = snapshot->ownerOf(wire::slotOf(command.back()));
    if (!owner) {
        return model::fail(Tr::tr("a slot has no owner"));
    }
    return measurementOf(jobs::deliver(runner.session(), {{owner->endpoint, command}}, [](const auto&...) {}).front());
}

MeasureResult matchingKeys(ScriptRunner& runner, Arguments patterns) {
    const auto keys = TRY(keysMatching(runner, patterns));
    return Measurement::count(keys.size());
}

MeasureResult slotsOfMatchingKeys(ScriptRunner& runner, Arguments patterns) {
    const auto keys = TRY(keysMatching(runner, patterns));
    wire::SlotSet slots;
    for (const auto& [key, primary] : keys) {
        slots.set(wire::slotOf(key).index());
    }
    return Measurement::count(slots.count());
}

MeasureResult mostMatchingKeysInSlot(ScriptRunner& runner, Arguments patterns) {
    const auto keys = TRY(keysMatching(runner, patterns));
    std::map<wire::Slot, std::uint64_t> counts;
    std::uint64_t most = 0;
    for (const auto& [key, primary] : keys) {
        most = std::max(most, ++counts[wire::slotOf(key)]);
    }
    return Measurement::count(most);
}

MeasureResult nodesOfMatchingKeys(ScriptRunner& runner, Arguments patterns) {
    const auto keys = TRY(keysMatching(runner, patterns));
    std::set<QString> primaries;
    for (const auto& [key, primary] : keys) {
        primaries.insert(primary);
    }
    return Measurement::count(primaries.size());
}

constexpr auto commandMeasureTable = std::to_array<Measure>({
    {u"reply", u"", QT_TRANSLATE_NOOP("Tr", "The reply"), Source::LastCommand, lastReply},
    {u"replies", u"", QT_TRANSLATE_NOOP("Tr", "The replies"), Source::LastCommand, allReplies},
    {u"command", u"", QT_TRANSLATE_NOOP("Tr", "The command"), Source::LastCommand, commandName},
    {u"sent", u"", QT_TRANSLATE_NOOP("Tr", "Sent"), Source::LastCommand, commandText},
    {u"command-keys", u"", QT_TRANSLATE_NOOP("Tr", "Keys in the command"), Source::LastCommand, keysInCommand},
    {u"asked", u"", QT_TRANSLATE_NOOP("Tr", "The node that was asked"), Source::LastCommand, nodeAsked},
    {u"value", u"KEY", QT_TRANSLATE_NOOP("Tr", "The value of %1"), Source::Lab, valueOfKey},
    {u"matching", u"PATTERN...", QT_TRANSLATE_NOOP("Tr", "Keys named %1"), Source::Lab, matchingKeys},
    {u"slots-of", u"PATTERN...", QT_TRANSLATE_NOOP("Tr", "Different slots of %1"), Source::Lab, slotsOfMatchingKeys},
    {u"sharing", u"PATTERN...", QT_TRANSLATE_NOOP("Tr", "Keys named %1 in one slot"), Source::Lab,
     mostMatchingKeysInSlot},
    {u"nodes-of", u"PATTERN...", QT_TRANSLATE_NOOP("Tr", "Primaries that hold %1"), Source::Lab, nodesOfMatchingKeys},
});

} // namespace

std::span<const Measure> commandMeasures() {
    return commandMeasureTable;
}

} // namespace lessons
