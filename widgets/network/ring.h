// The nodes in a ring, with their replication links, the cuts between them, and the frames that they exchange.
#pragma once

#include "widgets/theme/reel.h"

#include <QWidget>

namespace widgets {

class Ring : public QWidget {
    Q_OBJECT

public:
    explicit Ring(const model::AnimationClock& reel);

    void present(model::SnapshotPtr snapshot);
    /// Gives the pings and pongs to draw. Null draws none.
    void setPings(std::function<model::Events()> pings);
    /// To be called when the reel has new events, or another time.
    void wake() { animator_.wake(); }

    /// In the order in which they were chosen.
    const std::vector<model::NodeId>& selection() const { return selection_; }
    void setSelection(std::vector<model::NodeId> nodes);
    void clearSelection() { setSelection({}); }
    std::optional<QPointF> placeOf(const model::NodeId& node) const;

    struct Flyer {
        model::Event event;
        QPointF place;
    };
    const std::vector<Flyer>& flyers() const { return flyers_; }

Q_SIGNALS:
    void selectionChanged();
    void messageClicked(const model::Event& message);
    void menuRequested(const model::NodeId& node, QPoint globalPosition);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void arrange();
    bool advance(model::Time now);
    const model::Node* nodeAt(QPointF point) const;
    void toggle(const model::NodeId& node);
    void paintLinks(QPainter& painter) const;
    void paintNode(QPainter& painter, const model::Node& node) const;
    void paintFlyers(QPainter& painter) const;

    const model::AnimationClock& reel_;
    Animator animator_;
    model::SnapshotPtr snapshot_ = std::make_shared<model::Snapshot>();
    std::function<model::Events()> pings_;
    std::map<model::NodeId, QPointF> places_;
    double radius_ = 0;
    std::vector<model::NodeId> selection_;
    std::size_t focused_ = 0;
    std::vector<Flyer> flyers_;
    QPixmap backdrop_; // all but the flyers
};

} // namespace widgets
