#include "state/keys/survey_controller.h"

#include "model/base/progress_throttle.h"
#include "model/findings/unchecked.h"
#include "model/survey/survey_file.h"

namespace state {

using model::Survey;

SurveyController::SurveyController(Services services) : services_(services) {
    connect(&services.source, &SourceController::opening, this, [this] {
        survey_.reset();
        isEarlierChosen_ = false;
        progress_.reset();
        setSurvey(nullptr);
    });
    connect(&services.source, &SourceController::opened, this, [this] { setSurvey(services_.source.fileSurvey()); });
}

QString SurveyController::unchecked() const {
    const bool isAllClear =
        survey_ && !survey_->isTopologyAssumed && services_.source.isProduction() && findings().empty();
    return isAllClear ? model::describe(model::uncheckedIn(*survey_->cluster)) : QString();
}

model::Findings SurveyController::findings() const {
    using enum model::Finding::Remedy;
    if (!survey_) {
        return traffic_ ? model::findingsIn(*traffic_) : model::Findings();
    }
    model::Findings findings =
        model::findingsIn(*survey_, services_.source.isProduction(), earlier_.get(), traffic_.get());
    for (model::Finding& finding : findings) {
        const bool needsCluster = finding.remedy == SurveyInFull || finding.remedy == ScanNode ||
                                  finding.remedy == ListenToTraffic || finding.remedy == BalanceRequests;
        const bool isOffered = finding.remedy == TryAnotherTag || (needsCluster && services_.source.cluster());
        finding.remedy = isOffered ? finding.remedy : None;
    }
    return findings;
}

void SurveyController::setSurvey(model::SurveyPtr survey) {
    if (survey && traffic_) {
        survey = std::make_shared<const Survey>(model::withTraffic(*survey, *traffic_));
    }
    const model::SurveyPtr former = std::exchange(survey_, std::move(survey));
    earlier_ = isEarlierChosen_ ? earlier_ : former;
    Q_EMIT changed();
    Q_EMIT progressed();
}

void SurveyController::setTraffic(const model::TrafficPtr& traffic) {
    if (std::exchange(traffic_, traffic) != traffic && survey_ && traffic) {
        survey_ = std::make_shared<const Survey>(model::withTraffic(*survey_, *traffic));
    }
    Q_EMIT changed();
}

void SurveyController::start(Survey::Depth depth) {
    form.depth = depth;
    run(form);
}

void SurveyController::scanNode(const model::NodeId& node) {
    run({Survey::Depth::Sample, form.keysPerSecond},
        survey_->scannedNodes + QStringList{QString::fromStdString(node.text())});
}

void SurveyController::run(Form options, const QStringList& scannedNodes) {
    if (progress_ || !services_.source.cluster()) {
        return;
    }
    const auto work = [this, options, scannedNodes, primaries = services_.source.options().primaries,
                       title = services_.source.title()](const JobContext& job) -> model::Result<model::SurveyPtr> {
        model::ProgressThrottle throttle(progressInterval);
        const auto onProgress = [&](double share) {
            if (throttle.tryReport()) {
                job.post([this, share] {
                    progress_ = share;
                    Q_EMIT progressed();
                });
            }
        };
        // The latest figures may be from before a change that has only just ended. A silent node is not waited for.
        job.cluster.watch().fresh(std::chrono::seconds(5), job.stop);
        Survey survey =
            TRY(jobs::survey(*job.cluster.session(), *job.cluster.awaitFigures(job.stop), title,
                             {options.depth, options.keysPerSecond, job.stop, onProgress, scannedNodes, primaries}));
        for (const auto& [slot, culprit] : survey.standalone ? model::Culprits() : survey.culprits()) {
            job.cluster.watch().announce(
                {.kind = model::Event::Kind::CulpritNamed, .slots = {slot}, .culprit = culprit});
        }
        return std::make_shared<const Survey>(std::move(survey));
    };
    progress_ = 0;
    stop_ = services_.jobs.run(this, work, [this](const model::Result<model::SurveyPtr>& survey) {
        progress_.reset();
        if (survey) {
            setSurvey(*survey);
            return;
        }
        if (!stop_.stop_requested()) {
            services_.errors.check(survey);
        }
        Q_EMIT progressed();
    });
    Q_EMIT progressed();
}

void SurveyController::compareWith(const QString& path) {
    computeOrReport(
        this, services_.errors, [path] { return model::openSurvey(path); },
        [this](const Survey& other) {
            earlier_ = std::make_shared<const Survey>(other);
            isEarlierChosen_ = true;
            Q_EMIT changed();
        });
}

void SurveyController::saveSnapshot(const QString& path, bool masks) {
    save(path,
         [path, masks, survey = survey_] { return model::saveSurvey(masks ? model::masked(*survey) : *survey, path); });
}

void SurveyController::save(const QString& path, std::function<model::Result<>()> write) {
    computeOrReport(this, services_.errors, std::move(write), [this, path] { Q_EMIT saved(path); });
}

} // namespace state
