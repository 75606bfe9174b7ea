#include "ui/lessons/spotlight.h"

#include "widgets/theme/theme.h"

#include <QApplication>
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

void Spotlight::setVeiled(bool isVeiled) {
    isVeiled_ = isVeiled;
    setAttribute(Qt::WA_TransparentForMouseEvents, !isVeiled);
    setAccessibleDescription(isVeiled ? tr("Predict first. This view shows the answer once you run the step.")
                                      : QString());
    update();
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
    painter.setBrush(isVeiled_ ? QBrush(widgets::theme().panel) : QBrush());
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 9, 9);
    painter.setPen(widgets::theme().muted);
    painter.setFont(widgets::boldFont(QApplication::font()));
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, accessibleDescription());
}

} // namespace ui
