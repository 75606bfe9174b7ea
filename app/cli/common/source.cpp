#include "cli/common/source.h"

#include "jobs/cluster/addresses.h"
#include "platform/standard_streams.h"

#include <QFileInfo>

namespace cli {

using model::fail;
using model::Result;

Result<> attach(jobs::Attachment& cluster, const client::Target& target, const std::stop_token& stop) {
    cluster.shareNames();
    TRY(cluster.open(target, stop));
    TRY(jobs::withZones(*cluster.awaitMembers(), target.zones));
    return {};
}

bool Source::isCluster() const {
    return !address().isEmpty();
}

QString Source::address() const {
    const auto found = std::ranges::find_if(names, [](const QString& name) {
        return !QFileInfo::exists(name) &&
               (client::isUrl(name) || (name.contains(u':') && (!name.contains(u'/') || name.contains(u'@'))));
    });
    return found == names.end() ? QString() : *found;
}

Result<client::Target> Source::resolve() const {
    if (names.size() > 1) {
        return fail(Tr::tr("Give one address, with no other source: any node leads to the rest of its cluster."));
    }
    client::Target resolved = target;
    resolved.password = qgetenv("REDISCLI_AUTH").toStdString();
    TRY(resolved.setAddress(names.front()));
    if (asksPassword) {
        resolved.password = platform::readPassword(Tr::tr("Password: "));
    }
    return resolved;
}

Result<client::Target> Source::resolveCluster() const {
    if (!isCluster()) {
        return fail(Tr::tr("This needs a running cluster. Give HOST:PORT or a redis:// URL."));
    }
    return resolve();
}

Result<> checkNotInput(const QString& output, const QStringList& inputs) {
    const QFileInfo file(output);
    if (file.exists() &&
        std::ranges::any_of(inputs, [&file](const QString& name) { return QFileInfo(name) == file; })) {
        return fail(Tr::tr("%1: this is one of the sources, and would be replaced. Name another output.").arg(output));
    }
    return {};
}

Result<> checkOutput(const Request& request) {
    TRY(checkNotInput(request.output, request.source.names));
    if (!request.output.isEmpty() && !QFileInfo(QFileInfo(request.output).absolutePath()).isWritable()) {
        return fail(Tr::tr("%1: its folder does not exist, or cannot be written to.").arg(request.output));
    }
    return {};
}

} // namespace cli
