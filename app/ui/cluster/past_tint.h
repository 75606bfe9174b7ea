// Tints the page while it shows the past of a cluster that is running, so that nobody takes that for the present.
#pragma once

#include "model/base/text.h"
#include "widgets/common/drawing.h"
#include "widgets/theme/theme.h"

#include <QWidget>

namespace ui {

class PastTint : public QWidget {
public:
    explicit PastTint(QWidget* page) : QWidget(page) {
        setObjectName("pastTint");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
    }

    /// For when the caption that says so is hidden.
    void setLabelled(bool isLabelled) {
        isLabelled_ = isLabelled;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), widgets::withAlpha(widgets::theme().warning, 0.07));
        painter.setPen(QPen(widgets::theme().warning, 6));
        painter.drawRect(rect());
        if (isLabelled_) {
            const widgets::Pill label{Tr::tr("Replay"), widgets::theme().warning, true};
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setFont(widgets::boldFont(widgets::scaledFont(font(), 1.3)));
            label.paint(painter, label.rectAt(painter.font(), rect().bottomRight(), rect().adjusted(0, 0, -8, -8)));
        }
    }

private:
    bool isLabelled_ = false;
};

} // namespace ui
