// Reads CLUSTER NODES text or a nodes.conf, as it was saved or pasted from a terminal.
#pragma once

#include "files/line_reader.h"
#include "model/topology/snapshot.h"

namespace files {

bool looksLikeTopology(const QByteArrayList& firstLines);
model::Result<model::Snapshot> readTopology(LineReader& lines, const QString& path);

} // namespace files
