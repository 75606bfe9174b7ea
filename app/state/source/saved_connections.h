// Saved connections. The settings file has all but their passwords, which go to the system's keychain or nowhere.
#pragma once

#include "client/target.h"
#include "model/topology/snapshot.h"

namespace state::connections {

/// USER@HOST:PORT.
QString nameOf(const client::Target& target);

/// Without their passwords.
std::vector<client::Target> all();
/// `done` is told whether the password, if there is one, could be kept.
void save(const client::Target& target, QObject* context, std::function<void(model::Result<>)> done);
/// Does nothing unless the connection is saved.
void updateZones(const client::Target& target);
/// Remembers at which addresses the nodes of a saved connection were reached, in case its own node is down next time.
void updateNodes(const client::Target& target, const model::Snapshot& cluster);
/// The same connection through each of those other nodes.
std::vector<client::Target> throughOtherNodes(const client::Target& target);
void forget(const client::Target& target);
/// `done` gets an empty one if the keychain has none, or there is no keychain.
void fetchPassword(const client::Target& target, QObject* context, std::function<void(const QString&)> done);

} // namespace state::connections
