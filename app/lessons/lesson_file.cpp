#include "lessons/lesson_file.h"

#include "lessons/script/checks.h"
#include "lessons/script/measures.h"
#include "lessons/script/verbs.h"
#include "model/base/input_file.h"
#include "model/topology/names.h"

#include <QRegularExpression>

namespace lessons {
namespace {

using model::fail;
using model::Result;

/// Captures the word, the node after it if there is one, and what follows the colon.
QRegularExpressionMatch matchDirective(const QString& line) {
    static const QRegularExpression directive(
        uR"(\A([A-Za-z-]+)(?: +(all|every|[A-Za-z]{1,2}\d{0,2}))? *[:：](?!//)\s*(.*)\z)"_s);
    return directive.match(line);
}

/// The words of version 1. Its sentences may begin with any word that came later.
bool isFirstKeyword(const QString& word) {
    static const QStringList words =
        u"title summary primaries replicas node-timeout formed point predict task expect then send proxy split do move "
        "balance fill load stop trial place find schemes heartbeats wait"_s.split(u' ');
    return words.contains(word);
}

bool isKnownWord(const QString& word) {
    static const QStringList words =
        u"zones engines finding findings minutes homework question why else hint notes recap"_s.split(u' ');
    return isFirstKeyword(word) || findVerb(word) || words.contains(word);
}

/// Version 1 had no Markdown but for backticks, so its other marks are escaped. So is a colon after the first word,
/// which could make a directive of the sentence in version 2.
void escapeMarkdown(QString& text) {
    static const QRegularExpression mark(
        uR"(`[^`]+`(*SKIP)(*FAIL)|(?!\A\* )(?:\A[A-Za-z-]+\K(?=:(?!//))|(?=[\\*_~\[\]<>&#|`]))(.))"_s);
    text.replace(mark, uR"(\\1)"_s);
}

Result<> validateQuestion(const Step& step, bool isHomework) {
    if (step.isTask()) {
        return fail(Tr::tr("a step may have a question or a task, but not both"));
    }
    if (step.options.size() < 2 || (step.rightOption < 0 && !isHomework)) {
        return fail(Tr::tr("this step’s question needs two or more answers, each after - and the right one after *"));
    }
    return {};
}

Result<> validateStep(const Step& step, bool isHomework) {
    if (step.isQuestion()) {
        return validateQuestion(step, isHomework);
    }
    const auto judgesLearner = [](const Line& line) {
        const auto* check = line.check();
        return check && check->left.measure->source != Measure::Source::Script;
    };
    if (step.isTask() && !isHomework && std::ranges::none_of(step.script, judgesLearner)) {
        return fail(Tr::tr("this step’s task needs an expect line on something that the learner can change"));
    }
    return {};
}

class Parser {
public:
    explicit Parser(const QString& name) : lesson_{name} { lesson_.lab.hasStarterData = false; }

    Result<Lesson> parse(const QString& text) {
        const Result<> parsed = parseLines(text);
        if (!parsed) {
            static const QRegularExpression fullStop(u"[.。]\\z"_s);
            return fail(
                Tr::tr("%1: line %2: %3.")
                    .arg(lesson_.name, QString::number(lineNumber_), model::reason(parsed.failure()).remove(fullStop)));
        }
        if (version_ == 1) {
            escapeTexts();
        }
        return std::move(lesson_);
    }

private:
    void escapeTexts() {
        const Lesson plain = lesson_;
        forEachText(lesson_, escapeMarkdown);
        // Titles are never Markdown.
        lesson_.title = plain.title;
        for (std::size_t index = 0; index < plain.steps.size(); ++index) {
            lesson_.steps[index].title = plain.steps[index].title;
        }
    }

    /// On a failure, `lineNumber_` is the line to blame.
    Result<> parseLines(const QString& text) {
        static const QRegularExpression lineEnd(u"\r\n|\r|\n"_s);
        const QStringList lines = text.split(lineEnd);
        for (qsizetype index = 0; index < lines.size();) {
            lineNumber_ = static_cast<int>(index) + 1;
            const QString& first = lines[index++];
            QString line = first.trimmed();
            if (line.startsWith(u"```") && version_ > 1) {
                TRY(parseCodeBlock(lines, index));
                continue;
            }
            // A line that is indented further continues the one before.
            const bool canContinue = !line.isEmpty() && !line.startsWith(u'#') && !line.startsWith(u"//");
            for (; canContinue && index < lines.size() && indentOf(lines[index]) > indentOf(first) &&
                   !isItem(lines[index].trimmed());
                 ++index) {
                line += u' ' + lines[index].trimmed();
            }
            TRY(parseLine(withoutControls(line.replace(u'\t', u' ').replace(QChar::Nbsp, u' '))));
        }
        TRY(finishStep());
        if (lesson_.title.isEmpty()) {
            lineNumber_ = 1;
            return fail(version_ > 0 ? Tr::tr("the lesson needs a title, as in “title: Hash tags”") : expectedHeader());
        }
        return {};
    }

    static qsizetype indentOf(const QString& line) {
        return line.trimmed().isEmpty()
                   ? -1
                   : std::ranges::find_if_not(line, [](QChar each) { return each.isSpace(); }) - line.begin();
    }
    static bool isListed(const QString& line) { return line.startsWith(u"- ") || line.startsWith(u"* "); }
    bool isItem(const QString& line) const {
        return isListed(line) || line.startsWith(u'#') || line.startsWith(u"//") ||
               (line.contains(u':') && isKeyword(line.section(u':', 0, 0).section(u' ', 0, 0).toLower()) &&
                (version_ == 1 || matchDirective(line).hasMatch()));
    }
    bool isKeyword(const QString& word) const { return version_ == 1 ? isFirstKeyword(word) : isKnownWord(word); }
    static QString expectedDirective() {
        return Tr::tr("expected a word and a colon, as in “send: GET a”. A step’s text comes before its acts");
    }
    static QString expectedHeader() { return Tr::tr("a lesson begins with the line “slotlab lesson 2”"); }

    Result<> readHeader(const QString& line) {
        const QString header = line.simplified().toLower();
        const int version = header.startsWith(u"slotlab lesson ") ? header.section(u' ', 2).toInt() : 0;
        if (version > formatVersion) {
            return fail(Tr::tr("this version is from a newer slotlab"));
        }
        if (version < 1) {
            return fail(expectedHeader());
        }
        version_ = version;
        return {};
    }

    /// `index` is that of the line after the opening fence, and moves past the closing one.
    Result<> parseCodeBlock(const QStringList& lines, qsizetype& index) {
        QStringList block{u"```"_s};
        while (index < lines.size() && lines[index].trimmed() != u"```") {
            block << withoutControls(QString(lines[index++]).replace(u'\t', u"    "_s));
        }
        if (index++ == lines.size()) {
            return fail(Tr::tr("this block of code needs a closing line of three backticks"));
        }
        TRY(parseText(block.join(u'\n') + u"\n```"_s, false));
        isInParagraph_ = false;
        return {};
    }

    Result<> parseLine(const QString& line) {
        const bool continuesParagraph = std::exchange(isInParagraph_, false);
        if (line.isEmpty() || line.startsWith(u"//")) {
            return {};
        }
        if (line.contains(QChar::ReplacementCharacter)) {
            return fail(Tr::tr("this is not UTF-8. Save the file in that encoding"));
        }
        if (version_ == 0) {
            return readHeader(line);
        }
        if (line.startsWith(u'#') && (version_ == 1 || !line.startsWith(u"##"))) {
            return beginStep(line.sliced(1).trimmed());
        }
        const QRegularExpressionMatch match = matchDirective(line);
        const bool beginsSentence =
            !continuesParagraph || u".!?。！？"_s.contains(lesson_.steps.back().paragraphs.back().back());
        // Text may have a word and a colon too, but no sentence begins in lower case.
        if (const QString word = match.captured(1);
            match.hasMatch() &&
            (isKeyword(word.toLower()) || (word == word.toLower() && (beginsSentence || isKnownWord(word))))) {
            return parseDirective(word.toLower(), match.captured(2).toUpper(), match.captured(3));
        }
        // A mistyped act or check must not pass for text, and so never run.
        if (beginsSentence && !lesson_.steps.empty() && isFirstKeyword(line.section(u' ', 0, 0))) {
            return fail(expectedDirective());
        }
        return parseText(line, continuesParagraph);
    }

    Result<> parseText(const QString& line, bool continuesParagraph) {
        if (lesson_.steps.empty()) {
            return fail(Tr::tr("text belongs in a step, which begins with # and its title"));
        }
        Step& step = lesson_.steps.back();
        if (step.isQuestion() && isListed(line)) {
            if (line.front() == u'*') {
                if (step.rightOption >= 0) {
                    return fail(Tr::tr("only one answer may be marked right, with *"));
                }
                step.rightOption = std::ssize(step.options);
            }
            step.options.push_back({line.sliced(2).trimmed()});
            return {};
        }
        if (!step.script.empty()) {
            return fail(expectedDirective());
        }
        static const QRegularExpression numbered(uR"(\A\d+[.)] )"_s);
        const bool isMarkdown = version_ > 1;
        if (continuesParagraph && isMarkdown && line.startsWith(u'|')) {
            step.paragraphs.back() += u'\n' + line;
        } else if (continuesParagraph && !isListed(line) && !(isMarkdown && line.contains(numbered))) {
            step.paragraphs.back() += u' ' + line;
        } else {
            step.paragraphs << line;
        }
        isInParagraph_ = !line.startsWith(u"##");
        return {};
    }

    Result<> beginStep(const QString& title) {
        TRY(finishStep());
        if (!lesson_.steps.empty() && !lesson_.steps.back().recap.isEmpty()) {
            return fail(Tr::tr("the step with the recap must be the last"));
        }
        stepLineNumber_ = lineNumber_;
        lesson_.steps.push_back({title});
        if (lesson_.steps.size() > maxSteps) {
            return fail(Tr::tr("a lesson may have up to %1 steps").arg(maxSteps));
        }
        return {};
    }

    Result<> finishStep() {
        if (lesson_.steps.empty()) {
            return {};
        }
        const Step& step = lesson_.steps.back();
        // In homework, the student adds the primaries that a solution would have added.
        const int mostPrimaries = lesson_.isHomework() ? lab::maxPrimaries : lesson_.lab.primaries + primariesAdded_;
        if (const QString card = step.pointer.value(0) == u"card" ? step.pointer.back().toUpper() : u"A"_s;
            model::familyOf(card) < 0 || model::familyOf(card) >= mostPrimaries) {
            lineNumber_ = pointLineNumber_;
            return unknownNode(model::excerptOf(card));
        }
        if (Result<> valid = validateStep(step, lesson_.isHomework()); !valid) {
            lineNumber_ = stepLineNumber_;
            return valid;
        }
        return {};
    }

    Result<> parseDirective(const QString& word, const QString& targetNode, const QString& argument) {
        Script& script = lesson_.steps.empty() ? lesson_.setup : lesson_.steps.back().script;
        if (const Verb* verb = findVerb(word)) {
            const Act act{verb, targetNode, argument, lesson_.steps.empty()};
            script.push_back({lineNumber_, act});
            primariesAdded_ += word == u"do" && argument.toLower() == u"add-primary" ? 1 : 0;
            return validate(act);
        }
        if (!isKnownWord(word) || !targetNode.isEmpty()) {
            return fail(Tr::tr("“%1” is not a word of this format")
                            .arg(model::excerptOf((word + u' ' + targetNode).trimmed())));
        }
        if (word == u"expect") {
            Check check =
                TRY(parseCheck(argument, version_ == 1 ? model::SizeRule::Version1 : model::SizeRule::RedisConf));
            script.push_back({lineNumber_, std::move(check)});
            return {};
        }
        if (word == u"else") {
            auto* check = script.empty() ? nullptr : script.back().check();
            if (!check) {
                return fail(Tr::tr("“else” belongs after the expect line that it explains"));
            }
            check->advice = argument;
            return {};
        }
        return lesson_.steps.empty() ? parseSetting(word, argument) : parseStepDirective(word, argument);
    }

    Result<> parseSetting(const QString& word, const QString& value) {
        lab::Options& lab = lesson_.lab;
        if (word == u"primaries") {
            lab.primaries = TRY(wholeNumber(value, 1, lab::maxPrimaries));
        } else if (word == u"replicas") {
            lab.replicas = TRY(wholeNumber(value, 0, lab::maxReplicas));
        } else if (word == u"node-timeout") {
            const int timeoutMs =
                TRY(wholeNumber(value, lab::shortestNodeTimeout.count(), lab::longestNodeTimeout.count()));
            lab.nodeTimeout = std::chrono::milliseconds(timeoutMs);
        } else if (word == u"formed") {
            lab.isFormed = value.toLower() == u"yes";
            if (!lab.isFormed && value.toLower() != u"no") {
                return fail(Tr::tr("expected one of %1").arg(u"yes, no"_s));
            }
        } else if (word == u"zones") {
            lab.zones = TRY(wholeNumber(value, 0, lab::maxZones));
        } else if (word == u"engines") {
            const qsizetype index = QStringList{u"any"_s, u"stock"_s, u"redis"_s}.indexOf(value.toLower());
            if (index < 0) {
                return fail(Tr::tr("expected one of %1").arg(u"any, stock, redis"_s));
            }
            lesson_.engines = static_cast<Lesson::Engines>(index);
        } else if (word == u"finding") {
            lesson_.finding = value.toLower();
        } else if (word == u"findings") {
            TRY(validateWords({value}, u"hidden|shown"));
            lesson_.hidesFindings = value.toLower() == u"hidden";
        } else if (word == u"minutes") {
            lesson_.minutes = TRY(wholeNumber(value, 1, 600));
        } else if (word == u"homework") {
            lesson_.homeworkId = value;
        } else if (word == u"title") {
            lesson_.title = value;
        } else if (word == u"summary") {
            lesson_.summary = value;
        } else {
            return fail(Tr::tr("text belongs in a step, which begins with # and its title"));
        }
        return {};
    }

    Result<> parseStepDirective(const QString& word, const QString& value) {
        Step& step = lesson_.steps.back();
        if (word == u"point") {
            pointLineNumber_ = lineNumber_;
            step.pointer = value.simplified().toLower().split(u' ');
            const bool takesOne = step.pointer.front() == u"card" || step.pointer.front() == u"slot";
            if (std::ranges::count(windowParts, step.pointer.front()) == 0 ||
                step.pointer.size() != (takesOne ? 2 : 1)) {
                QStringList names;
                std::ranges::transform(windowParts, std::back_inserter(names), &QStringView::toString);
                return fail(
                    Tr::tr("expected one of %1")
                        .arg(names.join(u", ").replace(u"card"_s, u"card NODE"_s).replace(u"slot"_s, u"slot SLOT"_s)));
            }
            if (step.pointer.front() == u"slot") {
                TRY(wholeNumber(step.pointer.back(), 0, wire::slotCount - 1));
            }
            return {};
        }
        if (word == u"why") {
            if (step.options.empty()) {
                return fail(Tr::tr("“why” belongs after the answer that it explains"));
            }
            step.options.back().why << value;
            return {};
        }
        const std::map<QString, QStringList*> lists{
            {u"hint"_s, &step.hints}, {u"notes"_s, &step.speakerNotes}, {u"recap"_s, &step.recap}};
        if (lists.contains(word)) {
            lists.at(word)->append(value);
            return {};
        }
        QString* text = nullptr;
        if (word == u"predict" || word == u"question") {
            text = &step.question;
        } else if (word == u"task") {
            text = &step.task;
        } else if (word == u"then") {
            text = &step.conclusion;
        } else {
            return fail(Tr::tr("“%1” belongs before the first step").arg(word));
        }
        if (!text->isEmpty()) {
            return fail(Tr::tr("a step has only one “%1”").arg(word));
        }
        *text = value;
        return {};
    }

    Lesson lesson_;
    int lineNumber_ = 0;
    int stepLineNumber_ = 0;
    int pointLineNumber_ = 0;
    int primariesAdded_ = 0;
    /// 0 until the first line has been read.
    int version_ = 0;
    bool isInParagraph_ = false;
};

} // namespace

QString withoutControls(QString text) {
    return text.removeIf([](QChar character) {
        return character.category() == QChar::Other_Control || character.category() == QChar::Other_Format;
    });
}

Result<Lesson> parseLesson(const QString& text, const QString& name) {
    return Parser(name).parse(text);
}

bool isLesson(const QString& path) {
    return QTextStream(model::InputFile::openingOf(path).left(1024))
        .readAll()
        .simplified()
        .startsWith(u"slotlab lesson", Qt::CaseInsensitive);
}

Result<LessonPtr> openLesson(const QString& path, const QString& name) {
    constexpr qint64 maxBytes = 1 << 20;
    model::InputFile file = TRY(model::InputFile::open(path));
    const QByteArray bytes = file.read(maxBytes + 1);
    TRY(file.outcome());
    if (bytes.size() > maxBytes) {
        return fail(Tr::tr("%1: larger than the 1 MiB that a lesson may have.").arg(file.name()));
    }
    Lesson lesson = TRY(parseLesson(QTextStream(bytes).readAll(), name));
    return std::make_shared<const Lesson>(std::move(lesson));
}

Result<Act> parseAct(const QString& line) {
    const QRegularExpressionMatch match = matchDirective(line);
    const Act act{findVerb(match.captured(1)), match.captured(2).toUpper(), match.captured(3)};
    if (!act.verb) {
        return fail(Tr::tr("“%1” is not a word of this format").arg(model::excerptOf(line.section(u':', 0, 0))));
    }
    TRY(validate(act));
    return act;
}

} // namespace lessons
