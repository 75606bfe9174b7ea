// A survey's key patterns as rectangles whose areas are their loads, each with its largest hash tags inside.
#pragma once

#include "model/survey/key_tree.h"

#include <QWidget>

namespace widgets {

/// Divides the area by these weights, which must be sorted from the largest, into rectangles that are nearly square.
std::vector<QRectF> squarify(const std::vector<double>& weights, QRectF area);

class Treemap : public QWidget {
    Q_OBJECT

public:
    Treemap();

    void present(std::vector<model::PatternShare> tree, model::Metric metric, bool isEstimate);
    /// These only mark the rectangle, and emit nothing.
    void choosePattern(const std::string& pattern);
    void chooseTag(model::Slot slot);
    /// Of the pattern, or of the tag in its braces.
    std::optional<QRectF> rectOf(const QString& name) const;
    QString chosenName() const;

Q_SIGNALS:
    void patternChosen(const std::string& pattern);
    void tagChosen(model::Slot slot, const QString& label);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A pattern is followed by its tags, which lie on top of it.
    struct Tile {
        QRectF rect;
        QString name;
        QString amount;
        std::optional<std::string> pattern{};
        std::optional<model::Slot> slot{};
    };

    void arrange();
    QString amountOf(double load, double total, bool isEstimate) const;
    std::optional<std::size_t> tileAt(QPointF point) const;
    void choose(std::size_t index);

    std::vector<model::PatternShare> tree_;
    model::Metric metric_ = model::Metric::Keys;
    bool isEstimate_ = false;
    std::vector<Tile> tiles_;
    std::optional<std::size_t> chosen_;
};

} // namespace widgets
