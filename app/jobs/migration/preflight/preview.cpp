#include "jobs/migration/preflight/preview.h"

#include "jobs/migration/classic/migrate_path.h"
#include "jobs/migration/classic/slot_marks.h"

namespace jobs {

using model::Command;
using model::Move;

QStringList describe(const PreflightResult& checked) {
    if (checked.remainingMoves.empty()) {
        return {Tr::tr("Nothing is left to move.")};
    }
    QStringList lines{
        Tr::tr("To move: %1, with %2.")
            .arg(model::countSlots(model::slotsIn(checked.remainingMoves)), model::countKeys(checked.keysLeft))};
    for (std::size_t index = 0; index < checked.remainingMoves.size(); ++index) {
        const Move& move = checked.remainingMoves[index];
        lines << Tr::tr("%1 → %2: %3 (%4), %5")
                     .arg(checked.cluster.find(move.from)->label(), checked.cluster.find(move.to)->label(),
                          model::countSlots(move.slots.size()), model::formatSlots(model::setOf(move.slots)),
                          checked.atomicStarts[index] ? Tr::tr("atomically") : Tr::tr("key by key"));
    }
    for (const MissingLibrary& library : checked.missingLibraries) {
        lines << Tr::tr("%1 lacks the function library %2, which is copied there first.")
                     .arg(library.target.label(), model::displayBytes(library.name));
    }
    return lines + checked.forkCosts;
}

QStringList commandsOf(const PreflightResult& checked, const Command& login) {
    QStringList lines;
    const auto add = [&lines](const model::Endpoint& to, const QString& command) {
        lines << to.text() + u"> "_s + command;
    };
    for (const MissingLibrary& library : checked.missingLibraries) {
        add(library.target.endpoint, u"FUNCTION LOAD <%1>"_s.arg(model::displayBytes(library.name)));
    }
    for (std::size_t index = 0; index < checked.remainingMoves.size(); ++index) {
        if (const auto& start = checked.atomicStarts[index]) {
            add(start->endpoint, model::toLine(start->command));
            continue;
        }
        const Move& move = checked.remainingMoves[index];
        const model::Endpoint& source = checked.cluster.find(move.from)->endpoint;
        const model::Endpoint& target = checked.cluster.find(move.to)->endpoint;
        Command masked = login;
        if (!masked.empty()) {
            masked.back() = "<password>";
        }
        const QString migrate =
            model::toLine(migrateCommand(target, 0, defaultMigrateTimeout(checked.nodeTimeout), masked)) + u" <keys>"_s;
        for (const model::Slot slot : move.slots) {
            add(target, model::toLine(setSlot(slot, "IMPORTING", move.from)));
            add(source, model::toLine(setSlot(slot, "MIGRATING", move.to)));
            add(source, u"CLUSTER GETKEYSINSLOT %1 <count>"_s.arg(slot.index()));
            add(source, migrate);
            const QString assign = model::toLine(setSlot(slot, "NODE", move.to));
            add(target, assign);
            add(source, assign);
        }
    }
    return lines;
}

} // namespace jobs
