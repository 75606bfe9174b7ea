#include "ui/side_panel.h"

#include "ui/parts.h"
#include "widgets/theme.h"
#include "widgets/trend_chart.h"

#include <QScrollArea>
#include <QTabBar>

namespace ui {

using model::Finding;

/// Reused from one finding to the next, so that a button stays under the pointer while its figures change.
class SidePanel::FindingCard : public QFrame {
public:
    FindingCard() {
        setProperty("role", u"note"_s);
        title_->setObjectName("finding");
        title_->setFont(widgets::boldFont(font()));
        QVBoxLayout* layout = column(this, 8, 4);
        layout->addWidget(title_);
        layout->addWidget(message_);
        layout->addLayout(row({remedy_, nullptr}));
    }

    QPushButton* remedy() const { return remedy_; }

    void present(const Finding& finding) {
        const Tone tone =
            std::array{Tone::Bad, Tone::Warning, Tone::Plain}.at(static_cast<std::size_t>(finding.severity));
        const std::array remedies{QString(),
                                  SidePanel::tr("Show its keys"),
                                  SidePanel::tr("Revive it"),
                                  SidePanel::tr("Heal the network"),
                                  SidePanel::tr("Finish the move"),
                                  SidePanel::tr("Rebalance")};
        setTone(this, tone);
        setTone(title_, tone);
        title_->setText(finding.title);
        message_->setText(finding.message);
        remedy_->setText(remedies.at(static_cast<std::size_t>(finding.remedy)));
        remedy_->setVisible(finding.remedy != Finding::Remedy::None);
    }

private:
    QLabel* title_ = makeParagraph();
    QLabel* message_ = makeParagraph();
    QPushButton* remedy_ = makeButton({}, "remedy");
};

SidePanel::SidePanel(Workbench& bench)
    : bench_(bench), heading_(makeHeading(tr("Findings"))),
      allWell_(makeParagraph(tr("Nothing is wrong. Run an experiment, start a workload, or kill a primary, and see "
                                "what happens."),
                             Tone::Muted)),
      figures_(new QTabBar), chart_(new widgets::TrendChart) {
    setProperty("role", u"panel"_s);
    setMinimumWidth(270);
    auto* findings = new QWidget;
    list_ = column(findings, 0);
    list_->addWidget(allWell_);
    list_->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidget(findings);
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    const std::pair<QString, QString> tabs[] = {{tr("Keys"), tr("Keys on each node. Dotted lines are replicas.")},
                                                {tr("Memory"), tr("used_memory of each node")},
                                                {tr("Requests"), tr("Commands a second on each node")},
                                                {tr("Imbalance"), tr("The fullest primary’s load over the mean load")}};
    for (const auto& [title, meaning] : tabs) {
        figures_->setTabToolTip(figures_->addTab(title), meaning);
    }
    figures_->setObjectName("figures");
    figures_->setDrawBase(false);
    figures_->setExpanding(false);
    chart_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    QVBoxLayout* layout = column(this, 9, 4);
    layout->addWidget(heading_);
    layout->addWidget(scroll, 1);
    layout->addWidget(figures_);
    layout->addWidget(chart_, 1);
    connect(figures_, &QTabBar::currentChanged, this, &SidePanel::showChart);
    connect(&bench, &Workbench::snapshotChanged, this, [this] {
        const auto& samples = bench_.history().samples();
        if (const auto latest = samples.empty() ? nullptr : samples.back(); std::exchange(charted_, latest) != latest) {
            showChart();
        }
    });
}

void SidePanel::showFindings(std::vector<Finding> findings) {
    if (findings == findings_) {
        return;
    }
    findings_ = std::move(findings);
    heading_->setText(findings_.size() > 1 ? tr("Findings (%1)").arg(findings_.size()) : tr("Findings"));
    allWell_->setVisible(findings_.empty());
    while (cards_.size() < findings_.size()) {
        const std::size_t index = cards_.size();
        FindingCard* card = cards_.emplace_back(new FindingCard);
        list_->insertWidget(list_->count() - 1, card);
        connect(card->remedy(), &QPushButton::clicked, this,
                [this, index] { Q_EMIT remedyChosen(Finding(findings_.at(index))); });
    }
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        cards_[index]->setVisible(index < findings_.size());
        if (index < findings_.size()) {
            cards_[index]->present(findings_[index]);
        }
    }
}

QWidget* SidePanel::chart() const {
    return chart_;
}

void SidePanel::showChart() {
    chart_->setAccessibleName(figures_->tabToolTip(figures_->currentIndex()));
    chart_->present(static_cast<widgets::TrendChart::Figure>(figures_->currentIndex()), bench_.history(),
                    *bench_.snapshot());
}

} // namespace ui
