#include "state/source/saved_connections.h"

#include <QSettings>

#include <qt6keychain/keychain.h>

namespace state::connections {
namespace {

using client::Target;

constexpr auto setting = "connections/version1";
/// A map from the name of a saved connection to a list of addresses.
constexpr auto nodesSetting = "connectionNodes/version1";

void store(const std::vector<Target>& targets) {
    QSettings settings;
    settings.remove(setting);
    settings.beginWriteArray(setting);
    for (int index = 0; const Target& target : targets) {
        settings.setArrayIndex(index++);
        settings.setValue("address", target.seed.text());
        settings.setValue("sshConfig", target.sshConfigFile);
        settings.setValue("passwordCommand", target.passwordCommand);
        settings.setValue("zones", target.zones.join(u'\n'));
        settings.setValue("tls", target.usesTls);
        settings.setValue("map", target.mappings.join(u' '));
        for (const auto& [name, field] : client::savedFields) {
            settings.setValue(name, target.*field);
        }
    }
    settings.endArray();
}

std::vector<Target> allBut(const Target& target) {
    std::vector<Target> targets = all();
    std::erase_if(targets, [&](const Target& each) { return nameOf(each) == nameOf(target); });
    return targets;
}

/// It deletes itself when it is done.
template <typename Job>
Job* jobFor(const Target& target) {
    auto* job = new Job(u"slotlab"_s);
    job->setKey(nameOf(target));
    job->setInsecureFallback(false);
    return job;
}

} // namespace

QString nameOf(const Target& target) {
    const QString name = target.user.isEmpty() ? target.seed.text() : target.user + u'@' + target.seed.text();
    // One private address can be another cluster behind each jump host.
    return target.sshHost.isEmpty() ? name : target.sshHost + u" → "_s + name;
}

std::vector<Target> all() {
    QSettings settings;
    std::vector<Target> targets(static_cast<std::size_t>(std::clamp(settings.beginReadArray(setting), 0, 1000)));
    for (int index = 0; Target& target : targets) {
        settings.setArrayIndex(index++);
        target.seed = model::Endpoint::parse(settings.value("address").toString()).value_or(model::Endpoint());
        target.sshConfigFile = settings.value("sshConfig").toString();
        target.passwordCommand = settings.value("passwordCommand").toString();
        target.zones = settings.value("zones").toString().split(u'\n', Qt::SkipEmptyParts);
        target.usesTls = settings.value("tls").toBool();
        target.mappings = settings.value("map").toString().split(u' ', Qt::SkipEmptyParts);
        for (const auto& [name, field] : client::savedFields) {
            target.*field = settings.value(name).toString();
        }
    }
    return targets;
}

void save(const Target& target, QObject* context, std::function<void(model::Result<>)> done) {
    std::vector<Target> targets = allBut(target);
    targets.insert(targets.begin(), target);
    store(targets);
    if (target.password.empty()) {
        jobFor<QKeychain::DeletePasswordJob>(target)->start();
        done({});
        return;
    }
    auto* job = jobFor<QKeychain::WritePasswordJob>(target);
    job->setTextData(QString::fromStdString(target.password));
    QObject::connect(job, &QKeychain::Job::finished, context, [done = std::move(done)](QKeychain::Job* ended) {
        done(ended->error() == QKeychain::NoError
                 ? model::Result<>()
                 : model::fail(Tr::tr("The connection is saved without its password, which you will be asked for each "
                                      "time. This system has no keychain, or it is locked.")));
    });
    job->start();
}

void updateZones(const Target& target) {
    std::vector<Target> targets = all();
    if (const auto saved = std::ranges::find(targets, nameOf(target), nameOf); saved != targets.end()) {
        saved->zones = target.zones;
        store(targets);
    }
}

void updateNodes(const Target& target, const model::Snapshot& cluster) {
    constexpr qsizetype maxNodes = 20;
    const auto map = client::AddressMap::parse(target.mappings);
    if (!map || std::ranges::count(all(), nameOf(target), nameOf) == 0) {
        return;
    }
    QStringList addresses;
    for (const model::Node& node : cluster.nodes) {
        const model::Endpoint address = map->find(node.endpoint).value_or(node.endpoint);
        if (address.isKnown() && address != target.seed && !node.report.silentSince) {
            addresses << address.text();
        }
    }
    QSettings settings;
    QVariantMap nodes = settings.value(nodesSetting).toMap();
    nodes[nameOf(target)] = addresses.mid(0, maxNodes);
    settings.setValue(nodesSetting, nodes);
}

std::vector<Target> throughOtherNodes(const Target& target) {
    std::vector<Target> targets;
    for (const QString& address : QSettings().value(nodesSetting).toMap().value(nameOf(target)).toStringList()) {
        Target& other = targets.emplace_back(target);
        other.seed = model::Endpoint::parse(address).value_or(model::Endpoint());
        // A cluster often has one certificate, for the name by which it is known.
        if (target.needsTls() && target.serverName.isEmpty()) {
            other.serverName = QString::fromStdString(target.seed.host);
        }
    }
    return targets;
}

void forget(const Target& target) {
    QSettings settings;
    QVariantMap nodes = settings.value(nodesSetting).toMap();
    nodes.remove(nameOf(target));
    settings.setValue(nodesSetting, nodes);
    store(allBut(target));
    jobFor<QKeychain::DeletePasswordJob>(target)->start();
}

void fetchPassword(const Target& target, QObject* context, std::function<void(const QString&)> done) {
    auto* job = jobFor<QKeychain::ReadPasswordJob>(target);
    QObject::connect(job, &QKeychain::Job::finished, context, [job, done = std::move(done)] { done(job->textData()); });
    job->start();
}

} // namespace state::connections
