// How the supervisor's nodes are reached: the routes of slotlab's own sessions, and the tap with its network faults.
#include "lab/nodes/supervisor.h"

namespace lab {

using model::fail;
using model::NodeId;
using model::Result;

client::Directory Supervisor::directory() const {
    return [this](const model::Endpoint& endpoint) -> Result<client::Route> {
        const std::scoped_lock lock(mutex_);
        for (const auto& [name, entry] : entries_) {
            if (entry.member.endpoint != endpoint) {
                continue;
            }
            if (!isAlive(entry.member)) {
                return fail(model::Note(model::Note::Kind::NotRunning, name));
            }
            const auto isOurs = [resources =
                                     NodeResources{name, entry.resources.dir.path()}](const model::Reply& reply) {
                const auto id = resources.savedId();
                return id && id->view() == reply.text;
            };
            return client::Route{{endpoint.host, entry.resources.real.client},
                                 {"CLUSTER", "MYID"},
                                 isOurs,
                                 model::Note(model::Note::Kind::OtherServerAnswers)};
        }
        return fail(model::Note(model::Note::Kind::NotInLab));
    };
}

Ports Supervisor::announcedPorts(const NodeId& id) const {
    const std::scoped_lock lock(mutex_);
    const Entry* entry = find(id);
    return entry ? entry->resources.announced : Ports();
}

Result<> Supervisor::makeReachable(const Entry& entry, const model::Reply& idReply) {
    if (idReply.failed()) {
        return wire::Failure{idReply.text};
    }
    // The tap opens only once the node has proven its id, so that it never relays to another server on the node's port.
    if (tap_) {
        TRY(tap_->open(entry.resources.announced, entry.resources.real));
    }
    return {};
}

Result<> Supervisor::requireTap() const {
    if (!tap_) {
        return fail(Tr::tr("Network faults are not possible in a lab that starts with more than %1, because slotlab "
                           "does not relay its traffic.")
                        .arg(model::countNodes(maxTappedNodes)));
    }
    return {};
}

Result<> Supervisor::changeNetwork(const std::function<void(model::Member&)>& edit) {
    TRY(requireTap());
    return change([&]() -> Result<> {
        for (auto& [name, entry] : entries_) {
            edit(entry.member);
        }
        applyNetworkFaults();
        return {};
    });
}

Result<> Supervisor::resetClients(const NodeId& id) {
    TRY(requireTap());
    tap_->resetClients(announcedPorts(id).client);
    return {};
}

void Supervisor::applyNetworkFaults() {
    Tap::Faults faults;
    for (auto& [name, from] : entries_) {
        from.member.cutTo.removeIf([this](const NodeId& id) { return find(id) == nullptr; });
        faults.delays[from.resources.announced.client] = from.member.delay;
        faults.clientDelays[from.resources.announced.client] = from.member.clientDelay;
        if (from.member.isSilentToClients) {
            faults.silentToClients.insert(from.resources.announced.client);
        }
        for (const auto& [otherName, to] : entries_) {
            if (!from.member.reaches(to.member)) {
                faults.cuts.emplace(from.resources.announced.client, to.resources.announced.client);
            }
        }
    }
    if (tap_) {
        tap_->setFaults(std::move(faults));
    }
}

} // namespace lab
