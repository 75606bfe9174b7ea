// The program that a lab's nodes run: lab-node, redis-server or valkey-server.
#pragma once

#include "model/base/text.h"

#include <QStringList>

namespace lab {

struct Engine {
    QString path;
    /// Settings that only some engines take, and that this one does.
    QStringList extraArguments;

    QString name() const;
};

/// `program` is a path, a name on PATH, or "lab-node" for the one that came with this app.
model::Result<Engine> findEngine(const QString& program);

} // namespace lab
