// The chosen experiment: its commands as the user has edited them, and what came of running them. The last choice is
// the incident, which renames a share of a shop's orders to carry one hash tag.
#pragma once

#include "lab/clients/experiment.h"
#include "lab/clients/split_write.h"
#include "state/cluster/workload_controller.h"

namespace state {

class ExperimentController : public QObject {
    Q_OBJECT

public:
    /// Nothing until the commands as they now stand have been run.
    using Outcome = std::variant<std::monostate, wire::Failure, lab::Outcome, lab::SplitWrite>;

    ExperimentController(Services services, WorkloadController& workloads);

    /// An index into lab::experiments(), or one past them for the incident.
    int choice() const { return choice_; }
    bool isIncident() const { return choice_ == std::ssize(lab::experiments()); }
    /// Choosing an experiment again brings its own commands back.
    void choose(int choice);

    /// The last one chosen that is not the incident.
    const lab::Experiment& experiment() const { return *experiment_; }
    const QString& script() const { return script_; }
    void setScript(const QString& script);
    /// The keys of the last script that could be read.
    const std::vector<std::string>& keys() const { return keys_; }
    /// Whether one command of that script has keys in several slots.
    bool crossesSlots() const { return crossesSlots_; }
    const Outcome& outcome() const { return outcome_; }
    bool isRunning() const { return isRunning_; }
    /// The two ways round a CROSSSLOT error. The script must be one that has run.
    QString scriptWithSharedTag();
    QString scriptSplitBySlot() const;
    /// What the tag that is on offer, or that was just added, does to the spread of the keys. It may be empty.
    QString tagAdvice() const;

    const lab::Workload& incident() const { return incident_; }
    /// A new share runs the incident, once the slider has come to rest.
    void setIncident(const lab::Workload& incident);

    void run();

Q_SIGNALS:
    void changed();
    void ran(const QString& title, const model::Exchanges& exchanges);

private:
    void runScript();
    void runIncident();
    void resetOutcome();

    Services services_;
    WorkloadController& workloads_;
    int choice_ = 0;
    const lab::Experiment* experiment_ = nullptr;
    QString script_;
    std::vector<std::string> keys_;
    bool crossesSlots_ = false;
    /// The last script that was given a shared tag, and that tag.
    std::optional<std::pair<QString, lab::SharedTag>> tagged_;
    Outcome outcome_;
    bool isRunning_ = false;
    lab::Workload incident_ = lab::incident(80);
    QTimer incidentDelay_;
};

} // namespace state
