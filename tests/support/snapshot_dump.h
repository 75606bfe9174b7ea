// Dumps everything that the views can show of a snapshot as text, so that a replay can be compared with what was live.
#pragma once

#include "model/base/text.h"
#include "model/recording/history.h"

#include <QHash>

namespace support {

inline QString dumpOf(const model::Node& node) {
    const model::Report& report = node.report;
    QString text;
    QDebug out(&text);
    out << node.name << node.id.text().c_str() << node.endpoint.text() << node.family << static_cast<int>(node.process)
        << node.causeOfDeath.text() << node.isolated << node.cutOff << node.cutTo.size() << node.delay.count()
        << (node.primary ? node.primary->text().c_str() : "-") << node.configEpoch.value
        << model::formatRanges(node.slots) << node.openSlots.size() << node.suspectedBy << node.failedBy << node.agrees
        << report.clusterOk << report.inSync << report.currentEpoch.value
        << report.silentSince.value_or(model::Time()).time_since_epoch().count()
        << report.candidacy.value_or(model::Candidacy()).dataAge.value_or(std::chrono::seconds(-1)).count();
    for (const auto& figure : {report.keys, report.memoryBytes, report.requestsPerSecond}) {
        out << model::orUnavailable(figure, model::formatCount);
    }
    for (const model::SlotFigures& figures : report.load.figures) {
        std::size_t hash = 0;
        if (figures) {
            figures->forEach([&](std::size_t slot, std::uint64_t figure) { hash = qHashMulti(hash, slot, figure); });
        }
        out << (figures != nullptr) << hash;
    }
    for (const wire::NodeLine& line : report.view ? report.view->nodes : std::vector<wire::NodeLine>()) {
        out << line.flags.bits << line.configEpoch.value << model::formatRanges(line.slots);
    }
    return text;
}

inline QString dumpOf(const model::Snapshot& snapshot, const model::History& history) {
    QString text;
    QDebug out(&text);
    out << snapshot.takenAt.time_since_epoch().count() << history.messages().size() << history.samples().size()
        << history.culprits().size();
    for (const model::Node& node : snapshot.nodes) {
        const model::Outage* outage = history.lastOutage(node.family);
        out << '\n'
            << dumpOf(node) << (outage ? outage->length(snapshot.takenAt).count() : -1)
            << (outage ? outage->steps.size() : 0);
    }
    for (const auto& [id, election] : history.elections()) {
        out << election.candidate.name << election.epoch.value << election.votes << election.wonAt.has_value();
    }
    if (!history.messages().empty()) {
        out << model::describe(history.messages().back())
            << history.messages().back().frame->decode(snapshot).front().second;
    }
    if (!history.samples().empty()) {
        out << history.samples().back()->nodes.size() << history.samples().back()->imbalance[0].value_or(0);
    }
    return text;
}

} // namespace support
