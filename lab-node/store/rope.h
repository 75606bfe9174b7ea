// A sequence of any length, stored as short chunks in the leaves of a B-tree whose nodes count the items below them.
// Reading, inserting or erasing by index takes logarithmic time, and the tree adds about a byte for each item.
#pragma once

#include "store/allocation.h"

#include <utility>

namespace store {

template <typename T>
concept RopeLeaf = requires(T leaf, const T other, std::size_t index) {
    other.size();
    other.memoryBytes();
    other.hasRoomFor(other);
    leaf.insert(index, other);
    leaf = leaf.splitOff(index);
};

template <RopeLeaf Leaf>
class Rope {
public:
    struct Found {
        const Leaf& leaf;
        std::size_t first; // the index in the rope of the leaf's first item
    };

    std::size_t size() const { return root_.size; }
    std::size_t memoryBytes() const { return root_.memoryBytes; }

    Found leafAt(std::size_t index) const {
        const Node* node = &root_;
        std::size_t within = index;
        while (!node->isLeaf()) {
            for (node = node->children.data(); within >= node->size; ++node) {
                within -= node->size;
            }
        }
        return {node->leaf, index - within};
    }

    /// The last leaf for which `isBefore` is true, or the first leaf if there is none. The leaves must be partitioned
    /// by `isBefore`, as for std::partition_point.
    Found lastLeafWhere(const auto& isBefore) const {
        const Node* node = &root_;
        std::size_t first = 0;
        while (!node->isLeaf()) {
            const auto after = std::partition_point(node->children.begin() + 1, node->children.end(),
                                                    [&](const Node& child) { return isBefore(child.firstLeaf()); });
            for (node = node->children.data(); node != &after[-1]; ++node) {
                first += node->size;
            }
        }
        return {node->leaf, first};
    }

    void insert(std::size_t index, Leaf piece) {
        if (Nodes siblings = root_.insert(index, piece); !siblings.empty()) {
            siblings.insert(siblings.begin(), std::move(root_));
            root_ = Node({}, std::move(siblings));
            root_.mergeChildren(0, root_.children.size());
        }
    }

    /// Calls `erase(leaf, first, end)` on each leaf's part of the range from `first` up to `end`, to remove items.
    void eraseRange(std::size_t first, std::size_t end, const auto& erase) {
        if (first < end) {
            root_.eraseRange(first, end, erase);
        }
        while (root_.children.size() == 1) {
            root_ = Node(std::move(root_.children.front()));
        }
    }

private:
    struct Node;
    using Nodes = std::vector<Node>;

    static constexpr std::size_t maxChildren = 32;

    /// It has either items or children, and only the root may have neither.
    struct Node {
        Node() = default;
        Node(Leaf items, Nodes nodes) : leaf(std::move(items)), children(std::move(nodes)) { recount(); }

        bool isLeaf() const { return children.empty(); }
        const Leaf& firstLeaf() const { return isLeaf() ? leaf : children.front().firstLeaf(); }
        auto childAt(std::size_t index) { return children.begin() + static_cast<std::ptrdiff_t>(index); }

        void recount() {
            size = leaf.size();
            memoryBytes = leaf.memoryBytes() + allocatedBytes(children);
            for (const Node& child : children) {
                size += child.size;
                memoryBytes += child.memoryBytes;
            }
        }

        /// Returns the items that no longer fit, as new siblings to place after this node.
        Nodes insert(std::size_t index, Leaf& piece) {
            Nodes siblings = isLeaf() ? insertHere(index, piece) : insertBelow(index, piece);
            recount();
            return siblings;
        }

        Nodes insertHere(std::size_t index, Leaf& piece) {
            Nodes siblings;
            if (size == 0) {
                leaf = std::move(piece);
            } else if (leaf.hasRoomFor(piece)) {
                leaf.insert(index, piece);
            } else if (index == 0) {
                siblings.emplace_back(std::exchange(leaf, std::move(piece)), Nodes());
            } else {
                // Split at the index and not in the middle. A series of pushes then leaves full leaves, and a huge item
                // gets its own leaf, where it is never moved.
                siblings.emplace_back(std::move(piece), Nodes());
                if (index < size) {
                    siblings.emplace_back(leaf.splitOff(index), Nodes());
                }
            }
            return siblings;
        }

        Nodes insertBelow(std::size_t index, Leaf& piece) {
            std::size_t at = 0;
            for (; index > children[at].size; ++at) {
                index -= children[at].size;
            }
            if (Nodes added = children[at].insert(index, piece); !added.empty()) {
                children.insert(childAt(at + 1), std::move_iterator(added.begin()), std::move_iterator(added.end()));
                mergeChildren(at, at + 1 + added.size());
            }
            Nodes siblings;
            if (children.size() > maxChildren) {
                const auto middle = childAt(children.size() / 2);
                siblings.emplace_back(Leaf(), Nodes(std::move_iterator(middle), std::move_iterator(children.end())));
                children.erase(middle, children.end());
                children.shrink_to_fit();
            }
            return siblings;
        }

        void eraseRange(std::size_t first, std::size_t end, const auto& erase) {
            if (isLeaf()) {
                erase(leaf, first, end);
                recount();
                return;
            }
            std::size_t from = 0;
            for (; first >= children[from].size; ++from) {
                first -= children[from].size;
                end -= children[from].size;
            }
            std::size_t to = from;
            for (; end > 0; ++to) {
                const std::size_t childEnd = std::min(end, children[to].size);
                children[to].eraseRange(std::exchange(first, 0), childEnd, erase);
                end -= childEnd;
            }
            mergeChildren(from, to);
        }

        /// Removes the empty children in that range, and merges each other child with a neighbour if the two fit in one
        /// node.
        void mergeChildren(std::size_t first, std::size_t end) {
            const auto kept =
                std::remove_if(childAt(first), childAt(end), [](const Node& child) { return child.size == 0; });
            const auto lastBoundary = static_cast<std::size_t>(kept - children.begin());
            children.erase(kept, childAt(end));
            for (std::size_t boundary = lastBoundary; boundary > 0 && boundary >= first; --boundary) {
                if (boundary < children.size() && children[boundary - 1].tryMerge(children[boundary])) {
                    children.erase(childAt(boundary));
                }
            }
            recount();
        }

        /// Moves the contents of `next` into this node if they fit, and returns whether they did.
        bool tryMerge(Node& next) {
            if (isLeaf() && leaf.hasRoomFor(next.leaf)) {
                leaf.insert(size, next.leaf);
            } else if (!isLeaf() && children.size() + next.children.size() <= maxChildren) {
                const std::size_t boundary = children.size();
                std::ranges::move(next.children, std::back_inserter(children));
                mergeChildren(boundary, boundary);
            } else {
                return false;
            }
            recount();
            return true;
        }

        std::size_t size = 0;
        std::size_t memoryBytes = 0;
        Leaf leaf;
        Nodes children;
    };

    Node root_;
};

} // namespace store
