// The card of one shard: its primary's map and load, and a `NodeChip` button for each of its other nodes.
#pragma once

#include "widgets/slots/heatmap.h"
#include "widgets/slots/map_scene.h"

class QToolButton;

namespace widgets {

class NodeChip;

class ShardCard : public QWidget {
    Q_OBJECT

public:
    static constexpr QSize minFullSize{112, 128};
    /// Below `minFullSize`, a card keeps only its name, its map and its bar.
    static constexpr QSize minTinySize{52, 56};

    explicit ShardCard(QWidget* parent);

    void present(const model::Shard& shard, const MapScene& scene);
    void setDropTarget(bool isTarget);

    const model::NodeId& primary() const { return primary_; }
    const QString& primaryName() const { return primaryName_; }
    /// The node whose map is shown: the primary, unless a chip is checked.
    const model::NodeId& shown() const { return shown_; }
    bool holds(const model::NodeId& node) const;
    Heatmap* heatmap() const { return heatmap_; }

Q_SIGNALS:
    void chipToggled(const model::NodeId& node, bool isOpen);
    void killOrReviveRequested(const model::NodeId& node);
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
        Status status;
        QString load;
        QString slotCount;
        double loadShare = 0; // of the bar
        std::optional<double> meanShare;
        bool overloaded = false;
        bool hasChipRow = false;
        bool canKill = false;
        bool hasMenu = false;

        bool operator==(const Content&) const = default;
    };

    static Content contentOf(const model::Node& node, const MapScene& scene);
    void matchChips(const std::vector<const model::Node*>& nodes);
    model::NodeId nodeAt(QPoint position) const;
    bool isCompact() const;
    bool isTiny() const { return width() < minFullSize.width() || height() < minFullSize.height(); }
    void arrange();
    QColor borderColour() const;
    void paintHeader(QPainter& painter) const;
    void paintLoad(QPainter& painter) const;

    model::NodeId primary_;
    QString primaryName_;
    model::NodeId shown_;
    Content content_;
    bool isDropTarget_ = false;
    QToolButton* killButton_;
    QToolButton* menuButton_;
    Heatmap* heatmap_;
    std::vector<NodeChip*> chips_;
    QRect header_;
    QRect loadRow_;
    QRect chipRow_;
};

} // namespace widgets
