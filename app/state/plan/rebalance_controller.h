// Holds the choices of the Rebalance view, and keeps its plan in step with the cluster: when the members or the slots
// change, it takes a new sample and plans again.
#pragma once

#include "model/planner/rebalance.h"
#include "state/keys/survey_controller.h"
#include "state/keys/traffic_controller.h"

namespace state {

class RebalanceController : public QObject {
    Q_OBJECT

public:
    RebalanceController(Services services, SurveyController& surveys, const TrafficController& traffic);

    /// Null until there is a survey, and when the planner refuses. After a change, it is the former plan for a moment.
    const model::RebalancePtr& plan() const { return plan_; }
    /// Why the planner has refused, or empty.
    const QString& refusal() const { return refusal_; }
    /// What the plan is made from. It may be null.
    const model::SurveyPtr& survey() const { return survey_; }
    /// The user's choices, with the primaries that they add or drain, and a basis that the survey has figures for.
    model::Goal goal() const;
    /// How many primaries have slots after the moves.
    int primaries() const;

    /// The cluster has changed since its survey, or a new survey has been asked for and has not come yet.
    bool isSurveyStale() const;
    /// The plan is for the cluster as it is now, and for the latest choices.
    bool isCurrent() const { return plan_ && plannedRequest_ == lastRequest_ && !isSurveyStale(); }
    /// Whether the survey is from a file whose addresses are real.
    bool canConnectToApply() const;

    /// More primaries are added empty. With fewer, the emptiest are drained.
    void planFor(int primaries);
    void setBasis(model::Basis basis);
    void setTolerance(double tolerance);
    /// A weight of zero drains the primary, which changes their number.
    void setWeight(const model::NodeId& primary, double weight);

    /// Marks the present survey of a running cluster as stale. A new sample is taken once the view is visible.
    void refresh();
    void savePlan(const QString& path);
    /// While the view is hidden, no plan is made and no sample is taken.
    void setActive(bool active);

Q_SIGNALS:
    /// The plan or a choice has changed.
    void changed();
    /// Only whether the plan is current has changed.
    void stalenessChanged();
    void saved(const QString& path);

private:
    void forgetSource();
    void takeSurvey();
    void carryChoicesOver(const model::Snapshot& former, const model::Snapshot& fresh);
    void followCluster();
    void replan();

    Services services_;
    SurveyController& surveys_;
    const TrafficController& traffic_;
    model::Goal goal_;
    /// None keeps as many as there are.
    std::optional<int> primaries_;
    model::SurveyPtr survey_;
    /// The cluster that the choices were made for. It outlives the source, so that choices made on a file still hold
    /// once the user connects to its cluster.
    model::SnapshotPtr clusterOfChoices_;
    model::RebalancePtr plan_;
    QString refusal_;
    bool isActive_ = false;
    bool hasClusterChanged_ = false;
    /// Identifies the survey that `refresh` has marked as stale.
    std::optional<QDateTime> staleSurveyTakenAt_;
    /// A sample that fails is not tried again until the cluster changes.
    model::SnapshotPtr clusterAtLastSample_;
    int lastRequest_ = 0;
    int plannedRequest_ = 0;
    LatestComputation computation_;
};

} // namespace state
