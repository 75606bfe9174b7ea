#include "support/files.h"

#include <QFile>

namespace support {

QByteArray readFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

bool writeFile(const QString& path, const QByteArray& contents) {
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(contents) == contents.size() && file.flush();
}

QString writeFile(const QTemporaryDir& folder, const QString& name, const QByteArray& contents) {
    const QString path = folder.filePath(name);
    return writeFile(path, contents) ? path : QString();
}

} // namespace support
