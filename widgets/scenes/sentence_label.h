// The one sentence below a scene. Its height never changes, so that the scene above it stands still.
#pragma once

#include <QWidget>

namespace widgets {

class SentenceLabel : public QWidget {
    Q_OBJECT

public:
    SentenceLabel();

    void setSentence(const QString& sentence);
    /// On a projector the font is larger, and there is room for two lines.
    void setLarge(bool isLarge);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFont sentenceFont() const;

    bool isLarge_ = false;
};

} // namespace widgets
