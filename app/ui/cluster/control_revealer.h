// Hides the controls on a projector. They return when the pointer moves at the top or bottom edge of the window, and
// stay while it moves outside the scene.
#pragma once

#include <QDeadlineTimer>
#include <QTimer>
#include <QWidget>

namespace ui {

class ControlRevealer : public QObject {
    Q_OBJECT

public:
    explicit ControlRevealer(QWidget& scene);

    /// The controls are shown at first, so that the user sees where they go.
    void setActive(bool isActive);
    bool showsControls() const { return !poll_.isActive() || isRevealed_; }

Q_SIGNALS:
    void changed();

private:
    void pollPointer();

    const QWidget& scene_;
    /// The pointer is polled, because Qt sends mouse moves only to the widget under it, and only with mouse tracking.
    QTimer poll_;
    QPoint pointer_;
    QDeadlineTimer hideDeadline_;
    bool isRevealed_ = true;
};

} // namespace ui
