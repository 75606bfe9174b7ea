// How the supervisor kills and freezes nodes, and restarts them: as they were, with an empty disk, or at new addresses.
#include "lab/nodes/supervisor.h"

namespace lab {

using model::Result;

Result<> Supervisor::kill(const model::NodeId& id) {
    return change(id, [this](Entry& entry) -> Result<> {
        if (!isAlive(entry.member)) {
            return model::fail(Tr::tr("%1 is not running.").arg(entry.member.name));
        }
        stop(entry, model::Process::Killed);
        return {};
    });
}

Result<> Supervisor::freeze(const model::NodeId& id) {
    return change(id, [](Entry& entry) -> Result<> {
        if (entry.member.process != model::Process::Running) {
            return model::fail(Tr::tr("%1 is not running.").arg(entry.member.name));
        }
        entry.process->freeze();
        entry.member.process = model::Process::Frozen;
        return {};
    });
}

Result<> Supervisor::revive(const model::NodeId& id, const std::stop_token& stop) {
    QString restarted;
    const auto resumeOrRestart = [&](Entry& entry) -> Result<> {
        if (entry.member.process == model::Process::Running) {
            return model::fail(Tr::tr("%1 is running already.").arg(entry.member.name));
        }
        if (entry.member.process == model::Process::Frozen) {
            entry.process->resume();
            entry.member.process = model::Process::Running;
        } else {
            start(entry);
            restarted = entry.member.name;
        }
        return {};
    };
    TRY(change(id, resumeOrRestart));
    if (!restarted.isEmpty()) {
        TRY(awaitAnswer(restarted, stop));
    }
    return {};
}

Result<> Supervisor::restart(const model::NodeId& id, const std::stop_token& stop,
                             const std::optional<Engine>& engine) {
    QString name;
    TRY(change(id, [&](Entry& entry) -> Result<> {
        name = entry.member.name;
        this->stop(entry, model::Process::Killed);
        if (engine) {
            entry.resources.dir.remove(u"dump.rdb"_s);
        }
        start(entry, engine.value_or(engine_));
        return {};
    }));
    return awaitAnswer(name, stop);
}

Result<> Supervisor::wipe(const model::NodeId& id, const QString& newName, const std::stop_token& stop) {
    TRY(change(id, [&](Entry& old) -> Result<> {
        TRY(folder_->clearNodeDir(newName));
        this->stop(old, model::Process::Killed);
        ghosts_.push_back({id, old.member.name, old.member.family, {}});
        NodeResources resources = old.resources;
        resources.dir.removeRecursively();
        entries_.erase(resources.name);
        resources.name = newName;
        resources.dir = folder_->nodeDir(newName);
        const model::Member member{{}, newName, ghosts_.back().family, resources.endpoint()};
        start(entries_.emplace(newName, Entry{resources, member}).first->second);
        return {};
    }));
    if (Result<> answered = awaitAnswer(newName, stop); !answered) {
        removeEntries({newName});
        TRY(saveManifest());
        return answered;
    }
    TRY(change([&]() -> Result<> {
        if (const auto entry = entries_.find(newName); entry != entries_.end()) {
            entry->second.listed = true;
        }
        applyNetworkFaults();
        return {};
    }));
    return saveManifest();
}

Result<> Supervisor::moveAll(const std::stop_token& stop) {
    QStringList names;
    TRY(change([&]() -> Result<> {
        std::map<QString, NodeResources> moved;
        for (const auto& [name, entry] : entries_) {
            moved[name] = TRY(NodeResources::claim(name, entry.resources.dir, options_.firstPort, isTapped()));
        }
        for (auto& [name, entry] : entries_) {
            this->stop(entry, model::Process::Killed);
            std::ranges::copy(entry.resources.claims, std::back_inserter(formerPorts_));
            entry.resources = moved[name];
            entry.member.endpoint = entry.resources.endpoint();
        }
        for (auto& [name, entry] : entries_) {
            start(entry);
            names << name;
        }
        applyNetworkFaults();
        return {};
    }));
    for (const QString& name : std::as_const(names)) {
        TRY(awaitAnswer(name, stop));
    }
    return {};
}

} // namespace lab
