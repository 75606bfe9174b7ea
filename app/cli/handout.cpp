#include "cli/handout.h"

#include "report/page.h"

namespace cli {
namespace {

using lessons::translated;
using report::element;

QString paragraph(const QString& text, bool isBold = false) {
    const QString html = lessons::toHtml(translated(text));
    return text.isEmpty() ? QString() : (isBold ? u"<p><b>%1</b></p>\n"_s : u"<p>%1</p>\n"_s).arg(html);
}

QString transcriptOf(const model::Exchanges& exchanges) {
    QStringList lines;
    for (const model::Exchange& exchange : exchanges) {
        lines << exchange.serverName + u"> "_s + model::displayCommand(exchange.command)
              << model::displayReply(exchange.reply);
    }
    return lines.isEmpty()
               ? QString()
               : element(u"pre"_s, lines.join(u'\n'), u"style=\"white-space: pre-wrap; font-size: 11px\""_s);
}

} // namespace

model::Result<> saveHandout(const lessons::Lesson& lesson, const std::vector<PlayedStep>& played, const QString& path) {
    constexpr QSize largest(760, 420);
    QString body = report::note(translated(lesson.summary));
    for (std::size_t index = 0; index < played.size(); ++index) {
        const lessons::Step& step = lesson.steps[index];
        const auto& [outcome, window, part] = played[index];
        body += element(u"h2"_s, u"%1. %2"_s.arg(QString::number(index + 1), translated(step.title)));
        for (const QString& text : step.paragraphs) {
            body += paragraph(text);
        }
        body += paragraph(step.task, true) + paragraph(step.question, true);
        for (const QString& option : step.options) {
            body += u"<p>☐ %1</p>\n"_s.arg(lessons::toHtml(translated(option)));
        }
        // The console is printed as text below, in place of a picture.
        if (!part.isNull() && step.pointer.front() != u"console" && step.pointer.front() != u"add-node") {
            const QSize size = part.deviceIndependentSize().toSize();
            body += u"<p>%1</p>"_s.arg(report::picture(part, size.scaled(size.boundedTo(largest), Qt::KeepAspectRatio),
                                                       translated(step.title)));
        }
        body += transcriptOf(outcome.exchanges);
        for (const lessons::Verdict& verdict : outcome.distinctVerdicts()) {
            body += report::note(u"✓ "_s + verdict.text);
        }
        body += paragraph(step.conclusion);
    }
    return report::savePage(report::page(translated(lesson.title), body), path);
}

} // namespace cli
