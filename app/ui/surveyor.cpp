#include "ui/surveyor.h"

#include "model/survey/survey_file.h"
#include "report/report.h"

namespace ui {

using model::Survey;

Surveyor::Surveyor(Workbench& bench) : bench_(bench) {
    connect(&bench, &Workbench::opening, this, [this] {
        survey_.reset();
        isEarlierChosen_ = false;
        progress_.reset();
        take(nullptr);
    });
    connect(&bench, &Workbench::opened, this, [this] {
        if (!bench_.isRepeating()) {
            take(bench_.fileSurvey());
        }
    });
}

model::Findings Surveyor::findings() const {
    return survey_ ? model::findingsIn(*survey_, bench_.isProduction()) : model::Findings();
}

void Surveyor::take(model::SurveyPtr survey) {
    const model::SurveyPtr former = std::exchange(survey_, std::move(survey));
    earlier_ = isEarlierChosen_ ? earlier_ : former;
    Q_EMIT changed();
    Q_EMIT progressed();
}

void Surveyor::start(Survey::Depth depth, int keysPerSecond) {
    if (progress_ || !bench_.cluster()) {
        return;
    }
    progress_ = 0;
    stop_ = bench_.run(
        [this, depth, keysPerSecond, source = bench_.title()](const Task& task) {
            const auto onProgress = [&, told = 0.0](double share) mutable {
                if (share >= told + 0.005) {
                    told = share;
                    task.post([this, share] {
                        progress_ = share;
                        Q_EMIT progressed();
                    });
                }
            };
            // The latest figures may be from before a change that has only just ended.
            task.cluster.watch().fresh(std::chrono::seconds(5), task.stop);
            auto survey = jobs::survey(*task.cluster.session(), *task.cluster.awaitFigures(task.stop), source,
                                       {depth, keysPerSecond, task.stop, onProgress});
            for (const auto& [slot, culprit] : survey ? survey->culprits() : model::Culprits()) {
                task.cluster.watch().announce(
                    {.kind = model::Event::Kind::CulpritNamed, .slots = {slot}, .culprit = culprit});
            }
            return survey ? model::Result<model::SurveyPtr>(std::make_shared<const Survey>(std::move(*survey)))
                          : survey.failure();
        },
        [this](const model::Result<model::SurveyPtr>& survey) {
            progress_.reset();
            if (!survey && !stop_.stop_requested()) {
                Q_EMIT bench_.complained(model::reason(survey.failure()));
            }
            survey ? take(*survey) : Q_EMIT progressed();
        });
    Q_EMIT progressed();
}

void Surveyor::compareWith(const QString& path) {
    bench_.compute([path] { return model::openSurvey(path); },
                   [this](const model::Result<Survey>& other) {
                       if (!other) {
                           Q_EMIT bench_.complained(model::reason(other.failure()));
                           return;
                       }
                       earlier_ = std::make_shared<const Survey>(*other);
                       isEarlierChosen_ = true;
                       Q_EMIT changed();
                   });
}

void Surveyor::saveSnapshot(const QString& path, bool masks) {
    save(path,
         [path, masks, survey = survey_] { return model::saveSurvey(masks ? model::masked(*survey) : *survey, path); });
}

void Surveyor::saveReport(const QString& path, bool masks) {
    const Survey shown = masks ? model::masked(*survey_) : *survey_;
    save(path, [path, contents = report::drawn(report::contentsOf(shown, earlier_.get(), bench_.isProduction()))] {
        return report::save(contents, path);
    });
}

void Surveyor::save(const QString& path, std::function<model::Result<>()> write) {
    bench_.compute(std::move(write), [this, path](const model::Result<>& result) {
        result ? Q_EMIT saved(path) : Q_EMIT bench_.complained(model::reason(result.failure()));
    });
}

} // namespace ui
