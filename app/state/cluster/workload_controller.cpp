#include "state/cluster/workload_controller.h"

#include "model/base/progress_throttle.h"

namespace state {

WorkloadController::WorkloadController(Services services) : services_(services) {
    connect(&services.source, &SourceController::opening, this, [this] {
        running_.reset();
        next_.reset();
        count_ = 0;
        Q_EMIT changed();
    });
    connect(&services.source, &SourceController::opened, this, [this] {
        if (services_.source.lab() && !services_.source.lab()->wasReopened() &&
            services_.source.options().hasStarterData) {
            start(QT_TRANSLATE_NOOP("Tr", "Starter data"), lab::starterData());
        }
    });
}

void WorkloadController::start(const char* title, const lab::Workload& workload) {
    if (!services_.source.lab()) {
        return;
    }
    stop();
    next_ = {title, workload};
    if (!running_) {
        startNext();
    }
}

void WorkloadController::stop() {
    next_.reset();
    stop_.request_stop();
}

void WorkloadController::startNext() {
    running_ = std::exchange(next_, std::nullopt);
    if (running_) {
        count_ = running_->workload.count;
        progress_ = {};
        Q_EMIT started(tr("Workload: %1 (its first commands)").arg(title()));
        run(running_->workload);
    }
    Q_EMIT changed();
}

void WorkloadController::run(const lab::Workload& workload) {
    const auto work = [this, workload](const JobContext& job) {
        lab::WorkloadProgress latest;
        model::ProgressThrottle throttle(progressInterval);
        const auto postLatest = [&] {
            job.post([this, latest] {
                progress_ = latest;
                Q_EMIT changed();
            });
        };
        const auto onProgress = [&](const lab::WorkloadProgress& progress) {
            latest = progress;
            if (throttle.tryReport()) {
                postLatest();
            }
        };
        auto result = lab::runWorkload(job.lab(), workload, job.stop, onProgress, job.observer);
        postLatest();
        return result;
    };
    stop_ = services_.jobs.run(this, work, [this](const model::Result<>& result) {
        services_.errors.check(result);
        startNext();
    });
}

QString WorkloadController::summary() const {
    if (count_ == 0) {
        return {};
    }
    const auto written = static_cast<std::uint64_t>(progress_.written);
    QString text = tr("%1 of %2 written · redirects followed: %3 · failed: %4")
                       .arg(model::formatCount(written), model::formatCount(static_cast<std::uint64_t>(count_)),
                            model::formatCount(progress_.redirects), model::formatCount(progress_.failures));
    return progress_.failures == 0 ? text : tr("%1 · last error: “%2”").arg(text, progress_.lastFailure);
}

} // namespace state
