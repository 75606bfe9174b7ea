#include "widgets/scenes/sentence_label.h"

#include "widgets/common/drawing.h"
#include "widgets/common/tool_tip.h"
#include "widgets/theme/theme.h"

namespace widgets {

SentenceLabel::SentenceLabel() {
    setObjectName("sentence");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void SentenceLabel::setSentence(const QString& sentence) {
    if (sentence != accessibleDescription()) {
        setAccessibleDescription(sentence);
        setToolTip(isLarge_ ? QString() : plainToolTip(sentence));
        update();
    }
}

void SentenceLabel::setLarge(bool isLarge) {
    isLarge_ = isLarge;
    updateGeometry();
    update();
}

QFont SentenceLabel::sentenceFont() const {
    return boldFont(scaledFont(font(), isLarge_ ? 1.35 : 1.1));
}

QSize SentenceLabel::sizeHint() const {
    return {0, QFontMetrics(sentenceFont()).height() * (isLarge_ ? 2 : 1) + 2};
}

void SentenceLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(sentenceFont());
    painter.setPen(theme().text);
    if (isLarge_) {
        painter.drawText(rect(), static_cast<int>(Qt::AlignCenter) | Qt::TextWordWrap, accessibleDescription());
    } else {
        paintText(painter, rect(), Qt::AlignCenter, accessibleDescription(), theme().text);
    }
}

} // namespace widgets
