#include "cli/watch_command.h"

#include "cli/common/interrupt_stop.h"
#include "cli/common/output.h"
#include "jobs/cluster/checked_commands.h"
#include "model/base/document.h"
#include "model/findings/finding_tracker.h"

namespace cli {
namespace {

/// Used on the watch's thread only.
class WatchPrinter {
public:
    WatchPrinter(QString source, bool json) : source_(std::move(source)), json_(json) {}

    void take(const model::Snapshot& snapshot, const model::Moment& moment) {
        for (const model::Event& event : moment.events) {
            const bool hasOwnDetail = event.kind == model::Event::Kind::RecordingStopped;
            const QString message = hasOwnDetail ? event.detail.text() : model::describe(event);
            print(model::codeOf(event.kind), event.node, message,
                  event.node.name.isEmpty() || !event.node.endpoint.isKnown()
                      ? message
                      : u"%1 · %2"_s.arg(message, event.node.endpoint.text()));
        }
        const auto hasBeenAsked = [](const model::Node& node) { return node.report.view || node.report.silentSince; };
        if (snapshot.nodes.empty() || !std::ranges::all_of(snapshot.nodes, hasBeenAsked)) {
            return;
        }
        if (!std::exchange(hasBegun_, true)) {
            const QString message = Tr::tr("Watching %1. Ctrl-C stops.").arg(model::countNodes(snapshot.nodes.size()));
            print(u"watching"_s, {}, message, message);
        }
        const auto changes = findings_.next(model::topologyFindings({snapshot, {}, false, true}), snapshot.takenAt);
        for (const model::Finding& finding : changes.ended) {
            const QString message = Tr::tr("Resolved: %1 [%2]").arg(finding.title(), finding.codeText());
            print(u"resolved"_s, nodeOf(finding, snapshot), message, message, {{u"code"_s, finding.codeText()}});
        }
        for (const model::Finding& finding : changes.begun) {
            const QString line =
                u"%1: %2 [%3] %4"_s.arg(finding.severityText(), finding.title(), finding.codeText(), finding.message());
            print(u"finding"_s, nodeOf(finding, snapshot), finding.fullText(), line,
                  toJson({finding}, source_).first().toObject());
        }
    }

private:
    static model::Member nodeOf(const model::Finding& finding, const model::Snapshot& snapshot) {
        const model::Node* node = finding.node ? snapshot.find(*finding.node) : nullptr;
        return node ? model::Member(*node) : model::Member();
    }

    void print(const QString& kind, const model::Member& node, const QString& message, const QString& line,
               QJsonObject fields = {}) const {
        const QDateTime now = QDateTime::currentDateTime();
        if (!json_) {
            printLine(now.toString(u"yyyy-MM-dd HH:mm:ss  "_s) + line);
            return;
        }
        fields[u"at"] = now.toUTC().toString(Qt::ISODateWithMs);
        fields[u"kind"] = kind;
        fields[u"node"] = node.name.isEmpty() ? QJsonValue() : node.name;
        fields[u"address"] = node.endpoint.isKnown() ? node.endpoint.text() : QJsonValue();
        fields[u"message"] = message;
        printJson(fields);
    }

    QString source_;
    bool json_;
    bool hasBegun_ = false;
    model::FindingTracker findings_;
};

model::Result<qint64> maxBytesOf(const WatchRequest& options) {
    // A file is replaced only at a keyframe, and those come every few hundred kilobytes.
    constexpr double minBytes = 1 << 20;
    if (options.maxSize.isEmpty()) {
        return jobs::Attachment::defaultRecordingBytes;
    }
    const auto bytes = model::parseAmount(options.maxSize);
    if (!bytes || *bytes < minBytes || *bytes > model::maxRecordingBytes) {
        return model::fail(Tr::tr("%1: give a size from 1 MiB to 1 GiB.").arg(model::excerptOf(options.maxSize)));
    }
    return static_cast<qint64>(*bytes);
}

} // namespace

CommandResult runWatch(const Request& request, const WatchRequest& options) {
    using enum jobs::Watch::PollRate;
    const qint64 maxBytes = TRY(maxBytesOf(options));
    const client::Target target = TRY(request.source.resolveCluster());
    platform::InterruptHandler::blockSignals();
    const InterruptStop stop;
    WatchPrinter printer(target.seed.text(), request.json);
    const auto take = [&](const model::SnapshotPtr& snapshot, const model::Moment& moment) {
        printer.take(*snapshot, moment);
        // Nobody may be reading any more, as after `| head`.
        if (finishOutput(exitSuccess) != exitSuccess) {
            stop.request();
        }
    };
    // Only a recording has a use for the figures of each slot.
    jobs::Attachment cluster(take, options.recordTo.isEmpty() ? MembersOnly : Slow);
    cluster.recordTo(options.recordTo, maxBytes);
    TRY(attach(cluster, target, stop.token()));
    while (!stop.isRequested()) {
        jobs::sleepFor(std::chrono::hours(1), stop.token());
    }
    return exitSuccess;
}

} // namespace cli
