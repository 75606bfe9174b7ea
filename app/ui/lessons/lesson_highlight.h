// A frame around the part of the window that a lesson points at. It follows the part, and lets every click through.
#pragma once

#include <QTimer>
#include <QWidget>

namespace ui {

class LessonHighlight : public QWidget {
    Q_OBJECT

public:
    explicit LessonHighlight(QWidget* window);

    /// The part is looked up again and again, since cards come and go. With a null function there is no frame.
    void follow(std::function<QWidget*()> part);
    QWidget* part() const { return part_ ? part_() : nullptr; }
    /// Hides the part, and asks for a prediction.
    void setCovered(bool isCovered);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void place();

    std::function<QWidget*()> part_;
    QTimer placeTimer_;
    bool isCovered_ = false;
};

} // namespace ui
