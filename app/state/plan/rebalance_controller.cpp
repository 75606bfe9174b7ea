#include "state/plan/rebalance_controller.h"

#include "jobs/migration/plan_file.h"
#include "model/planner/primary_count.h"

namespace state {
namespace {

bool haveSameMembersAndSlots(const model::Snapshot& one, const model::Snapshot& other) {
    return std::ranges::equal(one.nodes, other.nodes, [](const model::Node& left, const model::Node& right) {
        return left.id == right.id && left.primary == right.primary && left.slots == right.slots;
    });
}

int countKept(const model::Goal& goal, const model::Snapshot& cluster) {
    return static_cast<int>(model::primariesKept(goal, cluster).size());
}

} // namespace

RebalanceController::RebalanceController(Services services, SurveyController& surveys, const TrafficController& traffic)
    : services_(services), surveys_(surveys), traffic_(traffic) {
    connect(&services.source, &SourceController::opening, this, &RebalanceController::forgetSource);
    connect(&services.source, &SourceController::clusterUpdated, this, &RebalanceController::followCluster);
    connect(&surveys, &SurveyController::changed, this, &RebalanceController::takeSurvey);
}

model::Goal RebalanceController::goal() const {
    if (!survey_) {
        return goal_;
    }
    model::Goal goal = model::goalFor(goal_, *survey_->cluster, static_cast<std::size_t>(primaries()));
    for (const model::Basis basis : {goal_.by, {model::Metric::Bytes}, {model::Metric::Keys}, {}}) {
        if (model::canBalanceBy(basis, *survey_->cluster)) {
            goal.by = basis;
            break;
        }
    }
    return goal;
}

int RebalanceController::primaries() const {
    return primaries_.value_or(survey_ ? countKept(goal_, *survey_->cluster) : 0);
}

bool RebalanceController::isSurveyStale() const {
    return survey_ && (hasClusterChanged_ || staleSurveyTakenAt_ == survey_->takenAt);
}

bool RebalanceController::canConnectToApply() const {
    const model::SurveyPtr& survey = services_.source.fileSurvey();
    return survey && !survey->isTopologyAssumed;
}

void RebalanceController::planFor(int primaries) {
    primaries_ = std::max(primaries, 1);
    replan();
}

void RebalanceController::setBasis(model::Basis basis) {
    goal_.by = basis;
    replan();
}

void RebalanceController::setTolerance(double tolerance) {
    goal_.tolerance = tolerance;
    replan();
}

void RebalanceController::setWeight(const model::NodeId& primary, double weight) {
    const int count = primaries();
    const model::Goal effective = goal();
    if (const bool wasKept = effective.weightOf(primary) > 0; wasKept != (weight > 0)) {
        // The others that are drained stay so, whichever is now the emptiest.
        goal_.weights = effective.weights;
        primaries_ = count + (wasKept ? -1 : 1);
    }
    goal_.weights[primary] = weight;
    replan();
}

void RebalanceController::refresh() {
    if (survey_ && services_.source.cluster()) {
        staleSurveyTakenAt_ = survey_->takenAt;
    }
    clusterAtLastSample_.reset();
    followCluster();
    Q_EMIT stalenessChanged();
}

void RebalanceController::savePlan(const QString& path) {
    if (!plan_) {
        return;
    }
    const jobs::PlanFile file{services_.source.attachment() ? services_.source.target() : client::Target(),
                              model::withBaseline(plan_->proposal.before, plan_->proposal.moves)};
    computeOrReport(
        this, services_.errors, [path, file] { return jobs::savePlan(file, path); },
        [this, path] { Q_EMIT saved(path); });
}

void RebalanceController::setActive(bool active) {
    if (std::exchange(isActive_, active) || !active) {
        return;
    }
    if (services_.source.lab()) {
        // A lab changes all the time, and a survey of it costs nothing.
        refresh();
    }
    clusterAtLastSample_.reset();
    followCluster();
    if (plannedRequest_ != lastRequest_) {
        replan();
    }
}

void RebalanceController::forgetSource() {
    survey_.reset();
    plan_.reset();
    refusal_.clear();
    staleSurveyTakenAt_.reset();
    clusterAtLastSample_.reset();
    replan();
}

void RebalanceController::takeSurvey() {
    if (surveys_.survey() == survey_) {
        return;
    }
    survey_ = surveys_.survey();
    if (survey_) {
        if (const model::SnapshotPtr former = std::exchange(clusterOfChoices_, survey_->cluster)) {
            carryChoicesOver(*former, *survey_->cluster);
        }
    }
    followCluster();
    replan();
}

void RebalanceController::carryChoicesOver(const model::Snapshot& former, const model::Snapshot& fresh) {
    if (std::ranges::none_of(fresh.nodes, [&former](const model::Node& node) { return former.find(node.id); })) {
        goal_ = {};
        primaries_.reset();
        return;
    }
    for (const model::Node* node : fresh.primaries()) {
        // It takes the weight of the planned primary that it stands for, or of the one that it has replaced.
        const model::Node* before = former.find(node->id);
        const model::NodeId predecessor =
            before ? before->primary.value_or(node->id) : model::plannedNode(node->family, 1).id;
        if (auto weight = goal_.weights.extract(predecessor)) {
            goal_.weights[node->id] = weight.mapped();
        }
    }
    // A primary that has joined is meant to be used, and one that has left is not meant to be replaced.
    const auto change = std::ssize(fresh.primaries()) - std::ssize(former.primaries());
    const int kept = countKept(goal_, fresh);
    if ((change > 0 && primaries_ < kept) || (change < 0 && primaries_ > kept)) {
        primaries_.reset();
    }
}

void RebalanceController::followCluster() {
    jobs::Cluster* cluster = services_.source.cluster();
    const model::SnapshotPtr now = cluster ? cluster->watch().latest() : nullptr;
    // The survey of a standalone server is of a made-up cluster.
    const bool hasChanged =
        now && survey_ && !survey_->isTopologyAssumed && !haveSameMembersAndSlots(*survey_->cluster, *now);
    if (std::exchange(hasClusterChanged_, hasChanged) != hasChanged) {
        Q_EMIT stalenessChanged();
    }
    if (!isActive_ || !now || surveys_.progress() || (survey_ && !isSurveyStale())) {
        return;
    }
    // While slots are moving, each sample would be out of date before it ended.
    if (clusterAtLastSample_ && (now->isResharding() || haveSameMembersAndSlots(*clusterAtLastSample_, *now))) {
        return;
    }
    clusterAtLastSample_ = now;
    surveys_.startSample();
}

void RebalanceController::replan() {
    const int request = ++lastRequest_;
    if (isActive_ && survey_) {
        computation_.request(
            [survey = survey_, traffic = traffic_.traffic(), wanted = goal()]() -> model::Result<model::RebalancePtr> {
                return std::make_shared<const model::Rebalance>(
                    TRY(model::planRebalance(survey, traffic.get(), wanted)));
            },
            [this, request, survey = survey_](const model::Result<model::RebalancePtr>& plan) {
                if (survey == survey_) {
                    plan_ = plan ? *plan : nullptr;
                    refusal_ = plan ? QString() : model::reason(plan.failure());
                    plannedRequest_ = request;
                    Q_EMIT changed();
                }
            });
    }
    Q_EMIT changed();
}

} // namespace state
