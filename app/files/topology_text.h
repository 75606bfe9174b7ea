// CLUSTER NODES text or a nodes.conf, as it was saved or pasted from a terminal.
#pragma once

#include "files/lines.h"
#include "model/topology/snapshot.h"

namespace files {

bool looksLikeTopology(const QByteArrayList& opening);
model::Result<model::Snapshot> readTopology(Lines& lines, const QString& path);

} // namespace files
