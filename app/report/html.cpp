#include "report/html_table.h"
#include "report/page.h"
#include "report/report.h"

namespace report {
namespace {

/// The findings, and then what could not be checked.
QString findingsHtml(const Contents& contents) {
    QString html;
    for (const model::Finding& finding : contents.findings) {
        if (finding.isSymptom()) {
            html += note(Tr::tr("Because of this: %1 [%2]").arg(finding.title(), finding.codeText()));
            continue;
        }
        html +=
            u"<p>"_s + element(u"b"_s, finding.title(), u"class=\"%1\""_s.arg(finding.severityText())) +
            element(u"span"_s, u"(%1, %2)"_s.arg(finding.severityText(), finding.codeText()), u"class=\"muted\""_s) +
            u"<br>"_s + finding.message().toHtmlEscaped() + u"</p>\n"_s;
    }
    if (contents.findings.empty()) {
        html += note(Tr::tr("Nothing is wrong."));
    }
    for (const QString& line : contents.unchecked.split(u'\n', Qt::SkipEmptyParts)) {
        html += note(line);
    }
    return html;
}

} // namespace

QString toHtml(const Contents& contents) {
    const model::Advice& advice = contents.advice;
    QString body = note(contents.takenAt.toString(u"yyyy-MM-dd HH:mm t"_s) + u" · "_s + contents.totals);
    if (contents.firstPage) {
        body += contents.firstPage() + element(u"h2"_s, Tr::tr("Findings"), u"style=\"page-break-before: always\""_s);
    } else {
        body += element(u"h2"_s, Tr::tr("The risk")) + element(u"p"_s, advice.risk);
        body += element(u"h2"_s, Tr::tr("The recommendation")) + element(u"p"_s, advice.recommendation);
        body += tableOf(advice.beforeAndAfter, SIZE_MAX) + element(u"h2"_s, Tr::tr("Findings"));
    }
    body += findingsHtml(contents) + contents.pictures();
    for (const model::Table& table : contents.tables) {
        const bool isOnFirstPage = contents.firstPage && (table.name == u"schedule" || table.name == u"settings");
        if (!isOnFirstPage) {
            body += tableOf(table, contents.maxRows);
        }
    }
    if (!contents.firstPage) {
        body += element(u"h2"_s, Tr::tr("Method")) + note(contents.method);
    }
    return page(contents.title, body + note(contents.footnote));
}

} // namespace report
