#include "report/report.h"
#include "widgets/legend.h"
#include "widgets/scene.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QBuffer>
#include <QPainter>

namespace report {
namespace {

using model::Table;

constexpr std::size_t mostRows = 15;
constexpr std::size_t mostMaps = 24;
constexpr int mapSide = 256;
constexpr int mapsInRow = 3;

/// Tables and plain properties only, so that Qt can lay the same page out as a PDF. The policy lets nothing load or
/// run.
constexpr QStringView pageForm = uR"(<!DOCTYPE html>
<html><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>%1</title><style>
body { font-family: Inter, sans-serif; font-size: 13px; color: #181f2a; background: #ffffff; }
div.page { max-width: 900px; margin-left: auto; margin-right: auto; }
h1 { font-size: 22px; margin-bottom: 4px; } h2 { font-size: 16px; margin-top: 22px; margin-bottom: 6px; }
p { margin-top: 4px; margin-bottom: 8px; } table { border-collapse: collapse; }
th { color: #596475; font-weight: normal; } th, td { padding: 3px 6px; font-size: 12px; }
th, td.figure, td.short { white-space: nowrap; } td.name, td.short { font-family: "DejaVu Sans Mono", monospace; overflow-wrap: anywhere; }
.muted { color: #596475; } .error { color: #c22626; } .warning { color: #a85a00; }
</style></head><body><div class="page">
%2</div></body></html>
)";

QString element(const QString& tag, const QString& text, const QString& attributes = {}) {
    return u"<%1%2>%3</%1>\n"_s.arg(tag, attributes.isEmpty() ? attributes : u' ' + attributes, text.toHtmlEscaped());
}

QString note(const QString& text) {
    return element(u"p"_s, text, u"class=\"muted\""_s);
}

/// Drawn at twice the size, for print.
QString picture(QSize size, const QString& description, const std::function<void(QPainter&)>& paint) {
    QImage image(size * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(widgets::theme().well);
    QPainter painter(&image);
    painter.setFont(QApplication::font());
    paint(painter);
    painter.end();
    QBuffer png;
    image.save(&png, "PNG");
    return uR"(<img width="%1" height="%2" alt="%3" src="data:image/png;base64,%4">)"_s.arg(
        QString::number(size.width()), QString::number(size.height()), description.toHtmlEscaped(),
        QString::fromLatin1(png.data().toBase64()));
}

QString mapsOf(const model::Survey& survey, std::optional<model::Metric> metric, const QString& title) {
    const model::History history = model::History::naming(survey.culprits());
    const widgets::Look look{metric};
    const widgets::Scene scene(*survey.cluster, history, look, {.areEstimates = metric && survey.isEstimate(*metric)});
    auto owners = survey.cluster->voters();
    std::ranges::stable_sort(owners, std::greater(), [&](const model::Node* node) {
        return owners.size() > mostMaps ? model::loadOf(*node, scene.metric) : 0;
    });
    QString html = element(u"h2"_s, title);
    if (metric) {
        widgets::Legend legend;
        legend.present(metric, scene.scale);
        legend.resize(legend.sizeHint());
        html += u"<p>%1</p>"_s.arg(
            picture(legend.size(), title, [&](QPainter& painter) { legend.render(&painter, {}, {}, {}); }));
    }
    html += u"<table><tr>"_s;
    for (std::size_t index = 0; index < std::min(owners.size(), mostMaps); ++index) {
        const model::Node& node = *owners[index];
        const auto load = model::loadOf(node, scene.metric);
        const QString figure = metric && load
                                   ? model::markEstimate(survey.isEstimate(*metric), model::formatLoad(*load, *metric))
                                   : model::countSlots(node.slotCount());
        const widgets::MapPicture map(widgets::mapOf(node, scene), QSizeF(mapSide, mapSide));
        html += (index > 0 && index % mapsInRow == 0 ? u"</tr><tr><td>"_s : u"<td>"_s) + element(u"b"_s, node.name) +
                figure.toHtmlEscaped() + u"<br>"_s +
                picture({mapSide, mapSide}, Tr::tr("Slots of %1").arg(node.name),
                        [&](QPainter& painter) { map.paint(painter); }) +
                u"</td>"_s;
    }
    html += u"</tr></table>\n"_s;
    return owners.size() > mostMaps
               ? html + note(Tr::tr("The %1 fullest of %2 primaries.").arg(mostMaps).arg(owners.size()))
               : html;
}

QString cellOf(const Table::Cell& cell, Table::Kind kind) {
    constexpr qsizetype longestName = 120;
    switch (kind) {
    case Table::Kind::Name:
        return element(u"td"_s, cell.text.size() > longestName ? cell.text.left(longestName) + u'…' : cell.text,
                       cell.text.size() > 24 ? u"class=\"name\""_s : u"class=\"short\""_s);
    case Table::Kind::Text:
        return element(u"td"_s, cell.text);
    case Table::Kind::Share:
        return element(u"td"_s,
                       QString(qRound(std::clamp(cell.value.value_or(0), 0.0, 1.0) * 7), u'▇') + u' ' + cell.text,
                       u"class=\"figure\" style=\"color: #1466cc\""_s);
    case Table::Kind::Figure:
        break;
    }
    return element(u"td"_s, cell.text, u"class=\"figure\" align=\"right\""_s);
}

QString tableOf(const Table& table) {
    QString html = element(u"h2"_s, table.title);
    if (table.rows.empty()) {
        return html + note(table.ifEmpty);
    }
    html += u"<table width=\"100%\" cellspacing=\"0\"><thead><tr>"_s;
    for (const Table::Column& column : table.columns) {
        html += element(u"th"_s, column.title,
                        column.kind == Table::Kind::Figure ? u"align=\"right\""_s : u"align=\"left\""_s);
    }
    html += u"</tr></thead>"_s;
    const std::size_t shown = table.name == u"nodes" ? table.rows.size() : std::min(table.rows.size(), mostRows);
    for (std::size_t row = 0; row < shown; ++row) {
        html += row % 2 == 0 ? u"<tr bgcolor=\"#f1f4f8\">"_s : u"<tr>"_s;
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            html += cellOf(table.rows[row].cells[column], table.columns[column].kind);
        }
        html += u"</tr>"_s;
    }
    html += u"</table>\n"_s;
    return shown < table.rows.size()
               ? html + note(Tr::tr("The first %1 rows. A report in CSV has %2.").arg(shown).arg(table.rows.size()))
               : html;
}

} // namespace

QString toHtml(const Contents& contents) {
    const model::Survey& survey = contents.survey;
    const QString title = Tr::tr("Where the data is: %1").arg(survey.source);
    QString body = element(u"h1"_s, title) + element(u"p"_s, model::totalsOf(survey)) +
                   note(survey.takenAt.toString(u"yyyy-MM-dd HH:mm t"_s) + u" · "_s + survey.method()) +
                   element(u"h2"_s, Tr::tr("Findings"));
    for (const model::Finding& finding : contents.findings) {
        body +=
            u"<p>"_s + element(u"b"_s, finding.title, u"class=\"%1\""_s.arg(finding.severityText())) +
            element(u"span"_s, u"(%1, %2)"_s.arg(finding.severityText(), finding.codeText()), u"class=\"muted\""_s) +
            u"<br>"_s + finding.message.toHtmlEscaped() + u"</p>\n"_s;
    }
    body += contents.findings.empty() ? note(Tr::tr("Nothing is wrong.")) : QString();
    body += survey.depth == model::Survey::Depth::Topology
                ? mapsOf(survey, std::nullopt, Tr::tr("Slots by owner"))
                : mapsOf(survey, model::Metric::Keys, Tr::tr("Keys by slot"));
    if (survey.sizes != model::Survey::Sizes::Unknown) {
        body += mapsOf(survey, model::Metric::Bytes, Tr::tr("Bytes by slot"));
    }
    if (model::totalLoad(*survey.cluster, model::Metric::Traffic) > 0) {
        body += mapsOf(survey, model::Metric::Traffic, Tr::tr("Traffic by slot"));
    }
    for (const Table& table : contents.tables) {
        body += tableOf(table);
    }
    return pageForm.arg(title.toHtmlEscaped(), body + note(model::trafficAdvice(survey)));
}

} // namespace report
