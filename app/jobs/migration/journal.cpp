#include "jobs/migration/journal.h"

#include "model/document.h"
#include "model/plan.h"
#include "wire/crc64.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QtEndian>

namespace jobs {
namespace {

using model::Result;
using model::Slot;

constexpr int journalVersion = 1;
constexpr QFile::Permissions ownerOnly = QFile::ReadOwner | QFile::WriteOwner;

std::uint64_t digestOf(const std::string& key) {
    return wire::crc64(key);
}

/// For each slot, its keys' digests end to end.
QJsonObject digestsOf(const std::vector<const std::string*>& keys) {
    std::map<Slot, QByteArray> bySlot;
    for (const std::string* key : keys) {
        const auto digest = qToBigEndian<quint64>(digestOf(*key));
        bySlot[wire::slotOf(*key)].append(reinterpret_cast<const char*>(&digest), sizeof digest);
    }
    QJsonObject object;
    for (const auto& [slot, digests] : bySlot) {
        object[model::formatSlot(slot)] = QString::fromLatin1(digests.toBase64());
    }
    return object;
}

wire::Failure unwritable(const QFile& file) {
    return model::fail(Tr::tr("%1: cannot be written: %2").arg(file.fileName(), file.errorString()));
}

} // namespace

Result<> Journal::open(const QString& path) {
    file_.setFileName(path);
    if (!file_.open(QIODevice::ReadWrite, ownerOnly)) {
        return unwritable(file_);
    }
    if (file_.size() == 0) {
        return append({{u"format"_s, u"slotlab journal"_s}, {u"version"_s, journalVersion}});
    }
    const QJsonObject head = QJsonDocument::fromJson(file_.readLine(256)).object();
    if (head[u"format"] != u"slotlab journal"_s || head[u"version"].toInt() > journalVersion) {
        file_.close();
        return model::fail(Tr::tr("%1: not a journal of this slotlab. Name another with --journal.").arg(path));
    }
    QByteArray line = "\n";
    while (!file_.atEnd()) {
        replay(QJsonDocument::fromJson(line = file_.readLine()).object());
    }
    // A run that was killed can leave half a line. What that was about had not been sent.
    file_.write(line.endsWith('\n') ? "" : "\n");
    return {};
}

void Journal::replay(const QJsonObject& entry) {
    for (const auto& [field, isOurs] : {std::pair(u"keys"_s, true), std::pair(u"not_ours"_s, false)}) {
        const QJsonObject bySlot = entry[field].toObject();
        for (auto each = bySlot.begin(); each != bySlot.end(); ++each) {
            auto& sent = sent_[Slot(each.key().toUInt() % wire::slotCount)];
            const QByteArray digests = QByteArray::fromBase64(each.value().toString().toLatin1());
            for (qsizetype at = 0; at + 8 <= digests.size(); at += 8) {
                const auto digest = qFromBigEndian<quint64>(digests.constData() + at);
                isOurs ? std::ignore = sent.insert(digest) : std::ignore = sent.erase(digest);
            }
        }
    }
    for (const auto range : entry[u"closed"].toArray()) {
        constexpr int lastSlot = wire::slotCount - 1;
        const int first = std::clamp(range[0].toInt(), 0, lastSlot);
        const int last = std::clamp(range[1].toInt(), first, lastSlot);
        sent_.erase(sent_.lower_bound(Slot(static_cast<std::size_t>(first))),
                    sent_.upper_bound(Slot(static_cast<std::size_t>(last))));
    }
}

Result<> Journal::append(QJsonObject entry) {
    if (!file_.isOpen()) {
        return {};
    }
    entry[u"at"] = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
    const QByteArray line = QJsonDocument(entry).toJson(QJsonDocument::Compact) + '\n';
    return file_.write(line) == line.size() && file_.flush() ? Result<>() : unwritable(file_);
}

Result<> Journal::record(const model::Member& to, const model::Commands& commands) {
    if (!file_.isOpen() || commands.empty()) {
        return {};
    }
    // A pipeline repeats one command for many slots or keys, and is written as one line.
    QStringList forms;
    model::SlotSet slots;
    std::vector<const std::string*> keys;
    for (const model::Command& command : commands) {
        model::Command form;
        if (command.front() == "MIGRATE") {
            constexpr std::ptrdiff_t fixedWords = 6;
            form.assign(command.begin(), command.begin() + fixedWords + (command[fixedWords] == "REPLACE" ? 1 : 0));
            auto word = command.begin() + std::ssize(form);
            word += *word == "AUTH2" ? 4 : *word == "AUTH" ? 3 : 1;
            std::transform(word, command.end(), std::back_inserter(keys), [](const std::string& key) { return &key; });
        } else if (form = command; model::wordAt(command, 1) == "setslot") {
            slots.set(Slot::parse(std::exchange(form[2], "<slot>"))->index());
        }
        forms << model::toLine(form);
    }
    forms.removeDuplicates();
    QJsonObject entry{{u"to"_s, to.endpoint.text()}, {u"sent"_s, QJsonArray::fromStringList(forms)}};
    if (slots.any()) {
        entry[u"slots"] = model::toJson(wire::toRanges(slots));
    }
    if (!keys.empty()) {
        entry[u"keys"] = digestsOf(keys);
    }
    return append(entry);
}

bool Journal::explains(const std::string& key) const {
    const auto sent = sent_.find(wire::slotOf(key));
    return sent != sent_.end() && sent->second.contains(digestOf(key));
}

void Journal::vouchFor(const std::vector<std::string>& keys) {
    for (const std::string& key : keys) {
        sent_[wire::slotOf(key)].insert(digestOf(key));
    }
}

Result<> Journal::disown(const std::vector<std::string>& keys) {
    std::vector<const std::string*> pointers;
    std::ranges::transform(keys, std::back_inserter(pointers), [](const std::string& key) { return &key; });
    return keys.empty() ? Result<>() : append({{u"not_ours"_s, digestsOf(pointers)}});
}

void Journal::forget(const std::vector<Slot>& slots) {
    for (const Slot slot : slots) {
        sent_.erase(slot);
    }
    // A journal that cannot be written stops the next command.
    std::ignore = append({{u"closed"_s, model::toJson(wire::toRanges(model::setOf(slots)))}});
}

Result<> Journal::keepAside(const model::Command& restore) {
    if (!file_.isOpen()) {
        return {};
    }
    QFile aside(asidePath());
    const QByteArray line = model::toLine(restore).toUtf8() + '\n';
    ++keptAside_;
    return aside.open(QIODevice::Append, ownerOnly) && aside.write(line) == line.size() && aside.flush()
               ? Result<>()
               : unwritable(aside);
}

QString Journal::describeKeptAside() const {
    return keptAside_ == 0
               ? QString()
               : Tr::tr("Both nodes held %1 that this plan had sent before. The copies that clients were using "
                        "stand, and the others are in %2, as RESTORE commands.")
                     .arg(model::countKeys(keptAside_), asidePath());
}

} // namespace jobs
