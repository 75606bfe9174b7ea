#include "widgets/scenes/clients_picture.h"

#include "widgets/common/drawing.h"
#include "widgets/export/picture_file.h"
#include "widgets/network/lane_picture.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>

namespace widgets {

ClientsPicture::ClientsPicture() {
    setObjectName("lanes");
    setAccessibleName(tr("How your clients were served"));
    setFocusPolicy(Qt::StrongFocus);
}

void ClientsPicture::present(model::Lanes lanes, const QString& placeholder) {
    lanes_ = std::move(lanes);
    QStringList lines;
    for (const model::Lane& lane : lanes_.lanes) {
        QStringList parts{lane.summary};
        for (const model::Lane::Span& span : lane.spans) {
            parts << span.labels.mid(0, 1);
        }
        lines << lane.label + u": "_s + parts.join(u" · ");
    }
    setAccessibleDescription(lines.isEmpty() ? placeholder : lines.join(u'\n'));
    update();
}

void ClientsPicture::setChosen(const std::optional<model::ClientMoment>& moment) {
    chosen_ = moment;
    update();
}

LanePicture ClientsPicture::picture() const {
    const double unit = fontMetrics().height();
    return {lanes_, QRectF(rect()).adjusted(0.8 * unit, 0.5 * unit, -unit, -1.7 * unit), font()};
}

std::optional<std::size_t> ClientsPicture::chosenLane() const {
    const auto lane =
        chosen_ ? std::ranges::find(lanes_.lanes, chosen_->client, &model::Lane::client) : lanes_.lanes.end();
    return lane == lanes_.lanes.end() ? std::nullopt : std::optional<std::size_t>(lane - lanes_.lanes.begin());
}

void ClientsPicture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPanel(painter, rect());
    if (lanes_.lanes.empty()) {
        painter.setPen(theme().muted);
        painter.drawText(rect().adjusted(width() / 6, 0, -width() / 6, 0),
                         static_cast<int>(Qt::AlignCenter) | Qt::TextWordWrap, accessibleDescription());
        return;
    }
    const LanePicture lanes = picture();
    lanes.paint(painter);
    if (const auto lane = chosenLane()) {
        lanes.paintCursor(painter, chosen_->time, lane);
    }
    paintLegend(painter);
}

void ClientsPicture::paintLegend(QPainter& painter) const {
    const double unit = fontMetrics().height();
    painter.setFont(smallFont(font()));
    QRectF rest(0.8 * unit, height() - 1.5 * unit, width() - 1.6 * unit, unit);
    for (const auto& [colour, text] : {std::pair(theme().good, tr("▇ served")),
                                       {theme().warning, tr("▇ waiting")},
                                       {theme().bad, tr("▇ not served")},
                                       {theme().moving, tr("╹ redirects")},
                                       {theme().text, tr("╻ errors")}}) {
        paintText(painter, rest, Qt::AlignVCenter, text, colour);
        rest.setLeft(rest.left() + painter.fontMetrics().horizontalAdvance(text) + unit);
    }
    if (isForExport(*this)) {
        return;
    }
    paintText(painter, rest, Qt::AlignVCenter | Qt::AlignRight, tr("Click a moment to see its commands."),
              theme().muted);
}

void ClientsPicture::mousePressEvent(QMouseEvent* event) {
    if (const auto moment = picture().momentAt(event->position())) {
        Q_EMIT chosen({lanes_.lanes.at(moment->first).client, moment->second});
    }
}

void ClientsPicture::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (lanes_.lanes.empty() || event->modifiers() != Qt::NoModifier || key < Qt::Key_Left || key > Qt::Key_Down) {
        QWidget::keyPressEvent(event);
        return;
    }
    const std::size_t count = lanes_.lanes.size();
    std::size_t lane = chosenLane().value_or(0);
    model::Time time = chosen_ ? chosen_->time : lanes_.range.from;
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        lane = (lane + (key == Qt::Key_Down ? 1 : count - 1)) % count;
    } else {
        time += std::chrono::seconds(key == Qt::Key_Right ? 1 : -1);
    }
    Q_EMIT chosen({lanes_.lanes[lane].client, std::clamp(time, lanes_.range.from, lanes_.range.to)});
}

} // namespace widgets
