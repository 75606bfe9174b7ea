// A labelled bar for each shard, shown when there are too many for cards. Those in trouble come first, and then the
// fullest.
#pragma once

#include "widgets/common/cached_picture.h"
#include "widgets/common/node_status.h"
#include "widgets/slots/map_context.h"

namespace widgets {

class ShardOverview : public QWidget {
    Q_OBJECT

public:
    explicit ShardOverview(QWidget* parent);

    /// Gives the shard whose card is to be shown: the chosen one, or else the first that the search finds.
    model::Shard present(std::vector<model::Shard> shards, const MapContext& context);
    /// The names of the primaries, as they are drawn.
    QStringList names() const;
    /// The tile of this primary's shard.
    std::optional<QRectF> rectOf(const model::NodeId& primary) const;
    std::optional<model::NodeId> primaryAt(QPointF point) const;

Q_SIGNALS:
    void shardChosen(const model::NodeId& primary);
    void menuRequested(const model::NodeId& primary, QPoint globalPosition);
    void detailsRequested(const model::NodeId& primary, QPoint globalPosition);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Tile {
        model::NodeId primary;
        QString name;
        /// A share of the tile's height.
        double load = 0;
        NodeStatus::Tone tone = NodeStatus::Tone::Plain;
        bool isOverloaded = false;
        bool isFound = true;

        bool operator==(const Tile&) const = default;
    };

    int columns() const;
    QRectF rectAt(std::size_t index) const;
    void paintTiles(QPainter& painter) const;

    std::vector<Tile> tiles_;
    double fairShare_ = 0;
    std::size_t focused_ = 0;
    CachedPicture cache_;
};

} // namespace widgets
