#include "model/findings/findings.h"

#include "model/findings/checks.h"

#include <algorithm>

namespace model {

Findings topologyFindings(const Evidence& evidence) {
    Findings findings;
    checks::findFailingNodes(evidence, findings);
    checks::findNetworkFaults(evidence, findings);
    checks::findUncoveredSlots(evidence, findings);
    checks::findOpenSlots(evidence, findings);
    checks::findTooFewPrimaries(evidence, findings);
    // A lab is on one host, has the replicas that the user asked for, and is being changed all the time.
    if (evidence.isProduction) {
        checks::findNodesWithoutAddress(evidence, findings);
        checks::findDisagreement(evidence, findings);
        checks::findUnprotectedPrimaries(evidence, findings);
        checks::findStaleReplicas(evidence, findings);
    }
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    return findings;
}

Findings dataFindings(const Evidence& evidence) {
    Findings findings;
    checks::findHotSlots(evidence, findings);
    checks::findImbalance(evidence, findings);
    if (evidence.survey) {
        checks::findUnexplainedMemory(*evidence.survey, findings);
        checks::findFaultyTags(*evidence.survey, findings);
    }
    return findings;
}

Findings findingsIn(const Evidence& evidence) {
    Findings findings = dataFindings(evidence);
    if (!evidence.survey || !evidence.survey->isTopologyAssumed) {
        const Findings others = topologyFindings(evidence);
        findings.insert(findings.begin(), others.begin(), others.end());
    }
    // Within one severity, the cause of a skew comes before the lasting weaknesses of the replicas.
    std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
        return std::pair(finding.severity, finding.code == "no-replica" || finding.code == "replica-on-primary-host");
    });
    return findings;
}

Findings findingsIn(const Survey& survey, bool isProduction) {
    return findingsIn({*survey.cluster, survey.culprits(), false, isProduction, &survey});
}

} // namespace model
