#include "state/cluster/experiment_controller.h"

namespace state {
namespace {

QString scriptOf(const model::Commands& commands) {
    QStringList lines;
    std::ranges::transform(commands, std::back_inserter(lines), model::toLine);
    return lines.join(u'\n');
}

} // namespace

ExperimentController::ExperimentController(Services services, WorkloadController& workloads)
    : services_(services), workloads_(workloads) {
    // Each new share starts the renaming over, so a slider in motion is not followed step by step.
    incidentDelay_.setSingleShot(true);
    incidentDelay_.setInterval(250);
    incidentDelay_.callOnTimeout(this, &ExperimentController::runIncident);
    connect(&services.source, &SourceController::opening, this, [this] {
        incidentDelay_.stop();
        isRunning_ = false;
        Q_EMIT changed();
    });
    connect(&services.source, &SourceController::opened, this, &ExperimentController::resetOutcome);
    choose(0);
}

void ExperimentController::choose(int choice) {
    choice_ = choice;
    if (isIncident()) {
        Q_EMIT changed();
        return;
    }
    experiment_ = &lab::experiments()[static_cast<std::size_t>(choice)];
    script_ = QString::fromUtf8(experiment_->script);
    resetOutcome();
}

void ExperimentController::setScript(const QString& script) {
    if (std::exchange(script_, script) != script) {
        resetOutcome();
    }
}

void ExperimentController::resetOutcome() {
    if (const auto commands = model::parseCommands(script_)) {
        keys_ = lab::keysIn(*commands, services_.source.commandTable());
        crossesSlots_ = lab::crossesSlots(*commands, services_.source.commandTable());
    }
    outcome_ = {};
    Q_EMIT changed();
}

QString ExperimentController::scriptWithSharedTag() {
    tagged_ = {scriptOf(lab::withSharedTag(*model::parseCommands(script_), services_.source.commandTable())),
               lab::sharedTagFor(keys_)};
    return tagged_->first;
}

QString ExperimentController::tagAdvice() const {
    if (tagged_ && tagged_->first == script_) {
        return lab::describe(tagged_->second);
    }
    const auto* outcome = std::get_if<lab::Outcome>(&outcome_);
    const auto* write = std::get_if<lab::SplitWrite>(&outcome_);
    const bool isOnOffer = (outcome && outcome->tagWouldHelp) || (write && write->halfWritten);
    return isOnOffer ? lab::describe(lab::sharedTagFor(keys_)) : QString();
}

QString ExperimentController::scriptSplitBySlot() const {
    return scriptOf(lab::splitBySlot(*model::parseCommands(script_)));
}

void ExperimentController::setIncident(const lab::Workload& incident) {
    if (std::exchange(incident_, incident).taggedPercent != incident.taggedPercent) {
        incidentDelay_.start();
    }
    Q_EMIT changed();
}

void ExperimentController::run() {
    if (isIncident()) {
        runIncident();
    } else if (!isRunning_ && services_.source.lab()) {
        runScript();
        Q_EMIT changed();
    }
}

void ExperimentController::runIncident() {
    if (lab::validate(incident_)) {
        workloads_.start(QT_TRANSLATE_NOOP("Tr", "The incident"), incident_);
    }
}

void ExperimentController::runScript() {
    const auto commands = model::parseCommands(script_);
    if (!commands) {
        outcome_ = commands.failure();
        return;
    }
    const auto finish = [this, script = script_, title = experiment_->title](const auto& result) {
        isRunning_ = false;
        if (result) {
            Q_EMIT ran(Tr::tr(title), result->exchanges);
        }
        // The outcome belongs to the commands that were sent, not to whatever has been typed since.
        if (script == script_) {
            outcome_ = result ? Outcome(*result) : Outcome(result.failure());
        }
        Q_EMIT changed();
    };
    isRunning_ = true;
    if (experiment_->method == lab::Experiment::Method::SplitWithNodeDown) {
        const auto work = [commands](const JobContext& job) { return lab::runSplitWrite(job.lab(), *commands); };
        services_.jobs.run(this, work, finish);
    } else {
        const auto send = experiment_->method == lab::Experiment::Method::CountingBusTraffic
                              ? lab::runCountingBusTraffic
                              : lab::runScript;
        const auto work = [send, commands, table = services_.source.commandTable()](const JobContext& job) {
            return send(job.lab(), *commands, table);
        };
        services_.jobs.run(this, work, finish);
    }
}

} // namespace state
