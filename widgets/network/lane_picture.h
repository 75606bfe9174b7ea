// Paints model::Lanes: a bar for each client over a time axis, with the cluster's events across them.
#pragma once

#include "model/clients/lanes.h"

#include <QFont>
#include <QRectF>

class QPainter;

namespace widgets {

class LanePicture {
public:
    /// Its sizes follow the font. The lanes must outlive it.
    LanePicture(const model::Lanes& lanes, const QRectF& area, const QFont& font);

    /// The height that this many lanes need, with a summary under each.
    static double heightFor(std::size_t lanes, const QFont& font);

    void paint(QPainter& painter) const;
    /// A line across one lane, or across all.
    void paintCursor(QPainter& painter, model::Time time, std::optional<std::size_t> lane = {}) const;
    std::optional<std::pair<std::size_t, model::Time>> momentAt(QPointF point) const;

private:
    double xOf(model::Time time) const;
    QRectF barOf(std::size_t lane) const;
    void paintAxis(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;
    void paintLane(QPainter& painter, std::size_t index) const;
    void paintSpan(QPainter& painter, const model::Lane::Span& span, const QRectF& bar) const;

    const model::Lanes& lanes_;
    QRectF area_;
    QFont font_;
    double unit_;
    /// Where the bars are.
    QRectF plot_;
    std::size_t shown_ = 0;
    double laneHeight_ = 0;
    bool hasSummaries_ = false;
};

} // namespace widgets
