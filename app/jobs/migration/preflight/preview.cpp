#include "jobs/migration/preflight/preview.h"

#include "jobs/migration/classic/classic_move.h"
#include "jobs/migration/classic/key_transfer.h"

namespace jobs {

using namespace std::chrono_literals;
using model::Command;
using model::Move;

QStringList describe(const PreflightResult& checked) {
    if (checked.left.empty()) {
        return {Tr::tr("Nothing is left to move.")};
    }
    QStringList lines{Tr::tr("To move: %1, with %2.")
                          .arg(model::countSlots(model::slotsIn(checked.left)), model::countKeys(checked.keysLeft))};
    for (std::size_t index = 0; index < checked.left.size(); ++index) {
        const Move& move = checked.left[index];
        lines << Tr::tr("%1 → %2: %3 (%4), %5")
                     .arg(checked.cluster.find(move.from)->label(), checked.cluster.find(move.to)->label(),
                          model::countSlots(move.slots.size()), model::formatSlots(model::setOf(move.slots)),
                          checked.atomicStarts[index] ? Tr::tr("atomically") : Tr::tr("key by key"));
    }
    return lines;
}

QStringList commandsOf(const PreflightResult& checked, const Command& login) {
    QStringList lines;
    const auto add = [&lines](const model::Endpoint& to, const QString& command) {
        lines << to.text() + u"> "_s + command;
    };
    for (std::size_t index = 0; index < checked.left.size(); ++index) {
        if (const auto& start = checked.atomicStarts[index]) {
            add(start->endpoint, model::toLine(start->command));
            continue;
        }
        const Move& move = checked.left[index];
        const model::Endpoint& source = checked.cluster.find(move.from)->endpoint;
        const model::Endpoint& target = checked.cluster.find(move.to)->endpoint;
        Command masked = login;
        if (!masked.empty()) {
            masked.back() = "<password>";
        }
        const QString migrate = model::toLine(migrateCommand(target, 0, 5s, masked, false)) + u" <keys>"_s;
        for (const model::Slot slot : move.slots) {
            add(target, model::toLine(setSlot(slot, "IMPORTING", move.from)));
            add(source, model::toLine(setSlot(slot, "MIGRATING", move.to)));
            add(source, u"CLUSTER GETKEYSINSLOT %1 <count>"_s.arg(slot.index()));
            add(source, migrate);
            const QString assign = model::toLine(setSlot(slot, "NODE", move.to));
            add(target, assign);
            add(source, assign);
            lines << u"<other primaries>> "_s + assign;
        }
    }
    return lines;
}

} // namespace jobs
