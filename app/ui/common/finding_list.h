// Findings as cards, each with the button for its remedy.
#pragma once

#include "model/findings/findings.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace ui {

class FindingList : public QWidget {
    Q_OBJECT

public:
    explicit FindingList(const QString& title);

    /// It scrolls with the cards, below them.
    void addFootnote(QWidget* footnote);

    void present(model::Findings findings, const QString& ifNone);

Q_SIGNALS:
    void remedyChosen(const model::Finding& finding);

private:
    class Card;

    QString title_;
    QLabel* heading_;
    QLabel* noFindings_;
    QVBoxLayout* list_;
    std::vector<Card*> cards_;
    model::Findings findings_;
};

} // namespace ui
