#include "widgets/slots/legend.h"

#include "model/base/text.h"
#include "model/topology/load.h"
#include "widgets/common/drawing.h"
#include "widgets/theme/theme.h"

namespace widgets {

void Legend::present(std::optional<model::Metric> metric, const ColourScale& scale) {
    if (metric != metric_ || scale != scale_ || accessibleName().isEmpty()) {
        metric_ = metric;
        scale_ = scale;
        setAccessibleName(captions().front());
        setToolTip(accessibleName());
        update();
    }
}

int Legend::barWidth() const {
    return 11 * fontMetrics().height();
}

QSize Legend::sizeHint() const {
    return {minimumSizeHint().width() + fontMetrics().horizontalAdvance(captions().front()),
            minimumSizeHint().height()};
}

QSize Legend::minimumSizeHint() const {
    return {barWidth() + 2 * fontMetrics().height(), fontMetrics().height() * 8 / 5};
}

QStringList Legend::captions() const {
    if (!metric_) {
        return {tr("One cell is one slot, in its owner’s colour."), tr("One cell is one slot.")};
    }
    if (!scale_.isMeasured) {
        return {tr("One cell is one slot.")};
    }
    return {tr("One cell is one slot. Typical: %1").arg(model::formatLoad(scale_.typical, *metric_)),
            tr("One cell is one slot.")};
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(smallFont(font()));
    const int unit = fontMetrics().height();
    const QRect bar(width() - barWidth(), height() / 2 - unit * 3 / 4, barWidth(), unit / 2);
    const QRect zero(bar.left() - unit * 4 / 3, bar.top(), unit * 2 / 3, bar.height());
    const QRect words(0, 0, metric_ ? zero.left() - unit / 2 : width(), height());
    const QStringList choices = captions();
    const auto caption = std::ranges::find_if(
        choices, [&](const QString& each) { return painter.fontMetrics().horizontalAdvance(each) <= words.width(); });
    if (caption != choices.end()) {
        paintText(painter, words, Qt::AlignRight | Qt::AlignVCenter, *caption, theme().muted);
    }
    if (!metric_) {
        return;
    }
    painter.fillRect(zero, theme().emptySlot);
    for (int x = 0; x < bar.width(); ++x) {
        painter.fillRect(bar.left() + x, bar.top(), 1, bar.height(),
                         ColourScale::colourOf(x * ColourScale::steps / bar.width()));
    }
    const auto label = [&](int x, const QString& text) {
        const int size = painter.fontMetrics().horizontalAdvance(text);
        paintText(painter, QRect(std::min(x - size / 2, width() - size), bar.bottom() + 1, size, unit), Qt::AlignTop,
                  text, theme().muted);
    };
    label(zero.center().x(), model::formatCount(0));
    label(bar.left() + bar.width() / 4 - unit / 2,
          scale_.isMeasured ? tr("typical") : model::formatCount(scale_.typical));
    label(bar.left() + bar.width() / 2 + unit / 4, u"×10"_s);
    label(bar.right(), u'×' + model::formatCount(1000));
}

} // namespace widgets
