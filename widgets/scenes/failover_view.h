// One failover: the replica that takes the primary's place, and a sequence diagram of the messages, with time
// running down. The rows are of equal height, and are labelled with the real times.
#pragma once

#include "model/scenes/failover_sequence.h"
#include "widgets/common/animator.h"

#include <QWidget>

namespace widgets {

class FailoverView : public QWidget {
    Q_OBJECT

public:
    explicit FailoverView(const model::AnimationClock& clock);

    void present(std::optional<model::FailoverSequence> failover);
    const std::optional<model::FailoverSequence>& failover() const { return failover_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    using Step = model::FailoverSequence::Step;

    bool advance(model::Time now);
    void chooseLifelines();
    QRectF rolesArea() const;
    QRectF diagramArea() const;
    std::optional<double> lifelineX(const model::NodeId& node) const;
    QString labelOf(const Step& step) const;
    void paintRoles(QPainter& painter) const;
    void paintLifelines(QPainter& painter) const;
    void paintStep(QPainter& painter, const Step& step, const QRectF& row) const;

    const model::AnimationClock& clock_;
    Animator animator_;
    std::optional<model::FailoverSequence> failover_;
    /// The primary, its replica, and as many other nodes as have room.
    std::vector<model::Member> lifelines_;
    /// From 0 while the replica is in its own place, to 1 when it is in the primary's.
    double promotionProgress_ = 0;
    /// The sum of the messages' progress, to tell whether one has moved.
    double messageProgress_ = 0;
};

} // namespace widgets
