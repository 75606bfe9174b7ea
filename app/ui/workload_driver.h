// Keeps at most one workload running. A new one starts only after the last has stopped writing.
#pragma once

#include "lab/workload.h"
#include "ui/workbench.h"

namespace ui {

class WorkloadDriver : public QObject {
    Q_OBJECT

public:
    explicit WorkloadDriver(Workbench& bench, QObject* parent = nullptr);

    void start(const QString& title, const lab::Workload& workload);
    void stop();

    /// Empty when none runs.
    QString title() const { return running_ ? running_->title : QString(); }
    /// How the present or the last one is doing.
    QString summary() const;
    const lab::WorkloadProgress& progress() const { return progress_; }

Q_SIGNALS:
    void changed();
    void began(const QString& title);

private:
    struct Request {
        QString title;
        lab::Workload workload;
    };

    void startNext();

    Workbench& bench_;
    std::optional<Request> running_;
    std::optional<Request> next_;
    int count_ = 0;
    lab::WorkloadProgress progress_;
    std::stop_source stop_;
};

} // namespace ui
