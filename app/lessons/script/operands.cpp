#include "lessons/script/operands.h"

#include "model/base/document.h"
#include "model/teaching/schemes.h"
#include "model/topology/names.h"

namespace lessons {
namespace {

/// None for a form that is no number.
std::optional<std::pair<int, int>> rangeOf(const QString& form) {
    static const std::map<QString, std::pair<int, int>> numbers{{u"SLOT"_s, {0, wire::slotCount - 1}},
                                                                {u"NODES"_s, {1, model::Partitioner::maxNodes}},
                                                                {u"COUNT"_s, {1, 1'000'000}},
                                                                {u"SECONDS"_s, {1, 60}},
                                                                {u"PERCENT"_s, {0, 100}}};
    return numbers.contains(form) ? std::optional(numbers.at(form)) : std::nullopt;
}

bool fits(const QString& word, const QString& form) {
    if (const auto range = rangeOf(form)) {
        return static_cast<bool>(wholeNumber(word, range->first, range->second));
    }
    if (form == u"SLOTS") {
        return slotsIn(word).has_value();
    }
    return form == u"NODE" ? model::familyOf(word.toUpper()) >= 0
                           : form == form.toUpper() || form.split(u'|').contains(word.toLower());
}

} // namespace

model::Result<int> wholeNumber(const QString& text, int min, int max) {
    // These are counts, not sizes, so every version of the format reads them alike.
    const auto amount = model::parseAmount(text, model::SizeRule::Version1);
    if (!amount || *amount < min || *amount > max || *amount != static_cast<int>(*amount)) {
        return model::fail(model::expectedNumber(min, max));
    }
    return static_cast<int>(*amount);
}

std::optional<wire::SlotSet> slotsIn(const QString& word) {
    std::vector<wire::SlotRange> ranges;
    for (const QString& range : word.split(u',')) {
        const auto first = wire::Slot::parse(range.section(u'-', 0, 0).toStdString());
        const auto last = wire::Slot::parse(range.section(u'-', -1).toStdString());
        if (!first || !last || range.count(u'-') > 1) {
            return std::nullopt;
        }
        ranges.push_back({std::min(*first, *last), std::max(*first, *last)});
    }
    return wire::toSet(ranges);
}

wire::Failure unknownNode(const QString& name) {
    return model::fail(Tr::tr("%1: no such node in this lab.").arg(name));
}

model::Result<> validateWords(const QStringList& words, QStringView usage) {
    const QStringList forms = usage.endsWith(u"...")
                                  ? QStringList(std::max<qsizetype>(1, words.size()), usage.chopped(3).toString())
                                  : usage.toString().split(u' ', Qt::SkipEmptyParts);
    bool doFit = words.size() <= forms.size();
    for (qsizetype index = 0; index < forms.size(); ++index) {
        const QString form = QString(forms[index]).remove(u'[').remove(u']');
        if (const auto range = rangeOf(form); range && doFit && words.value(index).toLongLong() > range->second) {
            return model::fail(model::expectedNumber(range->first, range->second));
        }
        doFit = doFit && (index < words.size() ? fits(words[index], form) : forms[index].startsWith(u'['));
    }
    if (!doFit) {
        return model::fail(forms.isEmpty() ? Tr::tr("there are too many words")
                                           : Tr::tr("expected %1").arg(usage.trimmed()));
    }
    return {};
}

} // namespace lessons
