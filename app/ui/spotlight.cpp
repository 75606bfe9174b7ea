#include "ui/spotlight.h"

#include "widgets/theme.h"

#include <QPainter>

namespace ui {
namespace {

constexpr int thickness = 3;
constexpr int reach = 6;

} // namespace

Spotlight::Spotlight(QWidget* window) : QWidget(window) {
    setObjectName("spotlight");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    following_.setInterval(150);
    following_.callOnTimeout(this, &Spotlight::place);
    hide();
}

void Spotlight::follow(std::function<QWidget*()> part) {
    part_ = std::move(part);
    part_ ? following_.start() : following_.stop();
    place();
}

void Spotlight::place() {
    const QWidget* target = part();
    const QRect seen = target && target->isVisible() ? target->visibleRegion().boundingRect() : QRect();
    setVisible(!seen.isEmpty());
    if (!seen.isEmpty()) {
        setGeometry(
            seen.translated(target->mapTo(parentWidget(), QPoint())).adjusted(-reach, -reach + 2, reach, reach - 2));
        raise();
    }
}

void Spotlight::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(widgets::theme().moving, thickness - 0.5));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 9, 9);
}

} // namespace ui
