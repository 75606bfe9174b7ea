// A node's state in a few words, and its tooltip. The cards and the ring both show them.
#pragma once

#include "model/topology/snapshot.h"

#include <QColor>

namespace widgets {

struct NodeStatus {
    enum class Tone { Plain, Warning, Bad };

    QString text;
    Tone tone = Tone::Plain;

    QColor colour() const;
    bool operator==(const NodeStatus&) const = default;
};

/// Such as "primary", "replica · in sync" or "killed · suspected".
NodeStatus statusOf(const model::Node& node);
QString nodeToolTip(const model::Node& node, const model::Snapshot& snapshot);

} // namespace widgets
