// Beside the stage: the findings, and the charts of the last minute.
#pragma once

#include "model/findings.h"
#include "ui/workbench.h"

#include <QFrame>

class QLabel;
class QTabBar;
class QVBoxLayout;

namespace widgets {
class TrendChart;
}

namespace ui {

class SidePanel : public QFrame {
    Q_OBJECT

public:
    explicit SidePanel(Workbench& bench);

    void showFindings(std::vector<model::Finding> findings);
    QWidget* chart() const;

Q_SIGNALS:
    void remedyChosen(const model::Finding& finding);

private:
    class FindingCard;

    void showChart();

    Workbench& bench_;
    QLabel* heading_;
    QLabel* allWell_;
    QVBoxLayout* list_;
    std::vector<FindingCard*> cards_;
    std::vector<model::Finding> findings_;
    QTabBar* figures_;
    widgets::TrendChart* chart_;
    std::shared_ptr<const model::Sample> charted_;
};

} // namespace ui
