#include "ui/workload_driver.h"

namespace ui {

WorkloadDriver::WorkloadDriver(Workbench& bench, QObject* parent) : QObject(parent), bench_(bench) {
    connect(&bench, &Workbench::opening, this, [this] {
        running_.reset();
        next_.reset();
        count_ = 0;
        Q_EMIT changed();
    });
    connect(&bench, &Workbench::opened, this, [this] {
        if (bench_.lab() && !bench_.lab()->wasReopened() && bench_.options().hasStarterData && !bench_.isRepeating()) {
            start(tr("Starter data"), lab::starterData());
        }
    });
}

void WorkloadDriver::start(const QString& title, const lab::Workload& workload) {
    stop();
    next_ = {title, workload};
    if (!running_) {
        startNext();
    }
}

void WorkloadDriver::stop() {
    next_.reset();
    stop_.request_stop();
}

void WorkloadDriver::startNext() {
    running_ = std::exchange(next_, std::nullopt);
    if (running_ && bench_.lab()) {
        count_ = running_->workload.count;
        progress_ = {};
        Q_EMIT began(tr("Workload: %1 (its first commands)").arg(running_->title));
        stop_ = bench_.run(
            [this, workload = running_->workload](const Task& task) {
                lab::WorkloadProgress latest;
                model::Time reportedAt{};
                const auto report = [&] {
                    reportedAt = model::Clock::now();
                    task.post([this, latest] {
                        progress_ = latest;
                        Q_EMIT changed();
                    });
                };
                const auto onProgress = [&](const lab::WorkloadProgress& progress) {
                    latest = progress;
                    if (model::Clock::now() - reportedAt > std::chrono::milliseconds(200)) {
                        report();
                    }
                };
                auto result = lab::runWorkload(task.lab(), workload, task.stop, onProgress, task.observer);
                report();
                return result;
            },
            [this](const model::Result<>& result) {
                if (!result) {
                    Q_EMIT bench_.complained(model::reason(result.failure()));
                }
                startNext();
            });
    }
    Q_EMIT changed();
}

QString WorkloadDriver::summary() const {
    if (count_ == 0) {
        return {};
    }
    const auto written = static_cast<std::uint64_t>(progress_.written);
    QString text = tr("%1 of %2 written · redirects followed: %3 · failed: %4")
                       .arg(model::formatCount(written), model::formatCount(static_cast<std::uint64_t>(count_)),
                            model::formatCount(progress_.redirects), model::formatCount(progress_.failures));
    return progress_.failures == 0 ? text : tr("%1, last with “%2”").arg(text, progress_.lastFailure);
}

} // namespace ui
