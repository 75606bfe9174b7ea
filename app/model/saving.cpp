#include "model/saving.h"

#include <QSaveFile>

namespace model {

Result<> savePrivately(const QString& path, const std::function<void(QIODevice&)>& write) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
        write(file);
    }
    // Qt 6.4 refuses to commit after a write that failed, but not after its own last flush has.
    return file.isOpen() && file.flush() && file.commit()
               ? Result<>()
               : fail(Tr::tr("%1: cannot be written: %2").arg(path, file.errorString()));
}

Result<> savePrivately(const QString& path, const QByteArray& contents) {
    return savePrivately(path, [&contents](QIODevice& file) { file.write(contents); });
}

} // namespace model
