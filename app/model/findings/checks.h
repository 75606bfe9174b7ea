// The checks behind findings.h, by the file of their family. Each appends what it finds.
#pragma once

#include "model/findings/findings.h"

namespace model::checks {

/// A primary with less than this times the mean load is no cause for alarm.
inline constexpr double maxHarmlessImbalance = 1.2;

// node_findings.cpp
void findFailingNodes(const Evidence& evidence, Findings& findings);
void findNetworkFaults(const Evidence& evidence, Findings& findings);

// slot_findings.cpp
void findUncoveredSlots(const Evidence& evidence, Findings& findings);
void findOpenSlots(const Evidence& evidence, Findings& findings);

// membership_findings.cpp
void findTooFewPrimaries(const Evidence& evidence, Findings& findings);
void findNodesWithoutAddress(const Evidence& evidence, Findings& findings);
void findDisagreement(const Evidence& evidence, Findings& findings);

// replica_findings.cpp
void findUnprotectedPrimaries(const Evidence& evidence, Findings& findings);
void findStaleReplicas(const Evidence& evidence, Findings& findings);

// hot_slot_findings.cpp
void findHotSlots(const Evidence& evidence, Findings& findings);

// balance_findings.cpp
/// Call it after findHotSlots: a warning among `findings` counts as the cause of any uneven load.
void findImbalance(const Evidence& evidence, Findings& findings);

// key_findings.cpp
void findUnexplainedMemory(const Survey& survey, Findings& findings);
void findFaultyTags(const Survey& survey, Findings& findings);

inline facts::Load loadFact(std::uint64_t amount, Metric metric, const Evidence& evidence) {
    return {amount, metric, evidence.survey && evidence.survey->isEstimate(metric)};
}

template <typename Predicate>
QStringList namesOf(const Snapshot& snapshot, Predicate matches) {
    QStringList names;
    for (const Node& node : snapshot.nodes) {
        if (matches(node)) {
            names << node.name;
        }
    }
    return names;
}

} // namespace model::checks
