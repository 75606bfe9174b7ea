// All 16,384 slots in a row, in their owners' colours. Keys can be pinned on it, and slots selected and dragged from
// it.
#pragma once

#include "model/topology/snapshot.h"
#include "widgets/common/transition.h"

#include <QWidget>

namespace widgets {

class SlotRibbon : public QWidget {
    Q_OBJECT

public:
    explicit SlotRibbon(QWidget* parent);

    void present(const model::Snapshot& snapshot, const model::SlotSet& selected);
    /// A pin slides from the slot of the key that had its index before. With `isRefused` the pins are red, because one
    /// command cannot use these keys together.
    void setPins(const std::vector<std::string>& keys, bool isRefused);
    QPointF placeOf(model::Slot slot) const;
    QSize sizeHint() const override;

Q_SIGNALS:
    void slotHovered(model::Slot slot, QPoint globalPosition);
    void slotsSelected(const model::SlotSet& slots);
    void selectionDragged(QPoint globalPosition);
    void selectionDropped(QPoint globalPosition);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Span {
        model::SlotRange range;
        QString owner;
        int family = 0;

        bool operator==(const Span&) const = default;
    };
    struct Pin {
        QString key;
        model::Slot slot;
        model::Slot formerSlot;
    };
    enum class Gesture { None, Selecting, Dragging };

    QRectF bar() const;
    QRectF rectOf(const model::SlotRange& range) const;
    model::Slot slotAt(double x) const;
    void selectUpTo(model::Slot slot);
    void describeForScreenReaders();
    void paintSpans(QPainter& painter) const;
    void paintPins(QPainter& painter) const;

    /// In the order of their slots.
    std::vector<Span> spans_;
    model::SlotSet selected_;
    std::vector<Pin> pins_;
    bool isRefused_ = false;
    Transition slide_;
    Gesture gesture_ = Gesture::None;
    model::Slot anchor_;
    model::Slot cursor_;
};

} // namespace widgets
