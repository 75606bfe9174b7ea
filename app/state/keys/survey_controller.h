// Holds the window's survey, and the earlier one that it is compared with. It runs new ones, and saves them.
#pragma once

#include "jobs/survey/survey.h"
#include "model/findings/findings.h"
#include "state/source/services.h"

namespace state {

class SurveyController : public QObject {
    Q_OBJECT

public:
    /// What the user has chosen for the next survey.
    struct Form {
        model::Survey::Depth depth = model::Survey::Depth::Sample;
        int keysPerSecond = jobs::SurveyOptions::defaultRate;
    };

    explicit SurveyController(Services services);

    Form form;

    /// Either may be null. The first has the rates of the traffic, if that has been measured.
    const model::SurveyPtr& survey() const { return survey_; }
    const model::SurveyPtr& earlier() const { return earlier_; }
    /// The earlier one if the user chose it, and otherwise null.
    model::SurveyPtr baseline() const { return isEarlierChosen_ ? earlier_ : nullptr; }
    /// From 0 to 1, while one runs.
    std::optional<double> progress() const { return progress_; }
    /// With only the remedies that the Keys page can carry out on this source.
    model::Findings findings() const;
    /// If the survey of a production cluster has no findings, a text on what was not checked. Otherwise empty.
    QString unchecked() const;

    /// Starts a survey at the form's rate, and stores the depth in the form.
    void start(model::Survey::Depth depth);
    /// A sample at the default rate, whatever the form says.
    void startSample() { run({}); }
    /// Takes a new sample, but scans all keys of this node and of the nodes that the present survey has scanned.
    void scanNode(const model::NodeId& node);
    void cancel() { stop_.request_stop(); }

    void setTraffic(const model::TrafficPtr& traffic);
    void compareWith(const QString& path);
    void saveSnapshot(const QString& path, bool masks);
    /// Calls `write` in the background, and reports how it went.
    void save(const QString& path, std::function<model::Result<>()> write);

Q_SIGNALS:
    void changed();
    void progressed();
    void saved(const QString& path);

private:
    void run(Form options, const QStringList& scannedNodes = {});
    void setSurvey(model::SurveyPtr survey);

    Services services_;
    model::SurveyPtr survey_;
    model::SurveyPtr earlier_;
    model::TrafficPtr traffic_;
    bool isEarlierChosen_ = false;
    std::optional<double> progress_;
    std::stop_source stop_;
};

} // namespace state
