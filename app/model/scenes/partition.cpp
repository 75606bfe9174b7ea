#include "model/scenes/partition.h"

namespace model {

std::vector<Side> sidesOf(const Snapshot& snapshot) {
    std::vector<const Node*> left;
    std::ranges::transform(snapshot.nodes, std::back_inserter(left), [](const Node& node) { return &node; });
    std::vector<Side> sides;
    while (!left.empty()) {
        std::vector<const Node*>& nodes = sides.emplace_back(Side{{left.front()}}).nodes;
        left.erase(left.begin());
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            const auto reached = std::ranges::stable_partition(
                left, [&](const Node* node) { return !nodes[index]->hasTwoWayLinkTo(*node); });
            nodes.insert(nodes.end(), reached.begin(), reached.end());
            left.erase(reached.begin(), reached.end());
        }
        std::ranges::sort(nodes);
    }
    const std::size_t voters = snapshot.voters().size();
    for (Side& side : sides) {
        side.voters = static_cast<std::size_t>(std::ranges::count_if(
            side.nodes, [](const Node* node) { return node->isPrimary() && !node->slots.empty(); }));
        side.hasMajority = side.voters * 2 > voters;
    }
    std::ranges::stable_sort(sides, {}, &Side::voters);
    return sides;
}

} // namespace model
