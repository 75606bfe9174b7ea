// Keeps a picture that is slow to paint, for a widget that an animation repaints at every frame.
#pragma once

#include "widgets/theme/theme.h"

#include <QPaintEngine>
#include <QPainter>
#include <QWidget>

namespace widgets {

class CachedPicture {
public:
    void clear() { pixmap_ = {}; }

    template <typename Paint>
    void draw(QPainter& painter, const QWidget& widget, const QColor& background, Paint paint) {
        // An export should have shapes and its own resolution, and not a copy of the screen.
        if (painter.paintEngine()->type() == QPaintEngine::SVG ||
            painter.paintEngine()->paintDevice()->devicePixelRatio() != widget.devicePixelRatio()) {
            painter.fillRect(widget.rect(), background);
            painter.setClipRect(widget.rect());
            paint(painter);
            return;
        }
        if (const QSize size = widget.size() * widget.devicePixelRatio(); pixmap_.size() != size) {
            pixmap_ = QPixmap(size);
            pixmap_.setDevicePixelRatio(widget.devicePixelRatio());
            pixmap_.fill(background);
            QPainter cached(&pixmap_);
            cached.setFont(widget.font());
            paint(cached);
        }
        painter.drawPixmap(0, 0, pixmap_);
    }

private:
    QPixmap pixmap_;
};

} // namespace widgets
