#include "widgets/common/node_status.h"

#include "model/base/text.h"
#include "widgets/common/tool_tip.h"
#include "widgets/theme/theme.h"

namespace widgets {
namespace {

using model::Node;
using model::Process;

QString faultOf(const Node& node) {
    switch (node.process) {
    case Process::Killed:
        return Tr::tr("killed");
    case Process::Died:
        return Tr::tr("died");
    case Process::Frozen:
        return Tr::tr("frozen");
    case Process::Running:
        break;
    }
    if (node.cutOff) {
        return node.isolated ? Tr::tr("isolated") : Tr::tr("cut off");
    }
    return node.report.silentSince ? Tr::tr("no answer") : QString();
}

} // namespace

QColor NodeStatus::colour() const {
    if (tone == Tone::Bad) {
        return theme().bad;
    }
    return tone == Tone::Warning ? theme().warning : theme().muted;
}

NodeStatus statusOf(const Node& node) {
    QStringList words{faultOf(node)};
    if (node.isFailed() || !node.suspectedBy.isEmpty()) {
        words << (node.isFailed() ? Tr::tr("failed") : Tr::tr("suspected"));
    }
    words.removeAll(QString());
    if (!words.isEmpty()) {
        return {words.join(u" · "), faultOf(node).isEmpty() ? NodeStatus::Tone::Warning : NodeStatus::Tone::Bad};
    }
    if (!node.report.view) {
        return {Tr::tr("connecting")};
    }
    if (node.isPrimary()) {
        return {Tr::tr("primary")};
    }
    if (!node.report.knowsSync) {
        return {Tr::tr("replica")};
    }
    return node.report.inSync ? NodeStatus{Tr::tr("replica · in sync")}
                              : NodeStatus{Tr::tr("replica · out of sync"), NodeStatus::Tone::Warning};
}

QString nodeToolTip(const Node& node, const model::Snapshot& snapshot) {
    const model::Report& report = node.report;
    QStringList lines{node.endpoint.text(), QString::fromStdString(node.id.text())};
    if (node.primary) {
        const Node* primary = snapshot.find(*node.primary);
        lines << Tr::tr("Replica of %1").arg(primary ? primary->name : node.name);
    } else if (!node.slots.empty()) {
        lines << Tr::tr("Slots %1, at config epoch %2")
                     .arg(model::formatRanges(node.slots), QString::number(node.configEpoch.value));
    }
    lines << Tr::tr("Keys: %1 · memory: %2 · requests a second: %3")
                 .arg(model::orUnavailable(report.keys, model::formatCount),
                      model::orUnavailable(report.memoryBytes, model::formatBytes),
                      model::orUnavailable(report.requestsPerSecond, model::formatCount));
    if (report.silentSince) {
        lines << Tr::tr("Those figures are %1 old").arg(model::formatSeconds(snapshot.takenAt - *report.silentSince));
    } else if (!node.agrees) {
        lines << Tr::tr("Its view of the cluster differs from the one shown");
    }
    if (!node.suspectedBy.isEmpty()) {
        lines << Tr::tr("Suspected by %1").arg(node.suspectedBy.join(u", "));
    }
    if (node.isFailed()) {
        lines << Tr::tr("Marked failed by %1").arg(node.failedBy.join(u", "));
    }
    return titledToolTip(node.name + u" · "_s + statusOf(node).text, lines);
}

} // namespace widgets
