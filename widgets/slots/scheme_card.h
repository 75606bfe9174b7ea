// One partitioning scheme: a sample of the keys as dots in their nodes' colours, and the figures of a change of nodes.
#pragma once

#include "model/teaching/schemes.h"

#include <QVariantAnimation>
#include <QWidget>

namespace widgets {

class SchemeCard : public QWidget {
    Q_OBJECT

public:
    SchemeCard();

    /// The keys that move change colour before the viewer's eyes.
    void present(std::shared_ptr<const model::Placement> placement);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintDots(QPainter& painter, const QRectF& area) const;
    void paintBars(QPainter& painter, const QRectF& area) const;

    std::shared_ptr<const model::Placement> placement_;
    QVariantAnimation change_;
};

} // namespace widgets
