#include "cli/common/source_reader.h"

#include "cli/common/interrupt_stop.h"
#include "cli/common/output.h"
#include "cli/common/terminal.h"
#include "files/saved_monitor.h"
#include "jobs/cluster/addresses.h"
#include "jobs/cluster/checked_commands.h"
#include "model/base/input_file.h"
#include "model/survey/survey_file.h"

#include <QScopeGuard>

namespace cli {
namespace {

using model::fail;
using model::Result;
using model::Survey;

Result<Survey> surveyCluster(jobs::Attachment& cluster, const jobs::SurveyOptions& options) {
    const QString address = cluster.target().seed.text();
    const model::SnapshotPtr snapshot = cluster.awaitSteadyView(options.stop);
    if (options.depth != Survey::Depth::Topology) {
        return jobs::survey(*cluster.session(), *snapshot, address, options);
    }
    if (options.stop.stop_requested()) {
        return jobs::cancelled();
    }
    return Survey{address, QDateTime::currentDateTime(), Survey::Depth::Topology, Survey::Sizes::Unknown, snapshot};
}

Result<Survey> surveyFiles(const Source& source, const files::ReadOptions& options) {
    Survey survey = TRY(files::survey(source.names, options));
    survey.cluster =
        std::make_shared<const model::Snapshot>(TRY(jobs::withZones(*survey.cluster, source.target.zones)));
    return survey;
}

/// Shows each stage's progress on a terminal, and stops on Ctrl-C.
class SourceReader {
public:
    SourceReader(const Request& request, Wanted wanted) : request_(request), wanted_(wanted) {}

    Result<> readFiles(const QStringList& savedOutput) {
        const auto optionsFor = [this](const QString& stage) {
            return files::ReadOptions{request_.source.primaries, stop_.token(), progressCallback(stage)};
        };
        if (!savedOutput.isEmpty()) {
            facts.traffic = TRY(files::readSavedMonitor(savedOutput, optionsFor(Tr::tr("Reading: %1%"))));
        }
        if (!request_.source.names.isEmpty() && !request_.source.isCluster()) {
            facts.survey = TRY(surveyFiles(request_.source, optionsFor(Tr::tr("Surveying: %1%"))));
        }
        return {};
    }

    Result<> readCluster(const client::Target& target) {
        using enum jobs::Watch::PollRate;
        const bool readsKeys = request_.depth != Survey::Depth::Topology;
        jobs::Attachment cluster({}, readsKeys && (wanted_ != Wanted::Traffic || facts.traffic) ? Slow : MembersOnly);
        if (readsKeys) {
            cluster.allowStandalone();
        }
        TRY(attach(cluster, target, stop_.token()));
        const bool surveys = wanted_ != Wanted::Traffic || facts.traffic || cluster.isStandalone();
        // Traffic is measured first, so that it does not include the survey's own commands.
        jobs::TrafficOptions listening = request_.traffic;
        if (!facts.traffic && (wanted_ != Wanted::Survey || listening.mayMonitor || listening.mayStartHotKeys)) {
            listening.primaries = request_.source.primaries;
            listening.stop = stop_.token();
            listening.onProgress = progressCallback(Tr::tr("Listening: %1%"));
            facts.traffic = TRY(jobs::measureTraffic(cluster, target.seed.text(), listening));
        }
        if (!surveys) {
            return {};
        }
        auto survey = surveyCluster(cluster, {request_.depth, request_.keysPerSecond, stop_.token(),
                                              progressCallback(Tr::tr("Surveying: %1%")), request_.scannedNodes,
                                              request_.source.primaries});
        if (survey || wanted_ != Wanted::Traffic || stop_.isRequested()) {
            facts.survey = TRY(std::move(survey));
        } else {
            printNotice(model::reason(survey.failure()));
        }
        return {};
    }

    SourceFacts facts;

private:
    std::function<void(double)> progressCallback(const QString& stage) {
        return [this, stage](double share) { progress_.show(stage.arg(static_cast<int>(share * 100))); };
    }

    const Request& request_;
    Wanted wanted_;
    InterruptStop stop_;
    ProgressLine progress_;
};

} // namespace

Result<SourceFacts> readSource(Request request, Wanted wanted) {
    const QStringList savedOutput = files::takeSavedMonitors(request.source.names);
    const bool isCluster = request.source.isCluster();
    if (wanted == Wanted::Traffic && !isCluster && savedOutput.isEmpty()) {
        const QString& path = request.source.names.front();
        TRY(model::InputFile::open(path));
        return fail(Tr::tr("%1: not the output of MONITOR. Save that with: redis-cli monitor > FILE").arg(path));
    }
    const client::Target target = TRY(isCluster ? request.source.resolve() : client::Target());
    platform::InterruptHandler::blockSignals();
    const QScopeGuard release([] { platform::InterruptHandler::unblockSignals(); });
    SourceReader reader(request, wanted);
    TRY(reader.readFiles(savedOutput));
    TRY(isCluster ? reader.readCluster(target) : Result<>());
    auto& [survey, traffic] = reader.facts;
    if (!survey && wanted != Wanted::Traffic) {
        survey = files::emptySurveyFor(*traffic);
    }
    if (survey && traffic) {
        survey = model::withTraffic(std::move(*survey), *traffic);
    }
    if (request.masks) {
        survey = model::masked(std::move(*survey));
        traffic = traffic ? std::optional(model::withoutNames(*traffic)) : std::nullopt;
    }
    return std::move(reader.facts);
}

Result<Survey> takeSurvey(const Request& request) {
    SourceFacts facts = TRY(readSource(request, Wanted::Survey));
    if (facts.traffic && facts.survey->depth == Survey::Depth::Topology && facts.survey->isTopologyAssumed) {
        return fail(
            Tr::tr("%1: this is the output of MONITOR. Give it to slotlab traffic.").arg(facts.traffic->source));
    }
    return std::move(*facts.survey);
}

Result<model::SurveyPtr> openEarlier(const Request& request) {
    if (request.earlier.isEmpty()) {
        return {};
    }
    Survey earlier = TRY(model::openSurvey(request.earlier));
    return std::make_shared<const Survey>(std::move(earlier));
}

} // namespace cli
