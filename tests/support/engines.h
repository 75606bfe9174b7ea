// Which real servers the tests and benchmarks run on.
#pragma once

#include <QStringList>

namespace support {

/// The programs in SLOTLAB_TEST_ENGINES, which `./dev test --engines` sets. Colons separate them.
inline QStringList chosenEngines() {
    return qEnvironmentVariable("SLOTLAB_TEST_ENGINES").split(':', Qt::SkipEmptyParts);
}

/// The chosen engines, or else the system's redis-server.
inline QStringList stockEngines() {
    const QStringList chosen = chosenEngines();
    return chosen.isEmpty() ? QStringList{"redis-server"} : chosen;
}

} // namespace support
