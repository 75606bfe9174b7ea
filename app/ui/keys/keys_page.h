// The Keys page: a survey's maps, tables and findings, Try another tag, and what grew since an earlier survey.
#pragma once

#include "model/survey/survey_tables.h"
#include "ui/operator.h"
#include "ui/surveyor.h"

#include <QWidget>

class QLabel;
class QTabWidget;

namespace widgets {
class Stage;
}

namespace ui {

class FindingList;
class MapBar;
class RetagPanel;
class SurveyBar;
class TableView;

class KeysPage : public QWidget {
    Q_OBJECT

public:
    KeysPage(Workbench& bench, Operator& operations, Surveyor& surveyor);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void present();
    void showMaps();
    void showRow(const model::Table::Row& row);
    void showSelection(const widgets::Lit& lit);
    void applyRemedy(const model::Finding& finding);

    Workbench& bench_;
    Surveyor& surveyor_;
    SurveyBar* bar_;
    widgets::Stage* stage_;
    MapBar* mapBar_;
    QTabWidget* tabs_;
    std::vector<TableView*> tables_;
    TableView* growth_;
    RetagPanel* retag_;
    FindingList* findings_;
    QLabel* method_;
    bool isStale_ = true;
};

} // namespace ui
