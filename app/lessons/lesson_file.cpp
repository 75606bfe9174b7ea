#include "lessons/lesson_file.h"

#include "lessons/directives.h"
#include "lessons/script/checks.h"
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

/// In a file of version 1, a sentence may begin with a word that became a keyword only in version 2.
bool isVersion1Keyword(const QString& word) {
    static const QStringList words =
        u"title summary primaries replicas node-timeout formed point predict task expect then send proxy split do move "
        "balance fill load stop trial place find schemes heartbeats wait"_s.split(u' ');
    return words.contains(word);
}

bool isVersion2Keyword(const QString& word) {
    static const QStringList words =
        u"zones engines finding findings minutes homework question why else hint notes recap"_s.split(u' ');
    return isVersion1Keyword(word) || findVerb(word) || words.contains(word);
}

/// Version 1 had no Markdown but for backticks, so its other marks are escaped. So is a colon after the first word,
/// which could make a directive of the sentence in version 2.
void escapeMarkdown(QString& text) {
    static const QRegularExpression mark(
        uR"(`[^`]+`(*SKIP)(*FAIL)|(?!\A\* )(?:\A[A-Za-z-]+\K(?=:(?!//))|(?=[\\*_~\[\]<>&#|`]))(.))"_s);
    text.replace(mark, uR"(\\1)"_s);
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
                   !cannotContinueLine(lines[index].trimmed());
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
    static bool isListItem(const QString& line) { return line.startsWith(u"- ") || line.startsWith(u"* "); }
    bool cannotContinueLine(const QString& line) const {
        return isListItem(line) || line.startsWith(u'#') || line.startsWith(u"//") ||
               (line.contains(u':') && isKeyword(line.section(u':', 0, 0).section(u' ', 0, 0).toLower()) &&
                (version_ == 1 || matchDirective(line).hasMatch()));
    }
    bool isKeyword(const QString& word) const {
        return version_ == 1 ? isVersion1Keyword(word) : isVersion2Keyword(word);
    }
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
            (isKeyword(word.toLower()) || (word == word.toLower() && (beginsSentence || isVersion2Keyword(word))))) {
            return parseDirective(word.toLower(), match.captured(2).toUpper(), match.captured(3));
        }
        // A mistyped act or check must not pass for text, and so never run.
        if (beginsSentence && !lesson_.steps.empty() && isVersion1Keyword(line.section(u' ', 0, 0))) {
            return fail(expectedDirective());
        }
        return parseText(line, continuesParagraph);
    }

    Result<> parseText(const QString& line, bool continuesParagraph) {
        if (lesson_.steps.empty()) {
            return fail(Tr::tr("text belongs in a step, which begins with # and its title"));
        }
        Step& step = lesson_.steps.back();
        if (step.isQuestion() && isListItem(line)) {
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
        } else if (continuesParagraph && !isListItem(line) && !(isMarkdown && line.contains(numbered))) {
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
        const int maxPrimaries = lesson_.isHomework() ? lab::maxPrimaries : lesson_.lab.primaries + primariesAdded_;
        if (const QString card = step.pointer.value(0) == u"card" ? step.pointer.back().toUpper() : u"A"_s;
            model::familyOf(card) < 0 || model::familyOf(card) >= maxPrimaries) {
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
        if (!isVersion2Keyword(word) || !targetNode.isEmpty()) {
            return fail(Tr::tr("“%1” is not a keyword of lesson files")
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
        if (lesson_.steps.empty()) {
            return parseSetting(lesson_, word, argument);
        }
        if (word == u"point") {
            pointLineNumber_ = lineNumber_;
        }
        return parseStepDirective(lesson_.steps.back(), word, argument);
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
        return fail(Tr::tr("“%1” is not a keyword of lesson files").arg(model::excerptOf(line.section(u':', 0, 0))));
    }
    TRY(validate(act));
    return act;
}

} // namespace lessons
