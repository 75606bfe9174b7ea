#include "widgets/network/trial_view.h"

#include "model/base/text.h"
#include "widgets/common/tool_tip.h"
#include "widgets/network/lane_picture.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace widgets {
namespace {

using model::ShardTrial;
using model::Trial;
using Outcome = ShardTrial::Outcome;

constexpr int margin = 9;

QString titleOf(const Trial& trial) {
    const std::array faults{TrialView::tr("Isolate %1").arg(trial.victimName),
                            TrialView::tr("Kill %1").arg(trial.victimName),
                            TrialView::tr("Freeze %1").arg(trial.victimName), TrialView::tr("Your own faults")};
    QStringList parts{faults.at(static_cast<std::size_t>(trial.plan.fault)),
                      TrialView::tr("timeout %1").arg(model::formatSeconds(trial.plan.nodeTimeout))};
    parts << (trial.plan.waits ? u"WAIT"_s : QString()) << (trial.plan.needsReplica ? u"min-replicas"_s : QString())
          << (trial.plan.needsFullCoverage ? QString() : TrialView::tr("no full coverage"));
    parts.removeAll(QString());
    return parts.join(u" · ");
}

QString statusTextOf(const Trial& trial) {
    const std::size_t lost = trial.count(Outcome::Lost);
    const QString acknowledged = model::formatCount(lost + trial.count(Outcome::Acknowledged));
    const std::array stages{
        TrialView::tr("Writing…"), TrialView::tr("The fault is active…"),
        TrialView::tr("The fault has ended. Waiting for the cluster to settle…"), TrialView::tr("Reading back…"),
        lost == 0 ? TrialView::tr("None of %1 acknowledged writes was lost.").arg(acknowledged)
                  : TrialView::tr("Lost: %1 of %2 acknowledged writes.").arg(model::formatCount(lost), acknowledged)};
    return stages.at(static_cast<std::size_t>(trial.stage));
}

} // namespace

TrialView::TrialView(QString placeholder) : placeholder_(std::move(placeholder)) {}

void TrialView::present(std::optional<Trial> trial) {
    trial_ = std::move(trial);
    lanes_ = trial_ ? model::trialLanes(*trial_) : model::Lanes();
    QStringList lines;
    if (trial_) {
        lines << titleOf(*trial_) << statusTextOf(*trial_);
        for (const model::Lane& lane : lanes_.lanes) {
            lines << lane.label + u": "_s + lane.summary;
        }
    }
    setMinimumHeight(2 * (margin + fontMetrics().height() + 3) +
                     qCeil(LanePicture::heightFor(lanes_.lanes.size(), font())));
    setAccessibleDescription(lines.join(u'\n'));
    setToolTip(trial_ ? plainToolTip(accessibleDescription()) : QString());
    update();
}

void TrialView::setTime(model::Time time) {
    const auto within = trial_ && time >= trial_->began && time <= trial_->now ? std::optional(time) : std::nullopt;
    if (std::exchange(time_, within) != within) {
        update();
    }
}

void TrialView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& colours = theme();
    QPainter painter(this);
    paintPanel(painter, rect());
    QRectF rest = QRectF(rect()).adjusted(margin, margin, -margin, -margin);
    if (!trial_) {
        painter.setPen(colours.muted);
        painter.drawText(rest.adjusted(20, 0, -20, 0), static_cast<int>(Qt::AlignCenter) | Qt::TextWordWrap,
                         placeholder_);
        return;
    }
    const auto write = [&](const QFont& font, const QColor& colour, const QString& text) {
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(rest, 0, QFontMetricsF(font).elidedText(text, Qt::ElideRight, rest.width()));
        rest.setTop(rest.top() + painter.fontMetrics().height() + 3);
    };
    write(boldFont(font()), colours.text, titleOf(*trial_));
    const QColor resultColour = trial_->count(Outcome::Lost) > 0 ? colours.bad : colours.good;
    write(font(), trial_->stage == Trial::Stage::Done ? resultColour : colours.muted, statusTextOf(*trial_));
    const LanePicture picture(lanes_, rest, font());
    picture.paint(painter);
    if (time_) {
        picture.paintCursor(painter, *time_);
    }
}

} // namespace widgets
