// Holds the window's measurement of traffic, and takes new ones.
#pragma once

#include "jobs/traffic/traffic.h"
#include "model/retag/tag_suggestion.h"
#include "state/source/services.h"

namespace state {

class TrafficController : public QObject {
    Q_OBJECT

public:
    /// What may be used. Any but the first needs the user's consent for each run, except in a lab.
    enum class Method { Counters, CheapestThatNamesKeys, Monitor };

    struct Form {
        int method = 0;
        int seconds = static_cast<int>(jobs::TrafficOptions::defaultSeconds);
    };

    explicit TrafficController(Services services);

    Form form;

    /// Null until there is one.
    const model::TrafficPtr& traffic() const { return traffic_; }
    const std::vector<model::TagSuggestion>& suggestions() const { return suggestions_; }
    /// From 0 to 1, while it listens.
    std::optional<double> progress() const { return progress_; }
    bool needsConsent() const;

    /// Measures as the form says. If `needsConsent`, the caller must have asked the user.
    void start();
    void cancel() { stop_.request_stop(); }
    void openSavedOutput(const QString& path);

Q_SIGNALS:
    void changed();
    void progressed();
    /// A finding's button asks for the keys to be named.
    void listeningRequested();

private:
    void setTrafficOrReport(const model::Result<model::Traffic>& traffic);
    void setTraffic(model::TrafficPtr traffic);

    Services services_;
    model::TrafficPtr traffic_;
    std::vector<model::TagSuggestion> suggestions_;
    std::optional<double> progress_;
    std::stop_source stop_;
    /// Counts the sources, so that a file that was still being read when one closed is dropped.
    int sourceNumber_ = 0;
};

} // namespace state
