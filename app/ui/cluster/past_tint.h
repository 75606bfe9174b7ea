// Tints the page while it shows the past of a cluster that is running, so that nobody takes that for the present.
#pragma once

#include "widgets/theme/theme.h"

#include <QPainter>
#include <QWidget>

namespace ui {

class PastTint : public QWidget {
public:
    explicit PastTint(QWidget* page) : QWidget(page) {
        setObjectName("pastTint");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), widgets::withAlpha(widgets::theme().warning, 0.07));
        painter.setPen(QPen(widgets::theme().warning, 6));
        painter.drawRect(rect());
    }
};

} // namespace ui
