#include "lessons/script/checks.h"

#include "lessons/measures/measures.h"
#include "lessons/script/verbs.h"
#include "model/base/document.h"
#include "model/findings/findings.h"
#include "wire/split.h"

#include <cmath>

namespace lessons {
namespace {

using model::fail;
using MeasureResult = model::Result<Measurement>;
using Relation = Check::Relation;

/// In the order of Relation.
const QStringList& relationWords() {
    static const QStringList words = u"is has lacks > < >= <= near"_s.split(u' ');
    return words;
}

model::Result<Check::Reading> parseReading(const QStringList& words) {
    const Measure* measure = findMeasure(words.value(0));
    if (!measure) {
        QStringList names;
        std::ranges::transform(allMeasures(), std::back_inserter(names),
                               [](const Measure& each) { return each.name.toString(); });
        return fail(Tr::tr("expected one of %1").arg(names.join(u", ")));
    }
    TRY(validateWords(words.mid(1), measure->usage));
    return Check::Reading{measure, words.mid(1)};
}

bool holds(const Check& check, const Measurement& found, const QString& text, std::optional<double> number) {
    const Relation relation = check.relation;
    // Redis reads the words of a command in any letter case.
    const bool isCommand = check.left.measure->name == u"sent" || check.left.measure->name == u"command";
    const Qt::CaseSensitivity letterCase = isCommand ? Qt::CaseInsensitive : Qt::CaseSensitive;
    if (relation == Relation::Has || relation == Relation::Lacks) {
        return found.text.contains(text, letterCase) == (relation == Relation::Has);
    }
    if (!found.number || !number) {
        return relation == Relation::Is && found.text.compare(text, letterCase) == 0;
    }
    // docs/writing-lessons.md defines `near` as within 30%.
    constexpr double tolerance = 0.3;
    const double value = *found.number;
    switch (relation) {
    case Relation::Is:
        return value == *number;
    case Relation::Above:
        return value > *number;
    case Relation::Below:
        return value < *number;
    case Relation::AtLeast:
        return value >= *number;
    case Relation::AtMost:
        return value <= *number;
    case Relation::Near:
        return std::abs(value - *number) <= tolerance * *number;
    case Relation::Has:
    case Relation::Lacks:
        break;
    }
    return false;
}

bool comparesText(const Check& check) {
    static const QStringList textual = u"reply replies sent command value"_s.split(u' ');
    return check.relation == Relation::Has || check.relation == Relation::Lacks ||
           (check.relation == Relation::Is && textual.contains(check.left.measure->name));
}

/// With a mistyped code, `findings lacks CODE` would always hold.
model::Result<> validateAbsentFinding(const Check& check) {
    const std::string code = check.expected.toStdString();
    if (check.left.measure->name == u"findings" && check.relation == Relation::Lacks &&
        std::ranges::count(model::topologyCodes, code) == 0 &&
        !wire::hasWord("hot-slot uneven-load uneven-slots", code)) {
        return fail(Tr::tr("expected the code of a finding, such as majority-lost"));
    }
    return {};
}

QString formatReading(const Check::Reading& reading) {
    return (QStringList{reading.measure->name.toString()} + reading.arguments).join(u' ');
}

} // namespace

model::Result<Check> parseCheck(const QString& text, model::SizeRule sizeRule) {
    const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
    const auto middle =
        std::ranges::find_if(words, [](const QString& each) { return relationWords().contains(each.toLower()); });
    if (middle == words.end() || middle + 1 == words.end()) {
        return fail(Tr::tr("expected a measure, then one of %1, and then a value").arg(relationWords().join(u' ')));
    }
    const Check::Reading left = TRY(parseReading({words.begin(), middle}));
    const QStringList rest(middle + 1, words.end());
    Check check{left, static_cast<Relation>(relationWords().indexOf(middle->toLower())), rest.join(u' ')};
    TRY(validateAbsentFinding(check));
    if (const bool hasFactor = rest.value(1) == u"*";
        !comparesText(check) && (hasFactor || findMeasure(rest.front()))) {
        check.right = TRY(parseReading(rest.mid(hasFactor ? 2 : 0)));
        check.expected = hasFactor ? rest.front() : u"1"_s;
    }
    const bool needsNumber = check.right || check.relation > Relation::Lacks;
    if (const auto number = model::parseAmount(check.expected, sizeRule)) {
        check.number = *number;
    } else if (needsNumber) {
        return number.failure();
    }
    return check;
}

QString formatCheck(const Check& check) {
    QString value = check.number && !comparesText(check)
                        ? QString::number(*check.number, 'f', QLocale::FloatingPointShortest)
                        : check.expected;
    if (check.right) {
        value += u" * "_s + formatReading(*check.right);
    }
    return u"%1 %2 %3"_s.arg(formatReading(check.left), relationWords().at(static_cast<qsizetype>(check.relation)),
                             value);
}

bool revealsAnswer(const Check& check) {
    static const QStringList goals =
        u"state nodes names role status slots keys all-keys replica-keys share imbalance open warnings known-nodes "
        "assigned-slots replication process primaries primary-of fewest-keys matching sharing slots-of"_s.split(u' ');
    return !goals.contains(check.left.measure->name) || (check.right && !goals.contains(check.right->measure->name));
}

Verdict evaluateCheck(const Check& check, ScriptRunner& runner, bool mayRevealAnswer) {
    constexpr qsizetype maxShownLength = 160;
    const MeasureResult left = check.left.measure->read(runner, check.left.arguments);
    if (!left) {
        return {0, false, model::reason(left.failure()), check.advice};
    }
    const MeasureResult right =
        check.right ? check.right->measure->read(runner, check.right->arguments) : Measurement{check.expected, 1};
    if (!right) {
        return {0, false, model::reason(right.failure())};
    }
    const bool isMet =
        holds(check, *left, right->text,
              check.number && right->number ? std::optional(*check.number * *right->number) : std::nullopt);
    const auto describeReading = [](const Check::Reading& reading, const Measurement& found) {
        return Tr::tr("%1: %2").arg(labelOf(reading),
                                    found.shown.isEmpty() ? found.text.left(maxShownLength) : found.shown);
    };
    QString text = describeReading(check.left, *left) +
                   (check.right ? u" · "_s + describeReading(*check.right, *right) : QString());
    if (!isMet && (mayRevealAnswer || !revealsAnswer(check))) {
        const QString sign = std::array{QString(), u"∋"_s, u"∌"_s, u">"_s, u"<"_s, u"≥"_s, u"≤"_s, u"≈"_s}.at(
            static_cast<std::size_t>(check.relation));
        const bool isWord = !left->number && !left->shown.isEmpty();
        const QString value = isWord ? Tr::tr(check.expected.toUtf8().constData()) : check.expected;
        const QString wanted = check.relation == Relation::Has ? u"…%1…"_s.arg(value) : (sign + u' ' + value).trimmed();
        text = Tr::tr("%1 (wanted: %2)").arg(text, check.right ? wanted + u" × "_s + right->text : wanted);
    }
    return {0, isMet, text, isMet ? QString() : check.advice};
}

} // namespace lessons
