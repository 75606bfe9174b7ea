#include "report/pictures.h"

#include "report/page.h"
#include "widgets/charts/forecast_plots.h"
#include "widgets/slots/layout_strip.h"
#include "widgets/slots/legend.h"
#include "widgets/slots/map_context.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QPainter>

namespace report {
namespace {

constexpr std::size_t maxMaps = 24;
constexpr int pictureWidth = 780;
constexpr int mapSide = 256;
constexpr int mapsPerRow = 3;

/// Returns an <img> element. The image has twice the size, so that it is sharp in print.
QString paintToHtml(QSize size, const QString& description, const std::function<void(QPainter&)>& paint) {
    QImage image(size * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(widgets::theme().base);
    QPainter painter(&image);
    painter.setFont(QApplication::font());
    paint(painter);
    painter.end();
    return picture(image, size, description);
}

QString widgetToHtml(QWidget& widget, QSize size, const QString& description) {
    widget.setAttribute(Qt::WA_DontShowOnScreen);
    widget.resize(size);
    widget.show();
    // Qt Charts lays a chart out only on a LayoutRequest event, and no event loop may be running.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    return paintToHtml(size, description,
                       [&](QPainter& painter) { widget.render(&painter, {}, {}, QWidget::DrawChildren); });
}

QString legendOf(model::Metric metric, const widgets::ColourScale& scale, const QString& description) {
    widgets::Legend legend;
    legend.present(metric, scale);
    return u"<p>%1</p>"_s.arg(widgetToHtml(legend, legend.sizeHint(), description));
}

QString mapsOf(const model::Survey& survey, std::optional<model::Metric> metric, const QString& title) {
    const model::History history = model::History::naming(survey.culprits());
    const model::MapOptions options{metric};
    const widgets::MapContext context(*survey.cluster, history, options,
                                      {.areEstimates = metric && survey.isEstimate(*metric)});
    auto owners = survey.cluster->voters();
    std::ranges::stable_sort(owners, std::greater(), [&](const model::Node* node) {
        return owners.size() > maxMaps ? model::loadOf(*node, context.metric) : 0;
    });
    QString html = element(u"h2"_s, title);
    html += metric ? legendOf(*metric, context.scale, title) : QString();
    html += u"<table><tr>"_s;
    for (std::size_t index = 0; index < std::min(owners.size(), maxMaps); ++index) {
        const model::Node& node = *owners[index];
        const auto load = model::loadOf(node, context.metric);
        const QString figure = metric && load
                                   ? model::markEstimate(survey.isEstimate(*metric), model::formatLoad(*load, *metric))
                                   : model::countSlots(node.slotCount());
        const widgets::MapPicture map(widgets::mapOf(node, context), QSizeF(mapSide, mapSide));
        html += (index > 0 && index % mapsPerRow == 0 ? u"</tr><tr><td>"_s : u"<td>"_s) + element(u"b"_s, node.name) +
                figure.toHtmlEscaped() + u"<br>"_s +
                paintToHtml({mapSide, mapSide}, Tr::tr("Slots of %1").arg(node.name),
                            [&](QPainter& painter) { map.paint(painter); }) +
                u"</td>"_s;
    }
    html += u"</tr></table>\n"_s;
    return owners.size() > maxMaps
               ? html + note(Tr::tr("The %1 fullest of %2 primaries.").arg(maxMaps).arg(owners.size()))
               : html;
}

} // namespace

QString picturesOf(const model::Survey& survey) {
    QString body = survey.depth == model::Survey::Depth::Topology
                       ? mapsOf(survey, std::nullopt, Tr::tr("Slots by owner"))
                       : mapsOf(survey, model::Metric::Keys, Tr::tr("Keys by slot"));
    if (survey.sizes != model::Survey::Sizes::Unknown) {
        body += mapsOf(survey, model::Metric::Bytes, Tr::tr("Bytes by slot"));
    }
    if (model::totalLoad(*survey.cluster, model::Metric::Traffic) > 0) {
        body += mapsOf(survey, model::Metric::Traffic, Tr::tr("Traffic by slot"));
    }
    if (model::totalLoad(*survey.cluster, model::Metric::Requests) > 0) {
        body += mapsOf(survey, model::Metric::Requests, Tr::tr("Requests by slot"));
    }
    return body;
}

QString picturesOf(const model::ForecastPtr& forecast) {
    if (!forecast->scenario.hasToday()) {
        return {};
    }
    const QString title = Tr::tr("The slots, before and after");
    const auto layouts = widgets::layoutsOf(*forecast);
    QString html = element(u"h2"_s, title) + legendOf(*layouts[0].metric, layouts[0].scale, title);
    for (const widgets::SlotLayout& layout : layouts) {
        widgets::LayoutStrip strip("");
        strip.present(layout);
        html += u"<p>%1</p>"_s.arg(widgetToHtml(strip, {pictureWidth, 180}, strip.accessibleName()));
    }
    return html;
}

QString chartOf(const widgets::Plot& plot, int height) {
    widgets::LineChart chart;
    chart.present(plot);
    return u"<p>%1</p>\n"_s.arg(widgetToHtml(chart, {pictureWidth, height}, plot.title));
}

} // namespace report
