// The card of one shard: its primary's map and load column, and a `NodeButton` for each of its other nodes.
#pragma once

#include "widgets/cards/load_column.h"
#include "widgets/common/node_status.h"
#include "widgets/slots/heatmap.h"

class QToolButton;

namespace widgets {

class NodeButton;

class ShardCard : public QWidget {
    Q_OBJECT

public:
    explicit ShardCard(QWidget* parent);

    void present(const model::Shard& shard, const MapContext& context);
    void setDropTarget(bool isTarget);

    const model::NodeId& primary() const { return primary_; }
    /// The node whose map is shown: the primary, unless another one's button is checked.
    const model::NodeId& shown() const { return shown_; }
    bool holds(const model::NodeId& node) const;
    Heatmap* heatmap() const { return heatmap_; }
    const LoadColumn& column() const { return content_.column; }
    /// Puts its controls into the order of the Tab key after that widget, and returns the last of them.
    QWidget* setTabOrderAfter(QWidget* before) const;

Q_SIGNALS:
    void replicaToggled(const model::NodeId& node, bool isOpen);
    void killRequested(const model::NodeId& node);
    void reviveRequested(const model::NodeId& node);
    void controlsChanged();
    void menuRequested(const model::NodeId& node, QPoint globalPosition);
    void detailsRequested(const model::NodeId& node, QPoint globalPosition);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// What the card itself paints. It is repainted only when this changes.
    struct Content {
        QString name;
        QString port;
        int family = 0;
        NodeStatus status;
        QString load;
        /// Its memory against its limit, or else its slots.
        QString note;
        LoadColumn column;
        bool isOverloaded = false;
        bool isNearlyFull = false;
        bool hasReplicaRow = false;
        bool offersKill = false;
        bool hasMenu = false;
        bool isProjected = false;

        bool operator==(const Content&) const = default;
    };

    static Content contentOf(const model::Node& node, const MapContext& context);
    void matchReplicas(const std::vector<const model::Node*>& nodes);
    model::NodeId nodeAt(QPoint position) const;
    void offerKillAndRevive(const model::Shard& shard, const model::Node& shown, bool isLab);
    /// A tiny card shows only its name, its map and its column.
    bool isTiny() const;
    void arrange();
    QColor borderColour() const;
    void paintHeader(QPainter& painter) const;
    void paintLoad(QPainter& painter) const;

    model::NodeId primary_;
    model::NodeId shown_;
    Content content_;
    bool isDropTarget_ = false;
    /// Kill and Revive never share a position, so that a double click cannot press one and then the other.
    QToolButton* killButton_;
    QToolButton* reviveButton_;
    std::optional<model::NodeId> toRevive_;
    QToolButton* menuButton_;
    Heatmap* heatmap_;
    std::vector<NodeButton*> replicas_;
    QRect header_;
    QRect column_;
    QRect loadRow_;
    QRect replicaRow_;
};

} // namespace widgets
