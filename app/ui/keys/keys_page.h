// The Keys page: a survey's treemap, maps, tables and findings, the traffic, Try another tag, and what has grown.
#pragma once

#include "model/survey/survey_tables.h"
#include "state/window_state.h"

#include <QWidget>

class QLabel;
class QTabWidget;

namespace widgets {
class ShardGrid;
class Treemap;
} // namespace widgets

namespace ui {

class FindingList;
class MapBar;
class RetagPanel;
class TableView;
class TrafficPanel;

class KeysPage : public QWidget {
    Q_OBJECT

public:
    explicit KeysPage(state::WindowState& state);

    /// The part that a lesson points at by this name. Null if it is not on this page.
    QWidget* findPart(const QString& name) const;
    /// Opens the part's tab, and takes a new sample, because the lesson has changed the keys.
    void reveal(QWidget* part);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void present();
    void showMethod();
    void showMaps();
    /// Shows on the maps what has just been measured.
    void colourByTraffic();
    void nameBusyKeys();
    void showTreemap();
    void showPattern(const std::string& pattern);
    void showRow(const model::Table::Row& row);
    void showSelection(const model::SlotHighlight& highlight);
    void applyRemedy(const model::Finding& finding);

    state::WindowState& state_;
    state::SurveyController& surveys_;
    widgets::Treemap* treemap_;
    std::pair<model::SurveyPtr, model::Metric> treemapSource_;
    widgets::ShardGrid* grid_;
    MapBar* mapBar_;
    QTabWidget* tabs_;
    std::vector<TableView*> tables_;
    TableView* growth_;
    TrafficPanel* traffic_;
    RetagPanel* retag_;
    FindingList* findings_;
    QLabel* method_;
    /// Tables are filled only while the page is in view.
    bool isStale_ = true;
};

} // namespace ui
