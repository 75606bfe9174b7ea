#include "widgets/cards/node_button.h"

#include "model/base/text.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace widgets {

NodeButton::NodeButton(const model::NodeId& node, QWidget* parent) : QAbstractButton(parent), node_(node) {
    setCheckable(true);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
}

void NodeButton::present(const model::Node& node) {
    setText(node.name);
    port_ = node.endpoint.shortText();
    if (const NodeStatus status = statusOf(node); status != status_) {
        status_ = status;
        setObjectName(u"chip "_s + node.name);
        setAccessibleDescription(status.text);
        update();
    }
}

void NodeButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme& colours = theme();
    const bool hasProblem = status_.tone != NodeStatus::Tone::Plain;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor statusBorder = hasProblem ? status_.colour() : colours.border;
    painter.setPen(isChecked() || hasFocus() ? colours.accent : statusBorder);
    painter.setBrush(isChecked() ? withAlpha(colours.accent, 0.2) : colours.base);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), height() / 2.0, height() / 2.0);

    // A narrow button gives up the port first, and then the first words of the status.
    painter.setFont(smallFont(font()));
    const QFontMetrics metrics = painter.fontMetrics();
    const int padding = metrics.height() * (width() < 5 * metrics.height() ? 1 : 3) / 4;
    const QRect inner = rect().adjusted(padding, 0, -padding, 0);
    const auto fits = [&](const QString& left, const QString& right) {
        return metrics.horizontalAdvance(left + u"  "_s + right) <= inner.width();
    };
    const QString withPort = text() + u"  "_s + port_;
    const QString name = fits(withPort, status_.text) ? withPort : text();
    QString status = fits(name, status_.text) ? status_.text : status_.text.section(u" · "_s, -1);
    if (!fits(name, status)) {
        status = hasProblem ? u"!"_s : QString();
    }
    painter.setPen(colours.text);
    painter.drawText(inner, status.isEmpty() ? Qt::AlignCenter : Qt::AlignVCenter, name);
    painter.setPen(status_.colour());
    painter.drawText(inner, Qt::AlignVCenter | Qt::AlignRight, status);
}

} // namespace widgets
