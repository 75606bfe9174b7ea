#include "model/saving.h"

#include <QSaveFile>

namespace model {
namespace {

/// On a full disk, Qt 6.4 commits a file after a write that was cut short, and after its own last flush has failed.
class WholeFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

    bool commitWhole() { return isOpen() && flush() && commit(); }

protected:
    qint64 writeData(const char* data, qint64 size) override {
        const qint64 written = QSaveFile::writeData(data, size);
        return written <= 0 || written == size ? written : writeData(data + written, size - written) < 0 ? -1 : size;
    }
};

} // namespace

Result<> savePrivately(const QString& path, const std::function<void(QIODevice&)>& write) {
    WholeFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        file.setPermissions(QFileDevice::ReadOwner | QFileDevice::WriteOwner);
        write(file);
    }
    return file.commitWhole() ? Result<>() : fail(Tr::tr("%1: cannot be written: %2").arg(path, file.errorString()));
}

Result<> savePrivately(const QString& path, const QByteArray& contents) {
    return savePrivately(path, [&contents](QIODevice& file) { file.write(contents); });
}

} // namespace model
