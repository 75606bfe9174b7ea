#include "widgets/export/picture_file.h"

#include "model/base/saving.h"
#include "widgets/theme/theme.h"

#include <QFileInfo>
#include <QPainter>
#include <QSvgGenerator>
#include <QWidget>

namespace widgets {
namespace {

void paintOn(QPaintDevice& device, QWidget& widget) {
    QPainter painter(&device);
    painter.fillRect(widget.rect(), theme().window);
    widget.render(&painter, {}, {}, QWidget::DrawChildren);
}

} // namespace

bool isForExport(const QWidget& widget) {
    return widget.window()->testAttribute(Qt::WA_DontShowOnScreen);
}

QImage imageOf(QWidget& widget, int scale) {
    QImage image(widget.size() * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    paintOn(image, widget);
    return image;
}

model::Result<> savePicture(QWidget& widget, const QString& path) {
    const QString kind = QFileInfo(path).suffix().toLower();
    if (kind != u"png" && kind != u"svg") {
        return model::fail(Tr::tr("%1: give the name the extension .png or .svg.").arg(path));
    }
    return model::savePrivately(path, [&](QIODevice& file) {
        if (kind == u"png") {
            imageOf(widget).save(&file, "PNG");
            return;
        }
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setTitle(u"slotlab"_s);
        svg.setResolution(widget.logicalDpiX());
        svg.setSize(widget.size());
        svg.setViewBox(widget.rect());
        paintOn(svg, widget);
    });
}

} // namespace widgets
