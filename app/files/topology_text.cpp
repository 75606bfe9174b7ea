#include "files/topology_text.h"

#include "files/cluster_check_text.h"
#include "files/topology_limits.h"
#include "model/topology/member_list.h"

#include <QRegularExpression>

#include <set>

namespace files {
namespace {

QString normalize(QByteArrayView line) {
    return QString::fromUtf8(line).simplified().toLower();
}

/// Whether this is a node's line, or a piece of one that was cut or wrapped. Other lines are prompts and remarks.
bool belongsToTopology(const QString& line) {
    static const QRegularExpression form(
        uR"(^([0-9a-f]{20,}|[0-9a-f]+$|vars |[\d -]*(\[\d+-[<>]|$))|\b(dis)?connected( \d+(-\d+)?)*$|@\d+\S* (myself|master|slave))"_s);
    static const QRegularExpression hasDigit(uR"(\d)"_s);
    return line.contains(form) && line.contains(hasDigit);
}

bool hasNodeLines(const QByteArrayList& firstLines) {
    static const QRegularExpression form(uR"([0-9a-f]{40} \S*:\d+\S* \S*(master|slave|handshake|noflags))"_s);
    return std::ranges::any_of(firstLines.mid(0, 200),
                               [](const QByteArray& line) { return normalize(line).contains(form); });
}

/// `path` is the file that was read last.
model::Result<> checkEachHasItsOwnNode(const std::vector<wire::NodesText>& views, const QString& path) {
    std::set<model::NodeId> observers;
    for (const wire::NodesText& view : views) {
        if (!view.myself() || view.myself()->flags.has(wire::NodeFlag::Handshake)) {
            return model::fail(Tr::tr("%1: %2").arg(path, Tr::tr("A node is listed twice, or one of several views has "
                                                                 "no line flagged myself. Give each view whole.")));
        }
        if (!observers.insert(view.myself()->id).second) {
            const QString id = QString::fromStdString(view.myself()->id.text()).left(8);
            return model::fail(Tr::tr("%1: %2").arg(
                path, Tr::tr("Two views are from the same node, %1. Give only the later one.").arg(id)));
        }
    }
    return {};
}

model::Result<> checkAreOfOneCluster(const std::vector<wire::NodesText>& views) {
    std::map<model::NodeId, int> mentions;
    for (const wire::NodesText& view : views) {
        for (const wire::NodeLine& line : view.nodes) {
            ++mentions[line.id];
        }
    }
    const auto isShared = [&](const wire::NodeLine& line) { return mentions[line.id] > 1; };
    if (!std::ranges::all_of(views,
                             [&](const wire::NodesText& view) { return std::ranges::any_of(view.nodes, isShared); })) {
        return model::fail(
            Tr::tr("One of the views has no node in common with the others. Give the views of one cluster."));
    }
    return {};
}

} // namespace

bool looksLikeTopology(const QByteArrayList& firstLines) {
    return hasNodeLines(firstLines) || looksLikeClusterCheck(firstLines);
}

model::Result<> TopologyReader::read(LineReader& lines, const QString& path) {
    const bool isClusterCheck = looksLikeClusterCheck(lines.firstLines()) && !hasNodeLines(lines.firstLines());
    if (clusterCheck_ || (isClusterCheck && !views_.empty())) {
        return model::fail(
            Tr::tr("%1: the output of redis-cli --cluster check cannot be combined with another topology.").arg(path));
    }
    if (!isClusterCheck) {
        return readViews(lines, path);
    }
    clusterCheck_ = TRY(readClusterCheck(lines, path));
    return {};
}

model::Result<> TopologyReader::readViews(LineReader& lines, const QString& path) {
    const std::size_t viewsBefore = views_.size();
    std::set<model::NodeId> ids;
    model::SlotSet claimed;
    while (const auto line = lines.next()) {
        TRY(checkTopologyLimits(lines, bytesRead_ + lines.bytesRead(), views_.size()));
        if (line->find_first_not_of(" \t\r") == std::string_view::npos) {
            continue;
        }
        const QString text = normalize(*line);
        auto parsed = wire::parseNodesText(belongsToTopology(text) ? text.toStdString() : "");
        if (!parsed) {
            const std::string& message = parsed.failure().message;
            return lines.failure(Tr::tr("%1. Was it cut short or wrapped?")
                                     .arg(model::displayBytes(message.substr(message.find(": ") + 2))));
        }
        if (parsed->nodes.empty()) {
            continue;
        }
        wire::NodeLine& node = parsed->nodes.front();
        // A view lists each node once, and only one as `myself`, so a second time starts the next view.
        if (ids.empty() || ids.contains(node.id) ||
            (node.flags.has(wire::NodeFlag::Myself) && views_.back().myself())) {
            views_.emplace_back();
            ids.clear();
            claimed.reset();
        }
        const model::SlotSet slots = wire::toSet(node.slots);
        if ((claimed & slots).any()) {
            return lines.failure(Tr::tr("one of this node’s slots is listed twice in one view."));
        }
        ids.insert(node.id);
        allIds_.insert(node.id);
        TRY(checkTopologyLimits(lines, 0, allIds_.size()));
        claimed |= slots;
        node.slots = wire::toRanges(slots);
        views_.back().nodes.push_back(std::move(node));
    }
    TRY(lines.outcome());
    bytesRead_ += lines.bytesRead();
    if (views_.size() == viewsBefore) {
        return model::fail(Tr::tr("%1: no line starts with a node’s id.").arg(path));
    }
    return views_.size() > 1 ? checkEachHasItsOwnNode(views_, path) : model::Result<>();
}

model::Result<std::optional<model::Snapshot>> TopologyReader::finish() {
    if (views_.empty()) {
        return clusterCheck_;
    }
    if (views_.size() > 1) {
        TRY(checkAreOfOneCluster(views_));
    }
    return std::optional(model::snapshotOf(std::move(views_)));
}

} // namespace files
