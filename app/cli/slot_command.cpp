#include "cli/slot_command.h"

#include "cli/output.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace cli {
namespace {

void printJson(const std::vector<std::string>& keys) {
    QJsonArray rows;
    for (const std::string& key : keys) {
        const auto tag = wire::hashTag(key);
        rows.append(QJsonObject{{u"key"_s, model::escapeBytes(key)},
                                {u"tag"_s, tag ? QJsonValue(model::escapeBytes(*tag)) : QJsonValue()},
                                {u"slot"_s, static_cast<int>(wire::slotOf(key).index())}});
    }
    printLine(QString::fromUtf8(QJsonDocument(QJsonObject{{u"keys"_s, rows}}).toJson(QJsonDocument::Compact)));
}

void printTable(const std::vector<std::string>& keys) {
    constexpr qsizetype widestColumn = 40;
    std::vector<std::array<QString, 3>> rows{{Tr::tr("key"), Tr::tr("hashed part"), Tr::tr("slot")}};
    for (const std::string& key : keys) {
        rows.push_back({model::displayBytes(key), model::displayBytes(wire::hashTag(key).value_or(key)),
                        model::formatSlot(wire::slotOf(key))});
    }
    qsizetype keyWidth = 0;
    qsizetype hashedWidth = 0;
    for (const auto& [key, hashed, slot] : rows) {
        keyWidth = std::min(widestColumn, std::max(keyWidth, key.size()));
        hashedWidth = std::min(widestColumn, std::max(hashedWidth, hashed.size()));
    }
    for (const auto& [key, hashed, slot] : rows) {
        printLine(u"%1  %2  %3"_s.arg(key.leftJustified(keyWidth), hashed.leftJustified(hashedWidth), slot));
    }
}

} // namespace

int runSlot(const std::vector<std::string>& keys, bool json) {
    if (keys.empty()) {
        return giveUp(Tr::tr("slot needs at least one key, as in: slotlab slot user:1 '{user:1}:cart'"));
    }
    json ? printJson(keys) : printTable(keys);
    return done;
}

} // namespace cli
