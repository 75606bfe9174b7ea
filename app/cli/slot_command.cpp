#include "cli/slot_command.h"

#include "cli/common/output.h"

namespace cli {

CommandResult runSlot(const std::vector<std::string>& keys, bool json) {
    if (keys.empty()) {
        return model::fail(Tr::tr("slot needs at least one key, as in: slotlab slot user:1 '{user:1}:cart'"));
    }
    using enum model::Table::Kind;
    model::Table table{{}, {}, {{Tr::tr("key"), Name}, {Tr::tr("hashed part"), Name}, {Tr::tr("slot"), Text}}};
    QJsonArray rows;
    for (const std::string& key : keys) {
        const auto tag = wire::hashTag(key);
        const wire::Slot slot = wire::slotOf(key);
        table.rows.push_back(
            {{{model::displayBytes(key)}, {model::displayBytes(tag.value_or(key))}, {model::formatSlot(slot)}}});
        rows.append(QJsonObject{{u"key"_s, model::escapeBytes(key)},
                                {u"tag"_s, tag ? QJsonValue(model::escapeBytes(*tag)) : QJsonValue()},
                                {u"slot"_s, static_cast<int>(slot.index())}});
    }
    json ? printJson({{u"keys"_s, rows}}) : printTable(table);
    return exitSuccess;
}

} // namespace cli
