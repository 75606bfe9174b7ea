// A SOURCE on the command line, which is a cluster or files, and the options that come with it.
#pragma once

#include "client/target.h"
#include "jobs/cluster/attachment.h"
#include "jobs/survey/survey.h"
#include "jobs/traffic/traffic.h"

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

/// Fails if writing `output` would replace one of the inputs.
model::Result<> checkNotInput(const QString& output, const QStringList& inputs);
/// Fails if the output is one of the sources, or if its folder cannot be written to.
model::Result<> checkOutput(const Request& request);

} // namespace cli
