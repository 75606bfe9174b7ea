// The latest events in a row, newest on the right.
#pragma once

#include "model/history.h"

#include <QWidget>

namespace widgets {

class EventStrip : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void present(const model::History& history);
    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Placed {
        const model::Event* event;
        QRect rect;
    };

    std::vector<Placed> place() const;

    model::Events events_;
    model::Time origin_{};
};

} // namespace widgets
