#include "cli/lessons/handout.h"

#include "lessons/catalogue.h"
#include "lessons/homework/assignment.h"
#include "lessons/script/verbs.h"
#include "report/markdown.h"
#include "report/page.h"

namespace cli {
namespace {

using lessons::translated;
using report::element;
using report::markdownToHtml;

QString preformatted(const QStringList& lines) {
    return lines.isEmpty()
               ? QString()
               : element(u"pre"_s, lines.join(u'\n'), u"style=\"white-space: pre-wrap; font-size: 11px\""_s);
}

QString transcriptOf(const model::Exchanges& exchanges) {
    QStringList lines;
    for (const model::Exchange& exchange : exchanges) {
        lines << exchange.serverName + u"> "_s + model::displayCommand(exchange.command)
              << model::displayReply(exchange.reply);
    }
    return preformatted(lines);
}

QString pictureOf(const lessons::Step& step, const QImage& part) {
    constexpr QSize largest(620, 330);
    // The console is printed as text, in place of a picture.
    if (part.isNull() || step.pointer.front() == u"console" || step.pointer.front() == u"add-node") {
        return {};
    }
    const QSize size = part.deviceIndependentSize().toSize();
    return u"<p>%1</p>"_s.arg(
        report::picture(part, size.scaled(size.boundedTo(largest), Qt::KeepAspectRatio), translated(step.title)));
}

QString introductionOf(const lessons::Lesson& lesson, std::size_t index) {
    return element(u"h2"_s, lessons::numberedTitle(lesson, index)) +
           markdownToHtml(translated(lesson.steps[index].paragraphs));
}

QString outcomeOf(const lessons::Step& step, const PlayedStep& played, bool showsChecks) {
    QString html = pictureOf(step, played.partAfter) + transcriptOf(played.outcome.exchanges);
    for (const lessons::Verdict& verdict :
         showsChecks ? played.outcome.distinctVerdicts() : std::vector<lessons::Verdict>()) {
        html += report::note(u"✓ "_s + verdict.text);
    }
    return html + markdownToHtml(translated(step.conclusion));
}

QString exerciseOf(const lessons::Step& step, const PlayedStep& played) {
    QString html = pictureOf(step, played.partBefore);
    html += step.isTask() ? QString() : preformatted(lessons::describeFirstCommands(step.script));
    html += markdownToHtml(lessons::promptOf(step));
    for (const lessons::Option& option : step.options) {
        html += markdownToHtml(u"☐ "_s + translated(option.text));
    }
    if (step.isTask()) {
        html += report::note(Tr::tr("What I did, and what happened:")) +
                (u"<br>"_s + report::note(QString(100, u'_'))).repeated(2);
    }
    return html;
}

} // namespace

model::Result<> saveWorksheet(const lessons::Lesson& lesson, const std::vector<PlayedStep>& played,
                              const QString& path) {
    QString body = report::note(Tr::tr("Name: %1").arg(QString(40, u'_')));
    for (std::size_t index = 0; index < played.size(); ++index) {
        const lessons::Step& step = lesson.steps[index];
        if (lessons::isGraded(step)) {
            body += introductionOf(lesson, index) + exerciseOf(step, played[index]);
        } else if (step.recap.isEmpty()) {
            body += introductionOf(lesson, index) + outcomeOf(step, played[index], false);
        }
    }
    return report::savePage(report::page(lessons::numberedTitle(lesson), body), path);
}

model::Result<> saveAnswerKey(const lessons::Lesson& lesson, const std::vector<PlayedStep>& played,
                              const QString& path) {
    QString body = markdownToHtml(translated(lesson.summary));
    for (std::size_t index = 0; index < played.size(); ++index) {
        const lessons::Step& step = lesson.steps[index];
        body += introductionOf(lesson, index) + markdownToHtml(lessons::promptOf(step));
        for (qsizetype number = 0; const lessons::Option& option : step.options) {
            body += markdownToHtml(
                (number++ == step.rightOption ? Tr::tr("☑ **Right:** %1") : u"☐ %1"_s).arg(translated(option.text)));
            body += markdownToHtml(translated(option.why, u"> "_s));
        }
        // A solution that has only commands is already in the transcript.
        if (step.isTask() && lessons::describeFirstCommands(step.script) != lessons::describeActs(step.script)) {
            body += preformatted(lessons::describeActs(step.script));
        }
        body += outcomeOf(step, played[index], true) + markdownToHtml(translated(step.recap, u"- "_s));
        if (!step.speakerNotes.isEmpty()) {
            body += markdownToHtml(Tr::tr("**For the teacher:** %1").arg(translated(step.speakerNotes)));
        }
    }
    return report::savePage(report::page(Tr::tr("%1 (answer key)").arg(lessons::numberedTitle(lesson)), body), path);
}

} // namespace cli
