// Shapes that several pictures share. Their sizes follow the painter's font, so that a scene scales with its font.
// In all pictures, `unit` is the height of a line of text.
#pragma once

#include "model/topology/snapshot.h"

#include <QPainter>

namespace widgets {

void paintArrow(QPainter& painter, const QLineF& line, const QColor& colour, double width,
                Qt::PenStyle style = Qt::SolidLine);
void paintCross(QPainter& painter, QPointF centre, double half);
/// One line, cut short if it does not fit.
void paintText(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text,
               const QColor& colour);

/// A label with round ends.
struct Pill {
    QString text;
    QColor colour;
    bool isFilled = false;

    QSizeF size(const QFont& font) const;
    /// Around `centre`, as far as `bounds` allow.
    QRectF rectAt(const QFont& font, QPointF centre, const QRectF& bounds) const;
    void paint(QPainter& painter, const QRectF& rect) const;
};

/// A node as a disc with its name: filled for a primary, hollow for a replica, and crossed out if it is down.
struct NodeDisc {
    QString name;
    int family = 0;
    bool isPrimary = false;
    bool isDown = false;

    void paint(QPainter& painter, QPointF centre, double radius) const;
};

/// Moves labels along a line, in their order and as little as possible, until none overlap and all lie from `min` to
/// `max`. `centres` must be sorted.
std::vector<double> spreadApart(std::vector<double> centres, const std::vector<double>& sizes, double min, double max);

} // namespace widgets
