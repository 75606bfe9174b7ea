#include "cli/common/output.h"

#include "model/findings/unchecked.h"
#include "model/topology/basis.h"

#include <QJsonDocument>

#include <atomic>
#include <cerrno>

namespace cli {
namespace {

/// A terminal gives two columns to each Chinese character and punctuation mark.
qsizetype columnsOf(const QString& text) {
    return text.size() +
           std::ranges::count_if(text, [](QChar each) { return each >= u'\u2e80' && !each.isSurrogate(); });
}

/// Whether all standard output so far has been written. Call it straight after a write, while errno has the cause.
bool flushOutput() {
    static std::atomic<bool> hasFailed = false;
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) {
        return true;
    }
    // A reader such as `head` closes its pipe on purpose.
    if (const int cause = errno; !hasFailed.exchange(true) && cause != EPIPE) {
        printNotice(Tr::tr("Standard output could not be written: %1.").arg(qt_error_string(cause)));
    }
    return false;
}

/// The command line that fixes the finding, or empty.
QString remedyCommandOf(const model::Finding& finding, const QString& source) {
    using enum model::Remedy;
    // The brackets of an IPv6 address mean something to a shell.
    const QString shown = source.contains(u'[') ? u'\'' + source + u'\'' : source;
    const QString address = shown.isEmpty() ? u"HOST:PORT"_s : shown;
    if (finding.remedy == FinishMove) {
        return u"slotlab fix "_s + address;
    }
    if (finding.remedy == Rebalance) {
        return u"slotlab plan %1 -o PLAN"_s.arg(address);
    }
    if (finding.remedy == ListenToTraffic) {
        return u"slotlab traffic %1 --monitor"_s.arg(address);
    }
    if (finding.remedy == BalanceRequests) {
        return u"slotlab plan %1 --by %2 --monitor -o PLAN"_s.arg(address,
                                                                  model::nameOf(model::loadToBalance(finding)));
    }
    if (!model::isProcedure(finding.remedy)) {
        return {};
    }
    return u"slotlab fix %1 --finding %2"_s.arg(address, finding.codeText()) +
           (finding.remedy == MeetMovedNodes && finding.code != "views-disagree" ? u" --node HOST:PORT --node …"_s
                                                                                 : QString()) +
           (model::losesData(finding.remedy) ? u" --accept-loss"_s : QString());
}

} // namespace

void printLine(const QString& line, std::FILE* stream) {
    const QByteArray bytes = (line + u'\n').toUtf8();
    std::fputs(bytes.constData(), stream);
    if (stream == stdout) {
        flushOutput();
    }
}

int finishOutput(int status) {
    return flushOutput() ? status : exitFailure;
}

void printJson(const QJsonObject& object) {
    // JSON escapes the first 32 controls itself. A terminal may act on these others too.
    QString text;
    for (const QChar character : QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact))) {
        const bool needsEscape =
            character.category() == QChar::Other_Control || character.category() == QChar::Other_Format;
        text += needsEscape ? QString::asprintf("\\u%04x", character.unicode()) : character;
    }
    printLine(text);
}

void printTable(const model::Table& table) {
    constexpr qsizetype maxColumnWidth = 48;
    std::vector<QStringList> lines(1);
    std::ranges::transform(table.columns, std::back_inserter(lines.front()), &model::Table::Column::title);
    for (const model::Table::Row& row : table.rows) {
        std::ranges::transform(row.cells, std::back_inserter(lines.emplace_back()), &model::Table::Cell::text);
    }
    for (qsizetype column = 0; column < std::ssize(table.columns); ++column) {
        qsizetype width = 0;
        for (const QStringList& line : lines) {
            width = std::min(maxColumnWidth, std::max(width, columnsOf(line[column])));
        }
        const bool isFigure = table.columns[static_cast<std::size_t>(column)].kind >= model::Table::Kind::Figure;
        for (QStringList& line : lines) {
            const bool isLast = column + 1 == line.size();
            const QString padding(std::max<qsizetype>(0, width - columnsOf(line[column])), u' ');
            if (isFigure) {
                line[column].prepend(padding);
            } else if (!isLast) {
                line[column].append(padding);
            }
        }
    }
    for (const QStringList& line : lines) {
        printLine(line.join(u"  "));
    }
}

void printMessages(const QStringList& lines, const QStringList& warnings, bool json) {
    for (const QString& line : lines) {
        printLine(line, json ? stderr : stdout);
    }
    for (const QString& warning : warnings) {
        printNotice(Tr::tr("warning: %1").arg(warning));
    }
}

void printFindings(const model::Findings& findings, const QString& source) {
    for (const model::Finding& finding : findings) {
        if (finding.isSymptom()) {
            printLine(u"  "_s + Tr::tr("Because of this: %1 [%2]").arg(finding.title(), finding.codeText()));
            continue;
        }
        printLine(
            u"%1: %2 [%3]\n  %4"_s.arg(finding.severityText(), finding.title(), finding.codeText(), finding.message()));
        if (const QString command = remedyCommandOf(finding, source); !command.isEmpty()) {
            printLine(u"  "_s + Tr::tr("%1: %2").arg(model::titleOf(finding.remedy), command));
        }
    }
    if (findings.empty()) {
        printLine(Tr::tr("Nothing is wrong."));
    }
}

void printUnchecked(const model::Snapshot& snapshot) {
    if (const QString text = model::describe(model::uncheckedIn(snapshot)); !text.isEmpty()) {
        printLine(u'\n' + text);
    }
}

QJsonArray toJson(const model::Findings& findings, const QString& source) {
    QJsonArray rows;
    for (const model::Finding& finding : findings) {
        const QString command = remedyCommandOf(finding, source);
        const QJsonObject remedy{{u"title"_s, model::titleOf(finding.remedy)}, {u"command"_s, command}};
        rows.append(QJsonObject{
            {u"code"_s, finding.codeText()},
            {u"severity"_s, finding.severityText()},
            {u"message"_s, finding.fullText()},
            {u"caused_by"_s, finding.isSymptom() ? QJsonValue(model::displayBytes(finding.causedBy)) : QJsonValue()},
            {u"remedy"_s, command.isEmpty() ? QJsonValue() : remedy}});
    }
    return rows;
}

QJsonArray uncheckedJson(const model::Snapshot& snapshot) {
    QJsonArray rows;
    for (const model::Unchecked& unchecked : model::uncheckedIn(snapshot)) {
        for (const QString& code : unchecked.codes) {
            rows.append(QJsonObject{{u"check"_s, code}, {u"why"_s, unchecked.text()}});
        }
    }
    return rows;
}

} // namespace cli
