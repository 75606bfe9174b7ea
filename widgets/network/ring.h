// Draws the nodes in a circle, with their replication links and cut links, and animates their cluster bus frames. A
// partition pulls its sides apart.
#pragma once

#include "widgets/common/animator.h"
#include "widgets/common/cached_picture.h"
#include "widgets/common/transition.h"
#include "widgets/network/ring_layout.h"

namespace widgets {

class Ring : public QWidget {
    Q_OBJECT

public:
    explicit Ring(const model::AnimationClock& clock);

    void present(model::SnapshotPtr snapshot);
    /// Sets the function that supplies the pings and pongs to draw. With a null function none are drawn.
    void setPings(std::function<model::Events()> pings);
    /// Call this when the clock has new events, or its time has changed.
    void wake() { animator_.wake(); }

    /// The selected nodes, in the order in which they were selected.
    const std::vector<model::NodeId>& selection() const { return selection_; }
    void setSelection(std::vector<model::NodeId> nodes);
    void clearSelection() { setSelection({}); }
    std::optional<QPointF> placeOf(const model::NodeId& node) const;
    const RingLayout& ringLayout() const { return layout_; }

    /// A cluster bus frame on its way between two nodes, and where it is drawn now.
    struct MovingFrame {
        model::Event event;
        QPointF place;
    };
    const std::vector<MovingFrame>& movingFrames() const { return movingFrames_; }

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
    /// The one that the arrow keys have reached, or null.
    const model::Node* focusedNode() const;
    void toggleSelected(const model::NodeId& node);
    void describeForScreenReaders();
    void paintSides(QPainter& painter) const;
    void paintLinks(QPainter& painter) const;
    void paintNode(QPainter& painter, const model::Node& node) const;
    void paintMovingFrames(QPainter& painter) const;

    const model::AnimationClock& clock_;
    Animator animator_;
    model::SnapshotPtr snapshot_ = std::make_shared<model::Snapshot>();
    std::function<model::Events()> pings_;
    RingLayout layout_;
    /// Where the nodes were before the sides changed. They slide from there to their new places.
    std::map<model::NodeId, QPointF> formerCentres_;
    Transition regrouping_;
    std::vector<model::NodeId> selection_;
    std::size_t focused_ = 0;
    std::vector<MovingFrame> movingFrames_;
    CachedPicture cache_; // caches everything except the moving frames
};

} // namespace widgets
