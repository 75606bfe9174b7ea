#include "widgets/slots/legend.h"

#include "model/base/text.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <cmath>

namespace widgets {
namespace {

constexpr int barWidth = 170;

} // namespace

void Legend::present(std::optional<model::Metric> metric, const ColourScale& scale) {
    if (metric != metric_ || scale != scale_) {
        metric_ = metric;
        scale_ = scale;
        setAccessibleName(caption());
        update();
    }
}

QSize Legend::sizeHint() const {
    return {barWidth + 186, fontMetrics().height() + 12};
}

QSize Legend::minimumSizeHint() const {
    return {barWidth + 42, sizeHint().height()};
}

QString Legend::caption() const {
    if (!metric_) {
        return tr("each slot in its owner’s colour");
    }
    if (*metric_ == model::Metric::Keys) {
        return tr("keys per slot");
    }
    return *metric_ == model::Metric::Bytes ? tr("bytes per slot") : tr("bytes/s per slot");
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(smallFont(font()));
    painter.setPen(theme().muted);
    if (!metric_) {
        painter.drawText(rect(), Qt::AlignRight | Qt::AlignVCenter, caption());
        return;
    }
    const QRect bar(width() - barWidth - 20, 3, barWidth, 8);
    const QRect zero(bar.left() - 20, bar.top(), 12, bar.height());
    const auto label = [&](int x, const QString& text) {
        painter.drawText(QRect(x - 25, bar.bottom() + 2, 50, height()), Qt::AlignHCenter | Qt::AlignTop, text);
    };
    const QRect words(0, 0, zero.left() - 8, height());
    // A narrow window can drop the caption, because the buttons beside the legend name the metric too.
    if (painter.fontMetrics().horizontalAdvance(caption()) <= words.width()) {
        painter.drawText(words, Qt::AlignRight | Qt::AlignVCenter, caption());
    }
    painter.fillRect(zero, theme().emptySlot);
    label(zero.center().x(), model::formatShort(0));
    for (int x = 0; x < bar.width(); ++x) {
        painter.fillRect(bar.left() + x, bar.top(), 1, bar.height(),
                         ColourScale::colourOf(x * ColourScale::steps / bar.width()));
    }
    const int decades = scale_.highestPower - scale_.lowestPower;
    for (int decade = 0; decade <= decades; decade += decades > 5 ? 2 : 1) {
        label(bar.left() + decade * bar.width() / decades + (decade == 0 ? 4 : 0),
              model::formatShort(std::pow(10, scale_.lowestPower + decade)));
    }
}

} // namespace widgets
