#include "ui/common/finding_list.h"

#include "ui/common/controls.h"
#include "widgets/theme/theme.h"

#include <QScrollArea>
#include <QToolButton>

namespace ui {

using model::Finding;

/// Reused from one finding to the next, so that a button stays under the pointer while its figures change.
class FindingList::Card : public QFrame {
public:
    explicit Card(bool canClose) {
        setProperty("role", u"note"_s);
        title_->setObjectName("finding");
        title_->setFont(widgets::boldFont(font()));
        toggle_->setObjectName("toggleFinding");
        toggle_->setProperty("role", u"quiet"_s);
        if (canClose) {
            title_->setTextInteractionFlags(Qt::NoTextInteraction);
            title_->setCursor(Qt::PointingHandCursor);
        }
        QVBoxLayout* layout = column(this, 7, 4);
        QHBoxLayout* headline = row({title_, toggle_}, 2);
        headline->setStretch(0, 1);
        headline->setAlignment(toggle_, Qt::AlignTop);
        layout->addLayout(headline);
        toggle_->setVisible(canClose);
        layout->addWidget(message_);
        layout->addLayout(row({remedy_, nullptr}));
        symptoms_->setObjectName("symptoms");
        layout->addWidget(symptoms_);
    }

    QPushButton* remedy() const { return remedy_; }
    QToolButton* toggle() const { return toggle_; }

    void present(const Finding& finding, const model::Findings& symptoms, bool isOpen) {
        const Tone tone =
            std::array{Tone::Bad, Tone::Warning, Tone::Plain}.at(static_cast<std::size_t>(finding.severity));
        setTone(this, tone);
        setTone(title_, tone);
        title_->setText(finding.title());
        message_->setText(finding.message());
        remedy_->setText(model::titleOf(finding.remedy) + (model::isProcedure(finding.remedy) ? u"…"_s : QString()));
        remedy_->setVisible(isOpen && finding.remedy != Finding::Remedy::None);
        message_->setVisible(isOpen);
        QStringList titles;
        std::ranges::transform(symptoms, std::back_inserter(titles), &Finding::title);
        symptoms_->setText(FindingList::tr("Because of this: %1").arg(titles.mid(0, maxSymptoms).join(u" · ")) +
                           (titles.size() > maxSymptoms ? u" · …"_s : QString()));
        symptoms_->setVisible(isOpen && !symptoms.empty());
        toggle_->setText(isOpen ? u"−"_s : u"+"_s);
        toggle_->setAccessibleName(
            (isOpen ? FindingList::tr("Close: %1") : FindingList::tr("Open: %1")).arg(finding.title()));
    }

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override {
        if (toggle_->isVisible()) {
            toggle_->click();
        }
    }

private:
    static constexpr qsizetype maxSymptoms = 6;

    QLabel* title_ = makeParagraph();
    QToolButton* toggle_ = new QToolButton;
    QLabel* message_ = makeParagraph();
    QLabel* symptoms_ = makeParagraph({}, Tone::Muted);
    QPushButton* remedy_ = makeButton({}, "remedy");
};

FindingList::FindingList(const QString& title, std::map<QString, bool>* isOpenByCode)
    : isOpenByCode_(isOpenByCode), title_(title), heading_(makeHeading(title)),
      noFindings_(makeParagraph({}, Tone::Muted)), unchecked_(makeParagraph({}, Tone::Muted)) {
    unchecked_->setObjectName("unchecked");
    noFindings_->setObjectName("noFindings");
    auto* cards = new QWidget;
    list_ = column(cards, 0);
    list_->addWidget(noFindings_);
    list_->addWidget(unchecked_);
    unchecked_->hide();
    list_->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidget(cards);
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QVBoxLayout* layout = column(this, 0, 4);
    layout->addWidget(heading_);
    layout->addWidget(scroll, 1);
}

void FindingList::addFootnote(QWidget* footnote) {
    list_->insertWidget(list_->count() - 1, footnote, 0, Qt::AlignLeft);
}

bool FindingList::isOpen(std::size_t index) const {
    if (!isOpenByCode_) {
        return true;
    }
    const auto chosen = isOpenByCode_->find(causes_.at(index).codeText());
    return chosen == isOpenByCode_->end() ? index == 0 : chosen->second;
}

void FindingList::toggle(std::size_t index) {
    const bool wasOpen = isOpen(index);
    (*isOpenByCode_)[causes_.at(index).codeText()] = !wasOpen;
    showCards();
}

void FindingList::present(model::Findings findings, const QString& ifNone, const QString& unchecked) {
    constexpr std::size_t maxCards = 30;
    noFindings_->setText(ifNone);
    setTextOrHide(unchecked_, unchecked);
    if (findings == presented_) {
        return;
    }
    presented_ = std::move(findings);
    causes_.clear();
    symptoms_.clear();
    for (const Finding& finding : presented_) {
        if (finding.isSymptom() && !causes_.empty()) {
            symptoms_.back().push_back(finding);
        } else {
            causes_.push_back(finding);
            symptoms_.emplace_back();
        }
    }
    heading_->setText(causes_.size() > 1 ? tr("%1 (%2)").arg(title_, QString::number(causes_.size())) : title_);
    noFindings_->setVisible(causes_.empty());
    while (cards_.size() < std::min(causes_.size(), maxCards)) {
        const std::size_t index = cards_.size();
        Card* card = cards_.emplace_back(new Card(isOpenByCode_ != nullptr));
        list_->insertWidget(static_cast<int>(index), card);
        connect(card->toggle(), &QToolButton::clicked, this, [this, index] { toggle(index); });
        connect(card->remedy(), &QPushButton::clicked, this,
                [this, index] { Q_EMIT remedyChosen(Finding(causes_.at(index))); });
    }
    showCards();
}

void FindingList::showCards() {
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        cards_[index]->setVisible(index < causes_.size());
        if (index < causes_.size()) {
            cards_[index]->present(causes_[index], symptoms_[index], isOpen(index));
        }
    }
}

} // namespace ui
