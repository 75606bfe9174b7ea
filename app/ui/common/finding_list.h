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
    /// With `isOpenByCode`, findings are headlines that open on a click, and only the first is open at first. The
    /// user's choices are stored there.
    explicit FindingList(const QString& title, std::map<QString, bool>* isOpenByCode = nullptr);

    /// It scrolls with the cards, below them.
    void addFootnote(QWidget* footnote);

    /// Symptoms go on the card of their cause. `unchecked` is shown below the cards.
    void present(model::Findings findings, const QString& ifNone, const QString& unchecked = {});

Q_SIGNALS:
    void remedyChosen(const model::Finding& finding);

private:
    class Card;

    bool isOpen(std::size_t index) const;
    void toggle(std::size_t index);
    void showCards();

    std::map<QString, bool>* isOpenByCode_;
    QString title_;
    QLabel* heading_;
    QLabel* noFindings_;
    QLabel* unchecked_;
    QVBoxLayout* list_;
    std::vector<Card*> cards_;
    model::Findings presented_;
    /// The causes among them, and the symptoms of each.
    model::Findings causes_;
    std::vector<model::Findings> symptoms_;
};

} // namespace ui
