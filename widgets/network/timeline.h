// A seek bar for the recording, or for a part of it. The events around the playback position are named above it, each
// joined to its tick. A click on either seeks.
#pragma once

#include "model/recording/recording.h"

#include <QWidget>

namespace widgets {

class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(const model::Recording& recording);

    /// With no zoom it shows the whole recording.
    void present(model::Time time, const std::optional<model::TimeRange>& zoom);
    QSize sizeHint() const override;

Q_SIGNALS:
    void seekRequested(model::Time time);
    void zoomRequested(const std::optional<model::TimeRange>& zoom);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// What the last repaint was asked for.
    struct Shown {
        model::Time time{};
        model::TimeRange range{};
        std::ptrdiff_t pastMilestones = 0;
        std::size_t milestones = 0;
    };

    struct Label {
        const model::Recording::Milestone* milestone;
        QRectF rect;
    };

    model::TimeRange range() const;
    std::vector<Label> layOutLabels() const;
    QRectF track() const;
    double positionOf(model::Time time) const;
    /// From 0 at the track's left end to 1 at its right.
    double shareAt(double x) const;
    void paintLabels(QPainter& painter) const;
    void paintTrack(QPainter& painter) const;

    const model::Recording& recording_;
    model::Time time_{};
    std::optional<model::TimeRange> zoom_;
    Shown shown_;
    bool isScrubbing_ = false;
};

} // namespace widgets
