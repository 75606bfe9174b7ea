#include "widgets/network/trial_view.h"

#include "model/base/text.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace widgets {
namespace {

using namespace std::chrono_literals;
using model::ShardTrial;
using model::Trial;
using Outcome = ShardTrial::Outcome;

constexpr int margin = 9;
constexpr int barHeight = 18;
constexpr int nameWidth = 28;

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
        TrialView::tr("Writing…"), TrialView::tr("The fault is in force…"),
        TrialView::tr("Mended; waiting for the cluster to settle…"), TrialView::tr("Reading back…"),
        lost == 0 ? TrialView::tr("None of %1 acknowledged writes was lost.").arg(acknowledged)
                  : TrialView::tr("Lost: %1 of %2 acknowledged writes.").arg(model::formatCount(lost), acknowledged)};
    return stages.at(static_cast<std::size_t>(trial.stage));
}

QString summaryOf(const ShardTrial& shard) {
    QStringList parts;
    if (const std::size_t lost = shard.count(Outcome::Lost); lost > 0) {
        parts << TrialView::tr("%1 lost: no. %2").arg(model::formatCount(lost), shard.lostNumbers());
    }
    if (!shard.outages.isEmpty()) {
        parts << TrialView::tr("outage: %1").arg(model::textsOf(shard.outages).join(u", "));
    } else if (shard.errors.empty()) {
        parts << TrialView::tr("no outage");
    }
    for (const auto& [error, count] : shard.errors) {
        parts << u"%1 ×%2"_s.arg(error, model::formatCount(count));
    }
    return parts.join(u" · ");
}

} // namespace

TrialView::TrialView(QString placeholder) : placeholder_(std::move(placeholder)) {}

void TrialView::present(std::optional<Trial> trial) {
    trial_ = std::move(trial);
    QStringList lines;
    if (trial_) {
        lines << titleOf(*trial_) << statusTextOf(*trial_);
        for (const ShardTrial& shard : trial_->shards) {
            lines << shard.primary.name + u": "_s + summaryOf(shard);
        }
    }
    setMinimumHeight(2 * margin + 4 * fontMetrics().height() + 8 +
                     (trial_ ? static_cast<int>(trial_->shards.size()) * laneHeight() : 0));
    setAccessibleDescription(lines.join(u'\n'));
    setToolTip(trial_ ? u"<p style='white-space:pre-line'>%1</p>"_s.arg(accessibleDescription().toHtmlEscaped())
                      : QString());
    update();
}

void TrialView::setTime(model::Time time) {
    const auto within = trial_ && time >= trial_->began && time <= trial_->now ? std::optional(time) : std::nullopt;
    if (std::exchange(time_, within) != within) {
        update();
    }
}

int TrialView::laneHeight() const {
    return barHeight + QFontMetrics(smallFont(font())).height() + 9;
}

double TrialView::positionOf(model::Time time, const QRectF& lane) const {
    // A running trial's lane spans at least ten seconds, so that it is not rescaled at every update.
    const std::chrono::duration<double> span =
        std::max<model::Clock::duration>(trial_->now - trial_->began, trial_->stage == Trial::Stage::Done ? 1s : 10s);
    return lane.left() + lane.width() * std::clamp((time - trial_->began) / span, 0.0, 1.0);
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
    const auto write = [&](const QFont& font, const QColor& colour, const QString& text, double indent = 0) {
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(rest.adjusted(indent, 0, 0, 0), 0,
                         QFontMetricsF(font).elidedText(text, Qt::ElideRight, rest.width() - indent));
        rest.setTop(rest.top() + painter.fontMetrics().height() + 3);
    };
    write(boldFont(font()), colours.text, titleOf(*trial_));
    const QColor resultColour = trial_->count(Outcome::Lost) > 0 ? colours.bad : colours.good;
    write(font(), trial_->stage == Trial::Stage::Done ? resultColour : colours.muted, statusTextOf(*trial_));
    for (const ShardTrial& shard : trial_->shards) {
        const QRectF lane(rest.left() + nameWidth, rest.top() + 3, rest.width() - nameWidth, barHeight);
        painter.setFont(boldFont(font()));
        painter.setPen(familyColour(shard.primary.family));
        painter.drawText(QRectF(rest.left(), lane.top() - 4, nameWidth, barHeight + 8), Qt::AlignVCenter,
                         shard.primary.name);
        paintLane(painter, lane, shard);
        rest.setTop(lane.bottom() + 3);
        write(smallFont(font()), shard.count(Outcome::Lost) > 0 ? colours.text : colours.muted, summaryOf(shard),
              nameWidth);
    }
    painter.setFont(smallFont(font()));
    const QPointF start(rest.left() + nameWidth, rest.bottom() - painter.fontMetrics().height() - 2);
    QPointF at = start;
    for (const auto& [colour, word] : {std::pair(colours.good, tr("▬ acknowledged")),
                                       {colours.warning, tr("▂ failed")},
                                       {colours.bad, tr("▇ lost")},
                                       {colours.text, tr("┃ fault, and its end")}}) {
        const int width = painter.fontMetrics().horizontalAdvance(word);
        at = at.x() + width > rest.right() ? QPointF(start.x(), rest.bottom() - 2) : at;
        painter.setPen(colour);
        painter.drawText(at, word);
        at.rx() += width + 14;
    }
}

void TrialView::paintLane(QPainter& painter, const QRectF& lane, const ShardTrial& shard) const {
    painter.fillRect(lane, theme().well);
    // Each outcome has a height of its own as well as a colour.
    const std::array bands{lane.adjusted(0, 4, 0, -4), lane.adjusted(0, 14, 0, 0), lane};
    const std::array colours{theme().good, theme().warning, theme().bad};
    for (auto first = shard.writes.begin(); first != shard.writes.end();) {
        const auto outcome = static_cast<std::size_t>(first->outcome);
        const auto end = std::find_if(first, shard.writes.end(),
                                      [first](const auto& write) { return write.outcome != first->outcome; });
        QRectF band = bands.at(outcome);
        band.setLeft(positionOf(first->at, lane));
        band.setRight(std::max(positionOf(end == shard.writes.end() ? trial_->now : end->at, lane), band.left() + 1));
        painter.fillRect(band, colours.at(outcome));
        first = end;
    }
    for (const auto& [time, colour] :
         {std::pair(trial_->faultAt, theme().text), {trial_->healedAt, theme().text}, {time_, theme().accent}}) {
        if (time) {
            painter.fillRect(QRectF(positionOf(*time, lane) - 1, lane.top() - 2, 2, lane.height() + 4), colour);
        }
    }
}

} // namespace widgets
