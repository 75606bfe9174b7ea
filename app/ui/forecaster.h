// Holds the scenario of the Plan page, and keeps its forecast up to date off the window's thread.
#pragma once

#include "model/forecast/forecast.h"
#include "ui/surveyor.h"

namespace ui {

class Forecaster : public QObject {
    Q_OBJECT

public:
    Forecaster(Workbench& bench, Surveyor& surveyor, QObject* parent);

    const model::Scenario& scenario() const { return scenario_; }
    /// Null until there is a scenario. It can be a moment behind it.
    const model::ForecastPtr& forecast() const { return forecast_; }
    /// The present one, and then those that it is compared with.
    std::vector<model::ForecastPtr> forecasts() const;
    /// Whether the scenario's cluster is the one that is open.
    bool isAboutSource() const;
    bool canTakeGrowth() const { return followsSurveys_ || isAboutSource(); }

    void edit(const std::function<void(model::Scenario&)>& change);
    /// From now on the scenario follows the surveys of the source, and keeps the user's choices.
    void followSurveys();
    /// Slots have moved. Even a scenario that is held takes the nodes as they now are.
    void followMoves();
    /// Its families stay as they are, whatever is surveyed or opened, but for the growth from an earlier snapshot.
    void holdScenario() { followsSurveys_ = false; }
    void takeOver(const Forecaster& former);
    void describeWorkload();
    void open(const QString& path);
    void compareWith(const QString& path);
    void keepForComparison();
    void clearComparison();
    /// A hidden page has no use for forecasts.
    void setActive(bool active);

Q_SIGNALS:
    /// Other than by `edit`.
    void scenarioReplaced();
    void forecastChanged();

private:
    void replace(model::Scenario scenario, bool isSurveyed);
    void takeSurvey();
    void recompute();

    Workbench& bench_;
    Surveyor& surveyor_;
    model::Scenario scenario_;
    model::ForecastPtr forecast_;
    std::vector<model::ForecastPtr> kept_;
    bool isActive_ = false;
    bool followsSurveys_ = true;
    bool awaitsNodes_ = false;
    /// The survey that the scenario was made from, and the earlier one.
    std::pair<model::SurveyPtr, model::SurveyPtr> basis_;
    Backlog backlog_;
};

} // namespace ui
