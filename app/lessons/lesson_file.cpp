#include "lessons/checks.h"
#include "lessons/measures.h"
#include "lessons/verbs.h"
#include "model/topology/names.h"

#include <QRegularExpression>

namespace lessons {
namespace {

using model::fail;
using model::Result;

constexpr int formatVersion = 1;
constexpr std::size_t mostSteps = 200;

/// Keeps what a terminal would act on out of the text.
QString plain(QString text) {
    return text.removeIf([](QChar character) {
        return character.category() == QChar::Other_Control || character.category() == QChar::Other_Format;
    });
}

class Parser {
public:
    explicit Parser(const QString& name) : lesson_{name} { lesson_.lab.hasStarterData = false; }

    Result<Lesson> parse(const QString& text) {
        static const QRegularExpression lineEnd(u"\r\n|\r|\n"_s);
        const QStringList lines = text.split(lineEnd);
        Result<> done;
        for (qsizetype index = 0; done && index < lines.size();) {
            number_ = static_cast<int>(index) + 1;
            const QString& first = lines[index++];
            QString line = first.trimmed();
            // A line that is indented further goes on from the one before.
            const bool goesOn = !line.isEmpty() && !line.startsWith(u'#') && !line.startsWith(u"//");
            for (; goesOn && index < lines.size() && indentOf(lines[index]) > indentOf(first) &&
                   !isItem(lines[index].trimmed());
                 ++index) {
                line += u' ' + lines[index].trimmed();
            }
            done = take(plain(line.replace(u'\t', u' ').replace(QChar::Nbsp, u' ')));
        }
        done = done ? finishStep() : done;
        if (done && lesson_.title.isEmpty()) {
            number_ = 1;
            done = fail(hasHeader_ ? Tr::tr("the lesson needs a title, as in “title: Hash tags”") : expectedHeader());
        }
        if (done) {
            return std::move(lesson_);
        }
        static const QRegularExpression fullStop(u"[.。]\\z"_s);
        return fail(Tr::tr("%1: line %2: %3.")
                        .arg(lesson_.name, QString::number(number_), model::reason(done.failure()).remove(fullStop)));
    }

private:
    static qsizetype indentOf(const QString& line) {
        return line.trimmed().isEmpty()
                   ? -1
                   : std::ranges::find_if_not(line, [](QChar each) { return each.isSpace(); }) - line.begin();
    }
    static bool isItem(const QString& line) {
        return line.startsWith(u"- ") || line.startsWith(u"* ") || line.startsWith(u'#') || line.startsWith(u"//") ||
               (line.contains(u':') && isKeyword(line.section(u':', 0, 0).section(u' ', 0, 0).toLower()));
    }
    static bool isKeyword(const QString& word) {
        return findVerb(word) ||
               u"title summary primaries replicas node-timeout formed point predict task expect then"_s.split(u' ')
                   .contains(word);
    }
    static QString expectedHeader() { return Tr::tr("a lesson begins with the line “slotlab lesson 1”"); }

    Result<> take(const QString& line) {
        static const QRegularExpression directive(
            uR"(\A([A-Za-z-]+)(?: +(all|[A-Za-z]{1,2}\d{0,2}))? *[:：](?!//)\s*(.*)\z)"_s);
        const bool continuesParagraph = std::exchange(isInParagraph_, false);
        if (line.isEmpty() || line.startsWith(u"//")) {
            return {};
        }
        if (line.contains(QChar::ReplacementCharacter)) {
            return fail(Tr::tr("this is not UTF-8. Save the file in that encoding"));
        }
        if (!std::exchange(hasHeader_, true)) {
            const QString header = line.simplified().toLower();
            const int version = header.startsWith(u"slotlab lesson ") ? header.section(u' ', 2).toInt() : 0;
            return version == formatVersion
                       ? Result<>()
                       : fail(version > formatVersion ? Tr::tr("this version is from a newer slotlab")
                                                      : expectedHeader());
        }
        if (line.startsWith(u'#')) {
            return beginStep(line.sliced(1).trimmed());
        }
        const QRegularExpressionMatch match = directive.match(line);
        // A sentence may start with a word and a colon too, but not in lower case.
        if (const QString word = match.captured(1);
            match.hasMatch() && (isKeyword(word.toLower()) || word == word.toLower())) {
            return takeDirective(word.toLower(), match.captured(2).toUpper(), match.captured(3));
        }
        return takeText(line, continuesParagraph);
    }

    Result<> takeText(const QString& line, bool continuesParagraph) {
        if (lesson_.steps.empty()) {
            return fail(Tr::tr("text belongs in a step, which begins with # and its title"));
        }
        Step& step = lesson_.steps.back();
        const bool isListed = line.startsWith(u"- ") || line.startsWith(u"* ");
        if (!step.question.isEmpty() && isListed) {
            const bool isSecondRight =
                line.front() == u'*' && std::exchange(step.rightOption, step.options.size()) >= 0;
            step.options << line.sliced(2).trimmed();
            return isSecondRight ? fail(Tr::tr("only one answer may be marked right, with *")) : Result<>();
        }
        // A mistyped act or check must not pass for text, and so never run.
        const bool beginsSentence = !continuesParagraph || u".!?。！？"_s.contains(step.paragraphs.back().back());
        if (!step.script.empty() || (beginsSentence && isKeyword(line.section(u' ', 0, 0)))) {
            return fail(
                Tr::tr("expected a word and a colon, as in “send: GET a”. A step’s text comes before its acts"));
        }
        continuesParagraph && !isListed ? void(step.paragraphs.back() += u' ' + line) : step.paragraphs.append(line);
        isInParagraph_ = true;
        return {};
    }

    Result<> beginStep(const QString& title) {
        if (auto finished = finishStep(); !finished) {
            return finished;
        }
        stepBegan_ = number_;
        lesson_.steps.push_back({title});
        return lesson_.steps.size() > mostSteps ? fail(Tr::tr("a lesson may have up to %1 steps").arg(mostSteps))
                                                : Result<>();
    }

    Result<> finishStep() {
        if (lesson_.steps.empty()) {
            return {};
        }
        const Step& step = lesson_.steps.back();
        if (const QString card = step.pointer.value(0) == u"card" ? step.pointer.back().toUpper() : u"A"_s;
            model::familyOf(card) < 0 || model::familyOf(card) >= lesson_.lab.primaries + primariesAdded_) {
            number_ = pointedAt_;
            return fail(Tr::tr("%1: no such node in this lab.").arg(model::excerptOf(card)));
        }
        const auto checksState = [](const Line& line) {
            return std::holds_alternative<Check>(line.what) && !std::get<Check>(line.what).left.measure->isOfAnAct;
        };
        const auto checks = std::ranges::count_if(
            step.script, [](const Line& line) { return std::holds_alternative<Check>(line.what); });
        const QString mistake =
            !step.question.isEmpty() && !step.task.isEmpty()
                ? Tr::tr("a step may have a question or a task, but not both")
            : !step.question.isEmpty() && (step.options.size() < 2 || step.rightOption < 0)
                ? Tr::tr("this step’s question needs two or more answers, each after - and the right one after *")
            : !step.question.isEmpty() && checks == 0
                ? Tr::tr("this step’s question needs an expect line, so that the lab settles it")
            : !step.task.isEmpty() && (checks == 0 || std::ranges::count_if(step.script, checksState) != checks)
                ? Tr::tr("this step’s task needs expect lines, and only on the state of the lab")
                : QString();
        number_ = mistake.isEmpty() ? number_ : stepBegan_;
        return mistake.isEmpty() ? Result<>() : fail(mistake);
    }

    Result<> takeDirective(const QString& word, const QString& addressee, const QString& argument) {
        Script& script = lesson_.steps.empty() ? lesson_.setup : lesson_.steps.back().script;
        if (const Verb* verb = findVerb(word)) {
            const Act act{verb, addressee, argument, lesson_.steps.empty()};
            script.push_back({number_, act});
            primariesAdded_ += word == u"do" && argument.toLower() == u"add-primary" ? 1 : 0;
            return vet(act);
        }
        if (!isKeyword(word) || !addressee.isEmpty()) {
            return fail(
                Tr::tr("“%1” is not a word of this format").arg(model::excerptOf((word + u' ' + addressee).trimmed())));
        }
        if (word == u"expect") {
            auto check = parseCheck(argument);
            if (check) {
                script.push_back({number_, std::move(*check)});
            }
            return check ? Result<>() : check.failure();
        }
        return lesson_.steps.empty() ? takeSetting(word, argument) : takePartOfStep(word, argument);
    }

    Result<> takeSetting(const QString& word, const QString& value) {
        lab::Options& lab = lesson_.lab;
        const auto within = [&value](int least, int most, const std::function<void(int)>& set) {
            const auto number = wholeNumber(value, least, most);
            set(number ? *number : least);
            return number ? Result<>() : number.failure();
        };
        if (word == u"primaries") {
            return within(1, lab::mostPrimaries, [&lab](int count) { lab.primaries = count; });
        }
        if (word == u"replicas") {
            return within(0, lab::mostReplicas, [&lab](int count) { lab.replicas = count; });
        }
        if (word == u"node-timeout") {
            return within(lab::shortestNodeTimeout.count(), lab::longestNodeTimeout.count(),
                          [&lab](int ms) { lab.nodeTimeout = std::chrono::milliseconds(ms); });
        }
        if (word == u"formed") {
            lab.isFormed = value.toLower() == u"yes";
            return lab.isFormed || value.toLower() == u"no" ? Result<>()
                                                            : fail(Tr::tr("expected one of %1").arg(u"yes, no"_s));
        }
        if (word != u"title" && word != u"summary") {
            return fail(Tr::tr("text belongs in a step, which begins with # and its title"));
        }
        (word == u"title" ? lesson_.title : lesson_.summary) = value;
        return {};
    }

    Result<> takePartOfStep(const QString& word, const QString& value) {
        Step& step = lesson_.steps.back();
        if (word == u"point") {
            pointedAt_ = number_;
            step.pointer = value.simplified().toLower().split(u' ');
            const bool takesOne = step.pointer.front() == u"card" || step.pointer.front() == u"slot";
            if (std::ranges::count(parts, step.pointer.front()) == 0 || step.pointer.size() != (takesOne ? 2 : 1)) {
                QStringList names;
                std::ranges::transform(parts, std::back_inserter(names), &QStringView::toString);
                return fail(
                    Tr::tr("expected one of %1")
                        .arg(names.join(u", ").replace(u"card"_s, u"card NODE"_s).replace(u"slot"_s, u"slot SLOT"_s)));
            }
            const auto slot =
                step.pointer.front() == u"slot" ? wholeNumber(step.pointer.back(), 0, wire::slotCount - 1) : 0;
            return slot ? Result<>() : slot.failure();
        }
        QString* text = word == u"predict" ? &step.question
                        : word == u"task"  ? &step.task
                        : word == u"then"  ? &step.conclusion
                                           : nullptr;
        if (!text || !text->isEmpty()) {
            return fail(text ? Tr::tr("a step has only one “%1”").arg(word)
                             : Tr::tr("“%1” belongs before the first step").arg(word));
        }
        *text = value;
        return {};
    }

    Lesson lesson_;
    int number_ = 0;
    int stepBegan_ = 0;
    int pointedAt_ = 0;
    int primariesAdded_ = 0;
    bool hasHeader_ = false;
    bool isInParagraph_ = false;
};

} // namespace

Result<Lesson> parseLesson(const QString& text, const QString& name) {
    return Parser(name).parse(text);
}

} // namespace lessons
