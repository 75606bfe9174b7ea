// Findings on which nodes the cluster has, and on whether they agree about that.
#include "model/findings/checks/checks.h"
#include "model/topology/agreement.h"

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
    const NodeList ghosts = nodesWhere(evidence.snapshot, isStaleEntry);
    QStringList labels;
    for (const Node* node : ghosts) {
        labels << u"%1 (%2…)"_s.arg(node->name, QString::fromStdString(node->id.text()).left(8));
    }
    addAbout(ghosts, {"node-without-address", Warning, facts::NodesWithoutAddress{labels}, Remedy::ForgetNodes},
             findings);
}

void findDisagreement(const Evidence& evidence, Findings& findings) {
    const Snapshot& snapshot = evidence.snapshot;
    // Two nodes that have lost each other's address never look for it again, even while both talk to all the others.
    const auto lacksAddress = [&](const wire::NodeLine& line) {
        const Node* peer = line.flags.has(wire::NodeFlag::NoAddress) ? snapshot.find(line.id) : nullptr;
        return peer && peer->answers();
    };
    const NodeList outOfTouch = nodesWhere(snapshot, [&](const Node& node) {
        return ownViewOf(node) && !node.report.isFromSavedView &&
               std::ranges::any_of(ownViewOf(node)->nodes, lacksAddress);
    });
    const NodeList nodes = nodesWhere(snapshot, [&](const Node& node) {
        return (node.answers() && !node.agrees && !snapshot.isResharding()) ||
               std::ranges::count(outOfTouch, &node) > 0;
    });
    if (!nodes.empty() || snapshot.remarks.viewsDiffer) {
        findings.push_back({"views-disagree", Warning,
                            facts::ViewsDisagree{namesOf(nodes), wire::toRanges(disputedSlots(snapshot))},
                            outOfTouch.empty() ? Remedy::None : Remedy::MeetMovedNodes});
    }
}

void findBadAddresses(const Evidence& evidence, Findings& findings) {
    std::map<Endpoint, NodeList> byAddress;
    NodeList onLoopback;
    std::size_t addressed = 0;
    for (const Node& node : evidence.snapshot.nodes) {
        // A lab reaches its nodes whatever they announce.
        const wire::NodesText* view = evidence.isProduction ? nullptr : ownViewOf(node);
        const Endpoint address = view ? Endpoint{view->myself()->host, view->myself()->port} : node.endpoint;
        if (!address.isKnown()) {
            continue;
        }
        ++addressed;
        byAddress[address].push_back(&node);
        if (address.isLoopback()) {
            onLoopback.push_back(&node);
        }
    }
    for (const auto& [address, nodes] : byAddress) {
        if (nodes.size() > 1) {
            const bool hasGhost =
                std::ranges::any_of(nodes, [](const Node* node) { return node->slots.empty() && isGone(*node); });
            addAbout(nodes,
                     {"duplicate-address", Warning, facts::DuplicateAddress{address.text(), namesOf(nodes), hasGhost},
                      hasGhost ? Remedy::ForgetNodes : Remedy::None},
                     findings);
        }
    }
    if (onLoopback.size() < addressed) {
        const bool ownsSlots = std::ranges::any_of(onLoopback, [](const Node* node) { return !node->slots.empty(); });
        addAbout(onLoopback,
                 {"loopback-address", ownsSlots ? Error : Warning, facts::LoopbackAddress{namesOf(onLoopback)}},
                 findings);
    }
}

void findEmptyPrimaries(const Evidence& evidence, Findings& findings) {
    if (!evidence.reshaping && !evidence.snapshot.voters().empty()) {
        const NodeList empty = emptyPrimaries(evidence.snapshot);
        addAbout(empty, {"empty-primary", Info, facts::EmptyPrimaries{namesOf(empty)}, Remedy::Rebalance}, findings);
    }
}

} // namespace model::checks
