// Slots against time. The colour is how busy a band of slots was, and lines divide the slots of different owners.
#pragma once

#include "model/scenes/slot_activity.h"
#include "widgets/common/cached_picture.h"

namespace widgets {

class ActivityView : public QWidget {
    Q_OBJECT

public:
    explicit ActivityView(const model::Recording& recording);

    /// `owners` has the name of each shard's primary, by `Node::family`.
    void present(model::SlotActivity activity, std::map<int, QString> owners);
    const model::SlotActivity& activity() const { return activity_; }

Q_SIGNALS:
    void seekRequested(model::Time time);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF plotArea() const;
    QString describeRate(double rate) const;
    QImage cells() const;
    void paintOwners(QPainter& painter) const;
    void paintShapes(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;

    const model::Recording& recording_;
    model::SlotActivity activity_;
    std::map<int, QString> owners_;
    CachedPicture cache_;
};

} // namespace widgets
