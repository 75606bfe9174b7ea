// Holds the scenario of the Plan page, and keeps its forecast up to date off the window's thread.
#pragma once

#include "model/forecast/forecast.h"
#include "state/keys/survey_controller.h"

namespace state {

class ForecastController : public QObject {
    Q_OBJECT

public:
    ForecastController(Services services, SurveyController& surveys);

    const model::Scenario& scenario() const { return scenario_; }
    /// Null until there is a scenario, and while it is refused. After an edit, it is that of the former scenario for a
    /// moment.
    const model::ForecastPtr& forecast() const { return forecast_; }
    /// Why the scenario gives no forecast, or empty.
    const QString& refusal() const { return refusal_; }
    bool hasScenario() const { return forecast_ || !refusal_.isEmpty(); }
    /// The user has changed the scenario since it was made, opened or saved.
    bool hasUnsavedEdits() const { return isEdited_; }
    /// The present forecast, and then those that it is compared with.
    std::vector<model::ForecastPtr> compared() const;
    /// Whether the scenario's cluster is the one that is open.
    bool isAboutSource() const;
    bool canTakeGrowth() const { return followsSurveys_ || isAboutSource(); }

    void edit(const std::function<void(model::Scenario&)>& change);
    /// From now on the scenario follows the surveys of the source. It keeps the settings that the user gave.
    void followSurveys();
    /// From now on the scenario ignores new surveys and sources. Only a comparison with an earlier snapshot still sets
    /// its growth.
    void holdScenario() { followsSurveys_ = false; }
    void describeNewCluster();
    void open(const QString& path);
    /// Makes a scenario from the history alone, or with `keepsKeys` gives its growth to the present one.
    void readHistory(const QStringList& paths, bool keepsKeys);
    /// Whether the history that was read leaves open which of its nodes are replicas.
    bool hasUnknownRoles() const {
        return history_ && !history_->knowsRoles && scenario_.history.name == history_->name;
    }
    void setHistoryHasReplicas(bool hasReplicas);
    void compareWith(const QString& path);
    void keepForComparison();
    void clearComparison();

    /// The scenario takes the file's name.
    void saveScenario(const QString& path);
    /// Calls `write` in the background, and reports how it went.
    void save(const QString& path, std::function<model::Result<>()> write);
    /// While the view is hidden, no sample is taken and surveys are not followed.
    void setActive(bool active);

Q_SIGNALS:
    /// The scenario has changed other than by `edit`.
    void scenarioReplaced();
    void forecastChanged();
    void saved(const QString& path);

private:
    void replace(model::Scenario scenario);
    void addComparison(model::ForecastPtr forecast);
    void takeSurvey();
    void takeHistory(const std::shared_ptr<const model::UsageHistory>& history, bool keepsKeys, int copies);
    void recompute();

    Services services_;
    SurveyController& surveys_;
    model::Scenario scenario_;
    model::ForecastPtr forecast_;
    QString refusal_;
    std::vector<model::ForecastPtr> comparisons_;
    std::shared_ptr<const model::UsageHistory> history_;
    int keptCount_ = 0;
    bool isEdited_ = false;
    bool isActive_ = false;
    bool followsSurveys_ = true;
    /// The survey that the scenario was made from, and the baseline that gave its growth.
    std::pair<model::SurveyPtr, model::SurveyPtr> usedSurveys_;
    LatestComputation computation_;
};

} // namespace state
