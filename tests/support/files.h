// Reads and writes whole files, for any test or benchmark.
#pragma once

#include <QTemporaryDir>

namespace support {

/// Returns an empty array if the file cannot be read.
QByteArray readFile(const QString& path);
bool writeFile(const QString& path, const QByteArray& contents);
/// Returns the file's path, or an empty string if it could not be written.
QString writeFile(const QTemporaryDir& folder, const QString& name, const QByteArray& contents);

} // namespace support
