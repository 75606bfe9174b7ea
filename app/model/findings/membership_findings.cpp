// Findings on which nodes the cluster has, and on whether they agree about that.
#include "model/findings/checks.h"

namespace model::checks {

using enum Finding::Severity;

void findTooFewPrimaries(const Evidence& evidence, Findings& findings) {
    // A failover takes the votes of more than half of the primaries, and one of two is only half.
    constexpr std::size_t minVoters = 3;
    if (evidence.snapshot.voters().size() < minVoters && !evidence.reshaping) {
        findings.push_back({"too-few-primaries", Info, facts::TooFewPrimaries{}});
    }
}

void findNodesWithoutAddress(const Evidence& evidence, Findings& findings) {
    QStringList labels;
    for (const Node& node : evidence.snapshot.nodes) {
        if (!node.endpoint.isKnown()) {
            labels << u"%1 (%2…)"_s.arg(node.name, QString::fromStdString(node.id.text()).left(8));
        }
    }
    if (!labels.isEmpty()) {
        findings.push_back({"node-without-address", Warning, facts::NodesWithoutAddress{labels}});
    }
}

void findDisagreement(const Evidence& evidence, Findings& findings) {
    const QStringList names =
        namesOf(evidence.snapshot, [](const Node& node) { return node.answers() && !node.agrees; });
    if (!names.isEmpty()) {
        findings.push_back({"views-disagree", Warning, facts::ViewsDisagree{names}});
    }
}

} // namespace model::checks
