// What a SOURCE on the command line means, and a survey of it, whether it is a cluster or files.
#pragma once

#include "client/target.h"
#include "jobs/cluster/attachment.h"
#include "jobs/survey/survey.h"
#include "jobs/traffic/traffic.h"
#include "model/retag/spread.h"

namespace cli {

struct Source {
    /// Files, or one address.
    QStringList names;
    client::Target target;
    bool asksPassword = false;
    int primaries = 3;

    /// Whether a name is an address. The name of an existing file never is.
    bool isCluster() const;
    /// The first name that is an address, or empty.
    QString address() const;
    /// The target with its address filled in, and its password from the URL, the terminal or REDISCLI_AUTH.
    model::Result<client::Target> resolve() const;
    /// The same, but it refuses files.
    model::Result<client::Target> resolveCluster() const;
};

/// The command-line options that the subcommands with a source share.
struct Request {
    Source source;
    model::Survey::Depth depth = model::Survey::Depth::Sample;
    int keysPerSecond = jobs::SurveyOptions::defaultRate;
    bool masks = false;
    bool json = false;
    QString output;
    QString earlier;
    QStringList scannedNodes{};
    jobs::TrafficOptions traffic{};
};

/// Opens the attachment, with the names that earlier runs gave the nodes. It refuses a zone for a node that is not
/// there.
model::Result<> attach(jobs::Attachment& cluster, const client::Target& target, const std::stop_token& stop);

/// What a subcommand has learnt of its source. If there is traffic, the survey has its rates.
struct SourceFacts {
    std::optional<model::Survey> survey;
    std::optional<model::Traffic> traffic;

    model::KeyEvidence evidence() const { return {survey ? &*survey : nullptr, traffic ? &*traffic : nullptr}; }
};

enum class Wanted {
    /// With the traffic too if the user has consented to listening, or has given saved output of MONITOR.
    Survey,
    SurveyAndTraffic,
    /// With a survey too for a server that is not in a cluster, or if the user has given files of keys.
    Traffic
};

/// Shows progress on a terminal, and stops on Ctrl-C.
model::Result<SourceFacts> readSource(Request request, Wanted wanted);
model::Result<model::Survey> takeSurvey(const Request& request);
/// The snapshot to compare with, or null if none was named.
model::Result<model::SurveyPtr> openEarlier(const Request& request);
/// Fails if writing `output` would replace one of the inputs.
model::Result<> checkNotInput(const QString& output, const QStringList& inputs);
/// Fails if the output is one of the sources, or if its folder cannot be written to.
model::Result<> checkOutput(const Request& request);

} // namespace cli
