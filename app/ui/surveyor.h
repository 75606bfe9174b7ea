// Holds the window's survey, and the earlier one that it is compared with. It runs new ones, and saves them.
#pragma once

#include "jobs/survey/survey.h"
#include "model/findings/findings.h"
#include "ui/workbench.h"

namespace ui {

class Surveyor : public QObject {
    Q_OBJECT

public:
    explicit Surveyor(Workbench& bench);

    /// Either may be null.
    const model::SurveyPtr& survey() const { return survey_; }
    const model::SurveyPtr& earlier() const { return earlier_; }
    /// The earlier one if the user chose it, and otherwise null.
    model::SurveyPtr baseline() const { return isEarlierChosen_ ? earlier_ : nullptr; }
    /// From 0 to 1, while one runs.
    std::optional<double> progress() const { return progress_; }
    model::Findings findings() const;

    void start(model::Survey::Depth depth, int keysPerSecond);
    void cancel() { stop_.request_stop(); }

    void compareWith(const QString& path);
    void saveSnapshot(const QString& path, bool masks);
    void saveReport(const QString& path, bool masks);

Q_SIGNALS:
    void changed();
    void progressed();
    void saved(const QString& path);

private:
    void take(model::SurveyPtr survey);
    void save(const QString& path, std::function<model::Result<>()> write);

    Workbench& bench_;
    model::SurveyPtr survey_;
    model::SurveyPtr earlier_;
    bool isEarlierChosen_ = false;
    std::optional<double> progress_;
    std::stop_source stop_;
};

} // namespace ui
