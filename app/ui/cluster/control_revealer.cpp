#include "ui/cluster/control_revealer.h"

#include <QApplication>

namespace ui {
namespace {

constexpr std::chrono::seconds hideDelay{3};

} // namespace

ControlRevealer::ControlRevealer(QWidget& scene) : QObject(&scene), scene_(scene) {
    poll_.setInterval(150);
    poll_.callOnTimeout(this, &ControlRevealer::pollPointer);
}

void ControlRevealer::setActive(bool isActive) {
    if (isActive == poll_.isActive()) {
        return;
    }
    isActive ? poll_.start() : poll_.stop();
    pointer_ = QCursor::pos();
    hideDeadline_.setRemainingTime(hideDelay);
    isRevealed_ = true;
}

void ControlRevealer::pollPointer() {
    const QWidget& window = *scene_.window();
    const QPoint former = std::exchange(pointer_, QCursor::pos());
    const int y = window.mapFromGlobal(pointer_).y();
    const bool isAtEdge = std::min(y, window.height() - y) < window.height() / 30;
    const bool isOverControls = isRevealed_ && !scene_.rect().contains(scene_.mapFromGlobal(pointer_));
    if ((pointer_ != former && (isAtEdge || isOverControls)) || (isRevealed_ && QApplication::activePopupWidget())) {
        hideDeadline_.setRemainingTime(hideDelay);
    }
    if (const bool isRevealed = !hideDeadline_.hasExpired(); std::exchange(isRevealed_, isRevealed) != isRevealed) {
        Q_EMIT changed();
    }
}

} // namespace ui
