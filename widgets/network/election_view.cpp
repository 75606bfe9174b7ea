#include "widgets/network/election_view.h"

#include "model/base/text.h"
#include "model/topology/failover_prognosis.h"
#include "widgets/common/tool_tip.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace widgets {
namespace {

using model::Election;
using model::Node;
using TextLine = ElectionView::Line;

TextLine countLine(const QString& what, const QStringList& names, qsizetype voters) {
    constexpr qsizetype maxNames = 5;
    const QString figures =
        ElectionView::tr("%1: %2 of %3, %4 needed").arg(what).arg(names.size()).arg(voters).arg(voters / 2 + 1);
    return {names.isEmpty() || names.size() > maxNames ? figures : u"%1 (%2)"_s.arg(figures, names.join(u", ")),
            names.size()};
}

const Node* suspectedPrimary(const model::Snapshot& snapshot) {
    const auto voters = snapshot.voters();
    const auto worst = std::ranges::max_element(voters, {}, [&](const Node* node) {
        return std::pair(model::failureReports(*node, snapshot).size(), model::isOutOfReach(*node));
    });
    if (worst == voters.end()) {
        return nullptr;
    }
    return model::isOutOfReach(**worst) || !model::failureReports(**worst, snapshot).isEmpty() ? *worst : nullptr;
}

/// If `primary` is given, only elections that one of its replicas has called and not yet won are considered.
const Election* latestElection(const model::Snapshot& snapshot, const model::History& history, const Node* primary) {
    const Election* latest = nullptr;
    for (const auto& [id, election] : history.elections()) {
        const Node* candidate = snapshot.find(id);
        const bool concerns = !primary || (candidate && candidate->primary == primary->id && !election.wonAt);
        if (concerns && (!latest || election.askedAt > latest->askedAt)) {
            latest = &election;
        }
    }
    return latest;
}

void addElection(std::vector<TextLine>& lines, const Election& election, qsizetype voters) {
    lines.push_back(countLine(ElectionView::tr("Votes for %1").arg(election.candidate.name), election.votes, voters));
    if (!election.droppedVotes.isEmpty()) {
        lines.push_back(
            {ElectionView::tr("Lost on a cut link: the vote of %1").arg(election.droppedVotes.join(u", ")), {}, true});
    }
    lines.push_back({ElectionView::tr("Epoch %1 → %2").arg(election.epoch.value - 1).arg(election.epoch.value)});
}

} // namespace

ElectionView::ElectionView() {
    setAccessibleName(tr("Election"));
}

void ElectionView::present(const model::Snapshot& snapshot, const model::History& history, bool isTapped) {
    const auto voters = std::ssize(snapshot.voters());
    const Node* primary = suspectedPrimary(snapshot);
    const Election* election = latestElection(snapshot, history, primary);
    QString title = tr("No election");
    std::vector<TextLine> lines;
    if (primary) {
        title = primary->isFailed() ? tr("%1 has failed").arg(primary->name) : tr("Has %1 failed?").arg(primary->name);
        lines.push_back(countLine(tr("Failure reports"), model::failureReports(*primary, snapshot), voters));
    } else if (election) {
        title = (election->wonAt ? tr("%1 was elected") : tr("%1 stood for election")).arg(election->candidate.name);
    }
    if (election) {
        addElection(lines, *election, voters);
    } else if (!snapshot.nodes.empty()) {
        lines.push_back({tr("Epoch %1").arg(std::ranges::max(snapshot.nodes, {}, [](const Node& node) {
                                                return node.report.currentEpoch;
                                            }).report.currentEpoch.value)});
    }
    if (primary) {
        const model::FailoverPrognosis prognosis = model::prognosisFor(*primary, snapshot);
        lines.push_back(
            {prognosis.explanation.text(), {}, prognosis.obstacle != model::FailoverPrognosis::Obstacle::None});
    } else if (election && election->wonAt) {
        lines.push_back({tr("Its claim to the slots now has the highest epoch, so every node that hears it gives way, "
                            "the old primary too.")});
    } else if (!election) {
        lines.push_back(
            {isTapped ? tr("Kill or isolate a primary, and its failure reports and votes are counted here.")
                      : tr("Votes are shown only in labs of up to 30 nodes, where slotlab relays the cluster bus.")});
    }
    if (std::tie(title, lines, voters) != std::tie(title_, lines_, voters_)) {
        std::tie(title_, lines_, voters_) = std::tuple(title, lines, voters);
        QStringList texts{title};
        std::ranges::transform(lines, std::back_inserter(texts), &TextLine::text);
        setAccessibleDescription(texts.join(u'\n'));
        setToolTip(plainToolTip(accessibleDescription()));
        update();
    }
}

void ElectionView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPanel(painter, rect());
    QRectF rest = QRectF(rect()).adjusted(9, 9, -9, -4);
    const auto write = [&](const QString& text, const QColor& colour) {
        QRectF used;
        painter.setPen(colour);
        painter.drawText(rest, Qt::TextWordWrap, text, &used);
        rest.setTop(std::min(used.bottom() + 5, rest.bottom()));
    };
    painter.setFont(boldFont(font()));
    write(title_, theme().text);
    painter.setFont(height() < 280 ? smallFont(font()) : font());
    for (const TextLine& line : lines_) {
        const QColor normalColour = line.count ? theme().text : theme().muted;
        write(line.text, line.isAlarm ? theme().bad : normalColour);
        if (line.count) {
            paintVoteBar(painter, {rest.left(), rest.top(), rest.width(), 12}, *line.count);
            rest.setTop(rest.top() + 21);
        }
    }
}

void ElectionView::paintVoteBar(QPainter& painter, const QRectF& row, qsizetype count) const {
    const qsizetype needed = voters_ / 2 + 1;
    const double step = std::min(44.0, row.width() / static_cast<double>(std::max<qsizetype>(voters_, 1)));
    const QColor filledColour = count >= needed ? theme().good : theme().warning;
    painter.setPen(Qt::NoPen);
    for (qsizetype index = 0; index < voters_; ++index) {
        painter.setBrush(index < count ? filledColour : theme().border);
        painter.drawRoundedRect(
            QRectF(row.left() + step * static_cast<double>(index), row.top(), step * 0.84, row.height()), 3, 3);
    }
    painter.fillRect(
        QRectF(row.left() + step * (static_cast<double>(needed) - 0.08) - 1, row.top() - 3, 2, row.height() + 6),
        theme().text);
}

} // namespace widgets
