#include "ui/forecaster.h"

#include "model/forecast/scenario_file.h"

namespace ui {
namespace {

using model::ForecastPtr;
using model::Result;
using model::Scenario;

constexpr std::size_t mostKept = 5;

Result<ForecastPtr> forecastOf(const Scenario& scenario) {
    auto forecast = model::forecast(scenario);
    return forecast ? Result<ForecastPtr>(std::make_shared<const model::Forecast>(std::move(*forecast)))
                    : forecast.failure();
}

} // namespace

Forecaster::Forecaster(Workbench& bench, Surveyor& surveyor, QObject* parent)
    : QObject(parent), bench_(bench), surveyor_(surveyor) {
    connect(&surveyor, &Surveyor::changed, this, &Forecaster::takeSurvey);
    connect(&bench, &Workbench::opening, this, [this] {
        if (followsSurveys_) {
            basis_ = {};
            forecast_.reset();
            Q_EMIT forecastChanged();
        }
    });
}

std::vector<ForecastPtr> Forecaster::forecasts() const {
    std::vector<ForecastPtr> all = kept_;
    all.insert(all.begin(), forecast_);
    std::erase(all, nullptr);
    return all;
}

bool Forecaster::isAboutSource() const {
    return forecast_ && forecast_->scenario.cluster &&
           std::ranges::any_of(forecast_->scenario.cluster->nodes,
                               [this](const model::Node& node) { return bench_.snapshot()->find(node.id); });
}

void Forecaster::edit(const std::function<void(Scenario&)>& change) {
    change(scenario_);
    recompute();
}

void Forecaster::setActive(bool active) {
    isActive_ = active;
    // A lab changes all the time, and a survey of it costs nothing.
    if (active && followsSurveys_ && (!surveyor_.survey() || bench_.lab())) {
        surveyor_.start(model::Survey::Depth::Sample, jobs::SurveyOrder::defaultRate);
    }
    takeSurvey();
}

void Forecaster::followSurveys() {
    followsSurveys_ = true;
    surveyor_.start(model::Survey::Depth::Sample, jobs::SurveyOrder::defaultRate);
    if (!bench_.cluster()) {
        basis_ = {};
        takeSurvey();
    }
}

void Forecaster::followMoves() {
    if (isAboutSource()) {
        awaitsNodes_ = !followsSurveys_;
        basis_.first = awaitsNodes_ ? surveyor_.survey() : basis_.first;
        surveyor_.start(model::Survey::Depth::Sample, jobs::SurveyOrder::defaultRate);
    }
}

void Forecaster::takeSurvey() {
    const std::pair basis(surveyor_.survey(), surveyor_.baseline());
    const bool takesNodes = awaitsNodes_ && basis.first != basis_.first;
    const bool takesGrowth = basis.second && basis.second != basis_.second && canTakeGrowth();
    if (!isActive_ || !basis.first || basis == basis_ || !(followsSurveys_ || takesNodes || takesGrowth)) {
        return;
    }
    const auto former = std::exchange(basis_, basis);
    awaitsNodes_ = awaitsNodes_ && !takesNodes;
    bench_.compute([basis] { return model::scenarioOf(*basis.first, basis.second.get()); },
                   [this, basis, former, takesNodes, takesGrowth](Scenario fresh) {
                       if (basis != basis_) {
                           return;
                       }
                       if (followsSurveys_) {
                           if (former.first) {
                               fresh.keepChoicesOf(scenario_, basis.second == former.second);
                           }
                           scenario_ = std::move(fresh);
                       } else {
                           if (takesNodes) {
                               scenario_.takeNodesOf(fresh);
                           }
                           if (takesGrowth) {
                               scenario_.takeGrowthOf(fresh);
                           }
                       }
                       Q_EMIT scenarioReplaced();
                       recompute();
                   });
}

void Forecaster::takeOver(const Forecaster& former) {
    if (former.forecast_) {
        kept_ = former.kept_;
        basis_ = former.basis_;
        replace(former.scenario_, former.followsSurveys_);
    }
}

void Forecaster::describeWorkload() {
    replace(model::describedScenario(), false);
}

void Forecaster::open(const QString& path) {
    bench_.compute([path] { return model::openScenario(path); },
                   [this](const Result<Scenario>& opened) {
                       opened ? replace(*opened, false) : Q_EMIT bench_.complained(model::reason(opened.failure()));
                   });
}

void Forecaster::compareWith(const QString& path) {
    bench_.compute(
        [path] {
            const auto opened = model::openScenario(path);
            return opened ? forecastOf(*opened) : opened.failure();
        },
        [this](const Result<ForecastPtr>& other) {
            if (!other) {
                Q_EMIT bench_.complained(model::reason(other.failure()));
                return;
            }
            kept_.insert(kept_.begin(), *other);
            kept_.resize(std::min(kept_.size(), mostKept));
            Q_EMIT forecastChanged();
        });
}

void Forecaster::keepForComparison() {
    auto kept = std::make_shared<model::Forecast>(*forecast_);
    kept->scenario.name = tr("%1 × %2").arg(QString::number(scenario_.primaries),
                                            model::formatBytes(static_cast<std::uint64_t>(scenario_.memoryBytes)));
    kept_.insert(kept_.begin(), std::move(kept));
    kept_.resize(std::min(kept_.size(), mostKept));
    Q_EMIT forecastChanged();
}

void Forecaster::clearComparison() {
    kept_.clear();
    Q_EMIT forecastChanged();
}

void Forecaster::replace(Scenario scenario, bool isSurveyed) {
    scenario_ = std::move(scenario);
    followsSurveys_ = isSurveyed;
    awaitsNodes_ = false;
    if (!isSurveyed) {
        basis_ = {};
    }
    Q_EMIT scenarioReplaced();
    recompute();
}

void Forecaster::recompute() {
    bench_.computeNewest(
        backlog_, [scenario = scenario_] { return forecastOf(scenario); },
        [this](const Result<ForecastPtr>& forecast) {
            if (!forecast) {
                Q_EMIT bench_.complained(model::reason(forecast.failure()));
            } else if (!followsSurveys_ || basis_.first) {
                forecast_ = *forecast;
                Q_EMIT forecastChanged();
            }
        });
}

} // namespace ui
