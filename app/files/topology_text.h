// Reads the views of one or more nodes, as CLUSTER NODES or nodes.conf gives them, and the output of
// `redis-cli --cluster check`. They may have been saved, or pasted from a terminal.
#pragma once

#include "files/line_reader.h"
#include "model/topology/snapshot.h"

#include <set>

namespace files {

bool looksLikeTopology(const QByteArrayList& firstLines);

/// Combines the topologies of several files.
class TopologyReader {
public:
    model::Result<> read(LineReader& lines, const QString& path);
    /// None if nothing was read.
    model::Result<std::optional<model::Snapshot>> finish();

private:
    model::Result<> readViews(LineReader& lines, const QString& path);

    std::vector<wire::NodesText> views_;
    std::set<model::NodeId> allIds_;
    std::optional<model::Snapshot> clusterCheck_;
    std::uint64_t bytesRead_ = 0;
};

} // namespace files
