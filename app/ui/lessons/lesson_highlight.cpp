#include "ui/lessons/lesson_highlight.h"

#include "widgets/theme/theme.h"

#include <QApplication>
#include <QPainter>

namespace ui {
namespace {

constexpr int frameWidth = 3;
constexpr int frameMargin = 6;

} // namespace

LessonHighlight::LessonHighlight(QWidget* window) : QWidget(window) {
    setObjectName("spotlight");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    placeTimer_.setInterval(150);
    placeTimer_.callOnTimeout(this, &LessonHighlight::place);
    hide();
}

void LessonHighlight::follow(std::function<QWidget*()> part) {
    part_ = std::move(part);
    if (part_) {
        placeTimer_.start();
    } else {
        placeTimer_.stop();
    }
    place();
}

void LessonHighlight::setCovered(bool isCovered) {
    isCovered_ = isCovered;
    setAttribute(Qt::WA_TransparentForMouseEvents, !isCovered);
    setAccessibleDescription(isCovered ? tr("Answer first. This view would show the answer.") : QString());
    update();
}

void LessonHighlight::place() {
    const QWidget* target = part();
    const QRect seen = target && target->isVisible() ? target->visibleRegion().boundingRect() : QRect();
    setVisible(!seen.isEmpty());
    if (!seen.isEmpty()) {
        setGeometry(seen.translated(target->mapTo(parentWidget(), QPoint()))
                        .adjusted(-frameMargin, -frameMargin + 2, frameMargin, frameMargin - 2));
        raise();
    }
}

void LessonHighlight::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(widgets::theme().moving, frameWidth - 0.5));
    painter.setBrush(isCovered_ ? QBrush(widgets::theme().panel) : QBrush());
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 9, 9);
    painter.setPen(widgets::theme().muted);
    painter.setFont(widgets::boldFont(QApplication::font()));
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, accessibleDescription());
}

} // namespace ui
