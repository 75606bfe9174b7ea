// The interactive map of one node's slots. It handles hovering, selecting, dragging and zooming, by mouse or keyboard.
#pragma once

#include "widgets/common/cached_picture.h"
#include "widgets/slots/map_picture.h"

namespace widgets {

class Heatmap : public QWidget {
    Q_OBJECT

public:
    explicit Heatmap(QWidget* parent = nullptr);

    void setContent(MapContent content);
    const MapPicture& picture() const { return picture_; }

Q_SIGNALS:
    void slotHovered(model::Slot slot, QPoint globalPosition);
    void slotClicked(model::Slot slot);
    void slotsSelected(const model::SlotSet& slots);
    void selectionDragged(QPoint globalPosition);
    void selectionDropped(QPoint globalPosition);
    void viewportChanged(const model::Viewport& viewport);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Gesture { None, Pressed, Selecting, Dragging, Panning };

    void describeForScreenReaders();
    void beginDrag();
    void selectUpTo(model::Slot slot);
    void moveCursor(QPoint step, bool extend);

    MapPicture picture_;
    CachedPicture cache_;
    Gesture gesture_ = Gesture::None;
    QPointF pressedAt_;
    model::Viewport viewportAtPress_;
    model::SlotSet keptSelection_;
    std::optional<model::Slot> anchor_;
    std::optional<model::Slot> cursor_;
    bool showsCursor_ = false;
};

} // namespace widgets
