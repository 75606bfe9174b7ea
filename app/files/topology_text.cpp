#include "files/topology_text.h"

#include "model/topology/member_list.h"

#include <QRegularExpression>

#include <set>

namespace files {
namespace {

constexpr std::uint64_t maxBytes = 16 << 20;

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

} // namespace

bool looksLikeTopology(const QByteArrayList& firstLines) {
    static const QRegularExpression form(uR"([0-9a-f]{40} \S*:\d+\S* \S*(master|slave|handshake|noflags))"_s);
    return std::ranges::any_of(firstLines.mid(0, 200),
                               [](const QByteArray& line) { return normalize(line).contains(form); });
}

model::Result<model::Snapshot> readTopology(LineReader& lines, const QString& path) {
    wire::NodesText view;
    std::set<model::NodeId> ids;
    model::SlotSet claimed;
    while (const auto line = lines.next()) {
        const QString text = normalize(*line);
        auto parsed = wire::parseNodesText(belongsToTopology(text) ? text.toStdString() : "");
        if (!parsed) {
            const std::string& message = parsed.failure().message;
            return lines.failure(Tr::tr("%1. Was it cut short or wrapped?")
                                     .arg(model::displayBytes(message.substr(message.find(": ") + 2))));
        }
        if (lines.bytesRead() > maxBytes || ids.size() + parsed->nodes.size() > model::maxNodes) {
            return lines.failure(
                Tr::tr("a topology may have %1 and 16 MB at most.").arg(model::countNodes(model::maxNodes)));
        }
        for (wire::NodeLine& node : parsed->nodes) {
            const model::SlotSet slots = wire::toSet(node.slots);
            if (!ids.insert(node.id).second || (claimed & slots).any()) {
                return lines.failure(
                    Tr::tr("this node, or one of its slots, is listed twice. Save the view of one node only."));
            }
            claimed |= slots;
            view.nodes.push_back(std::move(node));
        }
    }
    TRY(lines.outcome());
    if (view.nodes.empty()) {
        return model::fail(Tr::tr("%1: no line starts with a node’s id.").arg(path));
    }
    return model::snapshotOf(std::move(view));
}

} // namespace files
