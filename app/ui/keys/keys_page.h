// The Keys page: a survey's maps, tables and findings, Try another tag, and what grew since an earlier survey.
#pragma once

#include "model/survey/survey_tables.h"
#include "state/cluster/lab_actions.h"
#include "state/keys/survey_controller.h"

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
    KeysPage(SourceController& bench, LabActions& labActions, SurveyController& surveys);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void present();
    void showMaps();
    void showRow(const model::Table::Row& row);
    void showSelection(const model::SlotHighlight& lit);
    void applyRemedy(const model::Finding& finding);

    SourceController& bench_;
    SurveyController& surveys_;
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
