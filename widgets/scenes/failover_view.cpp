#include "widgets/scenes/failover_view.h"

#include "model/base/text.h"
#include "widgets/common/drawing.h"
#include "widgets/theme/theme.h"

#include <QEasingCurve>

namespace widgets {
namespace {

using model::FailoverSequence;
using StepKind = FailoverSequence::Step::Kind;

/// The share of the diagram's width, at the right, that holds the names of the steps.
constexpr double stepNameShare = 0.3;

QColor stepColour(StepKind kind) {
    const Theme& colours = theme();
    return std::array{colours.bad,  colours.warning, colours.bad, colours.accent,
                      colours.good, colours.good,    colours.good}
        .at(static_cast<std::size_t>(kind));
}

bool isDown(const FailoverSequence& failover) {
    return failover.cause != FailoverSequence::Cause::Manual && !failover.find(StepKind::Recovery);
}

} // namespace

FailoverView::FailoverView(const model::AnimationClock& clock)
    : clock_(clock), animator_(clock, std::bind_front(&FailoverView::advance, this)) {
    setObjectName("failover");
    setAccessibleName(tr("The steps of the last failover"));
}

void FailoverView::present(std::optional<FailoverSequence> failover) {
    failover_ = std::move(failover);
    QStringList lines;
    double messageProgress = 0;
    for (const Step& step : failover_ ? failover_->steps : std::vector<Step>()) {
        lines << u"%1: %2"_s.arg(model::formatSeconds(step.at - failover_->steps.front().at), labelOf(step));
        for (const FailoverSequence::Message& message : step.messages) {
            messageProgress += 1 + message.progress;
        }
    }
    const bool hasMoved = std::exchange(messageProgress_, messageProgress) != messageProgress;
    if (const QString description = lines.join(u'\n'); description != accessibleDescription()) {
        setAccessibleDescription(description);
        chooseLifelines();
        update();
    } else if (hasMoved) {
        chooseLifelines();
        // Only arrows have grown, so the rows' names and times need no painting.
        update(diagramArea().adjusted(0, 0, -diagramArea().width() * stepNameShare, 0).toAlignedRect());
    }
    animator_.wake();
}

bool FailoverView::advance(model::Time now) {
    constexpr double promotionSeconds = 0.9;
    const Step* promotion = failover_ ? failover_->find(StepKind::Promotion) : nullptr;
    double progress = promotion ? 1 : 0;
    if (promotion && clock_.isRunning()) {
        progress = std::clamp(secondsSince(promotion->at, now) / promotionSeconds, 0.0, 1.0);
    }
    if (std::exchange(promotionProgress_, progress) != progress) {
        update(rolesArea().toAlignedRect());
    }
    return promotion && progress < 1;
}

void FailoverView::chooseLifelines() {
    constexpr std::size_t maxLifelines = 6;
    lifelines_.clear();
    if (!failover_) {
        return;
    }
    std::vector<model::Member> wanted{failover_->primary};
    if (failover_->replica) {
        wanted.push_back(*failover_->replica);
    }
    wanted.insert(wanted.end(), failover_->voters.begin(), failover_->voters.end());
    // The node that announced the failure is shown even if it is a replica, or one of many voters.
    if (const Step* failure = failover_->find(StepKind::Failure); failure && !failure->messages.empty()) {
        wanted.insert(wanted.begin() + static_cast<std::ptrdiff_t>(std::min(wanted.size(), maxLifelines - 1)),
                      failure->messages.front().from);
    }
    for (const model::Member& node : wanted) {
        if (lifelines_.size() < maxLifelines && std::ranges::count(lifelines_, node.id, &model::Member::id) == 0) {
            lifelines_.push_back(node);
        }
    }
}

QRectF FailoverView::rolesArea() const {
    const double unit = fontMetrics().height();
    return {unit / 2, unit / 2, std::min(width() / 5.0, 11 * unit), height() - unit};
}

QRectF FailoverView::diagramArea() const {
    const double unit = fontMetrics().height();
    return {QPointF(rolesArea().right() + unit, unit / 2), QPointF(width() - unit / 2, height() - unit / 2)};
}

std::optional<double> FailoverView::lifelineX(const model::NodeId& node) const {
    const auto lifeline = std::ranges::find(lifelines_, node, &model::Member::id);
    if (lifeline == lifelines_.end()) {
        return std::nullopt;
    }
    // The times stand at the left, and each step's name at the right.
    const double unit = fontMetrics().height();
    const QRectF area = diagramArea().adjusted(3 * unit, 0, -diagramArea().width() * stepNameShare, 0);
    return area.left() + area.width() * (static_cast<double>(lifeline - lifelines_.begin()) + 0.5) /
                             static_cast<double>(lifelines_.size());
}

QString FailoverView::labelOf(const Step& step) const {
    const QString& primary = failover_->primary.name;
    const QString replica = failover_->replica ? failover_->replica->name : QString();
    const std::array faults{tr("%1 stops answering").arg(primary), tr("%1 is cut off").arg(primary),
                            tr("manual failover")};
    const std::size_t voters = failover_->voters.size() + 1;
    const std::array labels{faults.at(static_cast<std::size_t>(failover_->cause)),
                            tr("“I suspect %1” (PFAIL)").arg(primary),
                            tr("“%1 is down” (FAIL)").arg(primary),
                            tr("“Vote for me” (epoch %1)").arg(failover_->epoch.value),
                            tr("votes: %1, needed: %2").arg(step.countArrived()).arg(voters / 2 + 1),
                            tr("%1 is primary").arg(replica),
                            tr("%1 is back").arg(primary)};
    return labels.at(static_cast<std::size_t>(step.kind));
}

void FailoverView::paintEvent(QPaintEvent* event) {
    // Of the seven kinds of step, a failover ends with either Promotion or Recovery.
    constexpr double rows = 6;
    QPainter painter(this);
    paintPanel(painter, rect());
    if (!failover_) {
        paintText(painter, rect(), Qt::AlignCenter, tr("No failover yet"), theme().muted);
        return;
    }
    if (event->rect().intersects(rolesArea().toRect())) {
        paintRoles(painter);
    }
    paintLifelines(painter);
    QRectF row = diagramArea().adjusted(0, 2.3 * fontMetrics().height(), 0, 0);
    row.setHeight(row.height() / rows);
    for (const Step& step : failover_->steps) {
        paintStep(painter, step, row);
        row.translate(0, row.height());
    }
}

void FailoverView::paintRoles(QPainter& painter) const {
    const double unit = fontMetrics().height();
    const QRectF area = rolesArea();
    const QRectF upper(area.topLeft(), QSizeF(area.width(), area.height() / 2 - unit / 4));
    const QRectF lower = upper.translated(0, upper.height() + unit / 2);
    const double progress = QEasingCurve(QEasingCurve::InOutCubic).valueForProgress(promotionProgress_);
    const bool isReplaced = promotionProgress_ >= 1;
    painter.setFont(boldFont(font()));
    painter.fillRect(upper, withAlpha(isDown(*failover_) && !isReplaced ? theme().bad : theme().good, 0.14));
    painter.fillRect(lower, withAlpha(theme().muted, 0.1));
    paintText(painter, upper.adjusted(0, unit / 4, 0, 0), Qt::AlignHCenter | Qt::AlignTop, tr("primary"), theme().text);
    paintText(painter, lower.adjusted(0, 0, 0, -unit / 4), Qt::AlignHCenter | Qt::AlignBottom,
              isReplaced ? tr("replaced") : tr("replica"), theme().muted);
    const double radius = std::min(area.width() / 4, upper.height() / 4);
    const QPointF top = upper.center() + QPointF(0, unit / 4);
    const QPointF bottom = lower.center() - QPointF(0, unit / 4);
    // The two discs swing apart on the way, so that they do not overlap.
    const QPointF aside(std::sin(progress * std::numbers::pi) * radius, 0);
    NodeDisc{failover_->primary.name, failover_->primary.family, !isReplaced, isDown(*failover_)}.paint(
        painter, top + (bottom - top) * progress - aside, radius);
    if (const auto& replica = failover_->replica) {
        NodeDisc{replica->name, replica->family, isReplaced}.paint(painter, bottom + (top - bottom) * progress + aside,
                                                                   radius);
    }
    if (isReplaced || (promotionProgress_ == 0 && failover_->find(StepKind::VoteRequest) && !failover_->isOver())) {
        // Beside the discs, so that it is not taken for a message between them.
        const double x = area.right() - unit * 0.7;
        const QColor colour = isReplaced ? theme().good : theme().accent;
        paintArrow(painter, {x, bottom.y(), x, top.y()}, colour, unit / 3);
        const Pill label{isReplaced ? tr("took over") : tr("may take over"), colour, true};
        label.paint(painter, label.rectAt(painter.font(), area.center(), area));
    }
}

void FailoverView::paintLifelines(QPainter& painter) const {
    const double unit = fontMetrics().height();
    const QRectF area = diagramArea();
    for (const model::Member& node : lifelines_) {
        const double x = *lifelineX(node.id);
        const bool isOld = node.id == failover_->primary.id;
        const bool isVoter = std::ranges::count(failover_->voters, node.id, &model::Member::id) > 0;
        painter.setPen(QPen(theme().border, unit / 8, isOld && isDown(*failover_) ? Qt::DotLine : Qt::SolidLine));
        painter.drawLine(QLineF(x, area.top() + unit, x, area.bottom()));
        NodeDisc{node.name, node.family, isOld || isVoter, isOld && isDown(*failover_)}.paint(
            painter, {x, area.top() + 1.05 * unit}, unit);
    }
    const auto isHidden = [this](const model::Member& voter) { return !lifelineX(voter.id); };
    if (const auto hidden = std::ranges::count_if(failover_->voters, isHidden); hidden > 0) {
        painter.setFont(smallFont(font()));
        paintText(painter,
                  {area.right() - area.width() * stepNameShare, area.top(), area.width() * stepNameShare, 2 * unit},
                  Qt::AlignVCenter, tr("other primaries: %1").arg(hidden), theme().muted);
    }
}

void FailoverView::paintStep(QPainter& painter, const Step& step, const QRectF& row) const {
    const double unit = fontMetrics().height();
    const QColor colour = stepColour(step.kind);
    if (&step == &failover_->steps.back()) {
        painter.fillRect(row, withAlpha(colour, 0.12));
    }
    painter.setFont(font());
    paintText(painter, row.adjusted(unit / 4, 0, 0, 0), Qt::AlignVCenter,
              model::formatSeconds(step.at - failover_->steps.front().at), theme().muted);
    painter.setFont(boldFont(font()));
    paintText(painter, row.adjusted(row.width() * (1 - stepNameShare), 0, 0, 0), Qt::AlignVCenter, labelOf(step),
              colour);
    std::vector<const FailoverSequence::Message*> shown;
    for (const FailoverSequence::Message& message : step.messages) {
        if (lifelineX(message.from.id) && lifelineX(message.to.id)) {
            shown.push_back(&message);
        }
    }
    // Each arrow has a level of its own, so that those of a broadcast do not hide each other.
    const double spacing = row.height() * 0.8 / static_cast<double>(std::max<std::size_t>(shown.size(), 1));
    for (double y = row.top() + row.height() * 0.1 + spacing / 2; const FailoverSequence::Message* message : shown) {
        const QLineF whole(*lifelineX(message->from.id), y, *lifelineX(message->to.id), y);
        const QLineF line(whole.p1(),
                          whole.pointAt(message->isDropped ? std::min(message->progress, 0.5) : message->progress));
        const double thickness = std::clamp(spacing / 4, 1.0, unit / 5);
        paintArrow(painter, line, colour, thickness, message->isDropped ? Qt::DotLine : Qt::SolidLine);
        painter.drawEllipse(line.p1(), 1.6 * thickness, 1.6 * thickness);
        y += spacing;
    }
    const bool isOfReplica = step.kind == StepKind::Promotion && failover_->replica;
    const QPointF centre(*lifelineX((isOfReplica ? *failover_->replica : failover_->primary).id), row.center().y());
    const double radius = std::min(unit, row.height() * 0.45);
    if (isOfReplica) {
        NodeDisc{failover_->replica->name, failover_->replica->family, true}.paint(painter, centre, radius);
    } else if (step.kind == StepKind::Fault && step.messages.empty()) {
        painter.setPen(QPen(colour, unit / 4));
        paintCross(painter, centre, radius / 2);
    } else if (shown.empty()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(centre, radius / 3, radius / 3);
    }
}

} // namespace widgets
