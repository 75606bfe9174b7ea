#include "state/keys/traffic_controller.h"

#include "files/saved_monitor.h"

namespace state {

TrafficController::TrafficController(Services services) : services_(services) {
    connect(&services.source, &SourceController::opening, this, [this] {
        ++sourceNumber_;
        progress_.reset();
        setTraffic(nullptr);
    });
    connect(&services.source, &SourceController::opened, this, [this] {
        const bool wantsMonitor = services_.source.lab() || services_.source.isStandalone();
        form.method = static_cast<int>(wantsMonitor ? Method::Monitor : Method::Counters);
        setTraffic(services_.source.fileTraffic());
    });
}

bool TrafficController::needsConsent() const {
    return static_cast<Method>(form.method) != Method::Counters && !services_.source.lab();
}

void TrafficController::start() {
    if (progress_ || !services_.source.cluster()) {
        return;
    }
    const auto method = static_cast<Method>(form.method);
    const jobs::TrafficOptions options{static_cast<double>(form.seconds), method != Method::Counters,
                                       method == Method::CheapestThatNamesKeys, services_.source.options().primaries};
    const auto work = [this, options, title = services_.source.title()](const JobContext& job) {
        jobs::TrafficOptions running = options;
        running.stop = job.stop;
        running.onProgress = [&](double share) {
            job.post([this, share] {
                progress_ = share;
                Q_EMIT progressed();
            });
        };
        return jobs::measureTraffic(job.cluster, title, running);
    };
    progress_ = 0;
    stop_ = services_.jobs.run(this, work, [this](const model::Result<model::Traffic>& traffic) {
        progress_.reset();
        if (stop_.stop_requested()) {
            Q_EMIT progressed();
        } else {
            setTrafficOrReport(traffic);
        }
    });
    Q_EMIT progressed();
}

void TrafficController::openSavedOutput(const QString& path) {
    compute(
        this,
        [path, primaries = services_.source.options().primaries] {
            return files::readSavedMonitor({path}, {primaries});
        },
        [this, number = sourceNumber_](const model::Result<model::Traffic>& traffic) {
            if (number == sourceNumber_) {
                setTrafficOrReport(traffic);
            }
        });
}

void TrafficController::setTrafficOrReport(const model::Result<model::Traffic>& traffic) {
    if (services_.errors.check(traffic)) {
        setTraffic(std::make_shared<const model::Traffic>(*traffic));
    } else {
        Q_EMIT progressed();
    }
}

void TrafficController::setTraffic(model::TrafficPtr traffic) {
    traffic_ = std::move(traffic);
    suggestions_.clear();
    Q_EMIT changed();
    Q_EMIT progressed();
    if (!traffic_ || traffic_->groups.empty()) {
        return;
    }
    compute(
        this, [traffic = traffic_] { return model::suggestTags(*traffic); },
        [this, traffic = traffic_](std::vector<model::TagSuggestion> found) {
            if (traffic == traffic_) {
                suggestions_ = std::move(found);
                Q_EMIT changed();
            }
        });
}

} // namespace state
