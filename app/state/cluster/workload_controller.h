// Keeps at most one workload running. A new one starts only after the last has stopped writing.
#pragma once

#include "lab/clients/workload.h"
#include "state/source/services.h"

namespace state {

class WorkloadController : public QObject {
    Q_OBJECT

public:
    /// What the user has filled in under "Workload…".
    struct Form {
        int preset = 0;
        lab::Workload workload = lab::workloadPresets().front().workload;
    };

    explicit WorkloadController(Services services);

    Form form;

    /// `title` is untranslated, in the context of `Tr`. Does nothing unless a lab is open.
    void start(const char* title, const lab::Workload& workload);
    void stop();

    /// Empty when none runs.
    QString title() const { return running_ ? Tr::tr(running_->title) : QString(); }
    /// The progress of the workload that runs or last ran, in words.
    QString summary() const;
    const lab::WorkloadProgress& progress() const { return progress_; }

Q_SIGNALS:
    void changed();
    void started(const QString& title);

private:
    struct Request {
        const char* title;
        lab::Workload workload;
    };

    void startNext();
    void run(const lab::Workload& workload);

    Services services_;
    std::optional<Request> running_;
    std::optional<Request> next_;
    int count_ = 0;
    lab::WorkloadProgress progress_;
    std::stop_source stop_;
};

} // namespace state
