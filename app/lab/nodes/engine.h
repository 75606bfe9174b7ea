// The program that a lab's nodes run: lab-node, redis-server or valkey-server.
#pragma once

#include "model/base/text.h"

#include <QStringList>

namespace lab {

struct Engine {
    QString path;
    /// Optional settings that this engine supports, as command-line arguments.
    QStringList extraArguments;

    QString name() const;
};

/// `program` is a path, a name on PATH, or "lab-node" for the one that came with this app.
model::Result<Engine> findEngine(const QString& program);

} // namespace lab
