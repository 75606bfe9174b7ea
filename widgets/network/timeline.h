// Names the events around the playback position, above a seek bar for the whole recording. A click on either seeks.
#pragma once

#include "model/recording/recording.h"

#include <QWidget>

namespace widgets {

class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(const model::Recording& recording);

    void present(model::Time time);
    QSize sizeHint() const override;

Q_SIGNALS:
    void seekRequested(model::Time time);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Placed {
        const model::Recording::Milestone* milestone;
        QRect rect;
    };

    std::vector<Placed> place() const;
    QRectF track() const;
    double positionOf(model::Time time) const;
    void paintNames(QPainter& painter) const;
    void paintTrack(QPainter& painter) const;

    const model::Recording& recording_;
    model::Time time_{};
    bool isScrubbing_ = false;
};

} // namespace widgets
