#include "state/plan/forecast_controller.h"

#include "files/history/history_file.h"
#include "model/scenario/scenario_file.h"
#include "model/scenario/scenario_from_history.h"

#include <QFileInfo>

namespace state {
namespace {

using model::ForecastPtr;
using model::Result;
using model::Scenario;

constexpr std::size_t maxComparisons = 5;

Result<ForecastPtr> forecastOf(const Scenario& scenario) {
    return std::make_shared<const model::Forecast>(TRY(model::forecast(scenario)));
}

} // namespace

ForecastController::ForecastController(Services services, SurveyController& surveys)
    : services_(services), surveys_(surveys) {
    connect(&surveys, &SurveyController::changed, this, &ForecastController::takeSurvey);
    connect(&services.source, &SourceController::opening, this, [this] {
        if (followsSurveys_) {
            usedSurveys_ = {};
            forecast_.reset();
            refusal_.clear();
            Q_EMIT forecastChanged();
        }
    });
}

std::vector<ForecastPtr> ForecastController::compared() const {
    std::vector<ForecastPtr> all = comparisons_;
    all.insert(all.begin(), forecast_);
    std::erase(all, nullptr);
    return all;
}

bool ForecastController::isAboutSource() const {
    return forecast_ && forecast_->scenario.cluster &&
           std::ranges::any_of(forecast_->scenario.cluster->nodes,
                               [this](const model::Node& node) { return services_.player.snapshot()->find(node.id); });
}

void ForecastController::edit(const std::function<void(Scenario&)>& change) {
    change(scenario_);
    isEdited_ = true;
    recompute();
}

void ForecastController::setActive(bool active) {
    isActive_ = active;
    // A lab changes all the time, and a survey of it costs nothing.
    if (active && followsSurveys_ && (!surveys_.survey() || services_.source.lab())) {
        surveys_.startSample();
    }
    takeSurvey();
}

void ForecastController::followSurveys() {
    followsSurveys_ = true;
    surveys_.startSample();
    if (!services_.source.cluster()) {
        usedSurveys_ = {};
        takeSurvey();
    }
}

void ForecastController::takeSurvey() {
    const std::pair surveys(surveys_.survey(), surveys_.baseline());
    const bool takesGrowth = surveys.second && surveys.second != usedSurveys_.second && canTakeGrowth();
    if (!isActive_ || !surveys.first || surveys == usedSurveys_ || !(followsSurveys_ || takesGrowth)) {
        return;
    }
    const auto former = std::exchange(usedSurveys_, surveys);
    compute(
        this, [surveys] { return model::scenarioOf(*surveys.first, surveys.second.get()); },
        [this, surveys, former, takesGrowth](Scenario fresh) {
            if (surveys != usedSurveys_) {
                return;
            }
            if (followsSurveys_) {
                if (former.first || isEdited_) {
                    fresh.keepChoicesOf(scenario_, surveys.second == former.second);
                }
                scenario_ = std::move(fresh);
            } else if (takesGrowth) {
                scenario_.takeGrowthOf(fresh);
            }
            Q_EMIT scenarioReplaced();
            recompute();
        });
}

void ForecastController::describeNewCluster() {
    Scenario scenario = model::newClusterScenario();
    scenario.machines = scenario_.machines;
    replace(std::move(scenario));
}

void ForecastController::readHistory(const QStringList& paths, bool keepsKeys) {
    computeOrReport(
        this, services_.errors, [paths] { return files::readHistory(paths); },
        [this, keepsKeys](const model::UsageHistory& history) {
            takeHistory(std::make_shared<const model::UsageHistory>(history), keepsKeys, 1);
        });
}

void ForecastController::setHistoryHasReplicas(bool hasReplicas) {
    takeHistory(history_, !scenario_.history.isOnlySource, hasReplicas ? 1 + std::max(scenario_.replicas, 1) : 1);
}

void ForecastController::takeHistory(const std::shared_ptr<const model::UsageHistory>& history, bool keepsKeys,
                                     int copies) {
    const bool isSameHistory = history == history_;
    computeOrReport(
        this, services_.errors,
        [history, keepsKeys, copies, isSameHistory, scenario = scenario_]() -> Result<Scenario> {
            Scenario taken = TRY(keepsKeys ? Result<Scenario>(scenario) : model::scenarioOf(*history, copies));
            if (keepsKeys) {
                TRY(model::takeHistory(taken, *history, copies));
            } else if (isSameHistory) {
                taken.keepChoicesOf(scenario, true);
            }
            taken.machines = scenario.machines;
            return taken;
        },
        [this, history, keepsKeys, isSameHistory](const Scenario& taken) {
            const bool keepsEdits = isEdited_ && (keepsKeys || isSameHistory);
            history_ = history;
            replace(taken);
            isEdited_ = keepsEdits;
        });
}

void ForecastController::open(const QString& path) {
    computeOrReport(
        this, services_.errors, [path] { return model::openScenario(path); },
        [this](const Scenario& opened) {
            history_.reset();
            replace(opened);
        });
}

void ForecastController::compareWith(const QString& path) {
    computeOrReport(
        this, services_.errors, [path]() -> Result<ForecastPtr> { return forecastOf(TRY(model::openScenario(path))); },
        [this](const ForecastPtr& other) { addComparison(other); });
}

void ForecastController::keepForComparison() {
    auto kept = std::make_shared<model::Forecast>(*forecast_);
    kept->scenario.name = tr("Scenario %1").arg(++keptCount_);
    addComparison(std::move(kept));
}

void ForecastController::addComparison(ForecastPtr forecast) {
    comparisons_.insert(comparisons_.begin(), std::move(forecast));
    comparisons_.resize(std::min(comparisons_.size(), maxComparisons));
    Q_EMIT forecastChanged();
}

void ForecastController::clearComparison() {
    comparisons_.clear();
    Q_EMIT forecastChanged();
}

void ForecastController::saveScenario(const QString& path) {
    edit([&path](Scenario& scenario) { scenario.name = QFileInfo(path).completeBaseName(); });
    isEdited_ = false;
    compute(
        this, [path, scenario = scenario_] { return model::saveScenario(scenario, path); },
        [this, path](const Result<>& result) {
            if (services_.errors.check(result)) {
                Q_EMIT saved(path);
            } else {
                isEdited_ = true;
            }
        });
}

void ForecastController::save(const QString& path, std::function<Result<>()> write) {
    computeOrReport(this, services_.errors, std::move(write), [this, path] { Q_EMIT saved(path); });
}

void ForecastController::replace(Scenario scenario) {
    scenario_ = std::move(scenario);
    followsSurveys_ = isEdited_ = false;
    usedSurveys_ = {};
    Q_EMIT scenarioReplaced();
    recompute();
}

void ForecastController::recompute() {
    computation_.request([scenario = scenario_] { return forecastOf(scenario); },
                         [this](const Result<ForecastPtr>& forecast) {
                             // A forecast of a source that has since closed is dropped.
                             if (!followsSurveys_ || usedSurveys_.first) {
                                 forecast_ = forecast ? *forecast : nullptr;
                                 refusal_ = forecast ? QString() : model::reason(forecast.failure());
                                 Q_EMIT forecastChanged();
                             }
                         });
}

} // namespace state
