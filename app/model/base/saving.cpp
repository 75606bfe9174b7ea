#include "model/base/saving.h"

#include <QSaveFile>

namespace model {
namespace {

/// On a full disk, Qt 6.4 commits a file after a write that was cut short. Only the next write learns the cause, so the
/// file must be opened unbuffered.
class CheckedSaveFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

    /// Returns the error, or an empty string on success.
    QString commitIfComplete() {
        if (failure_.isEmpty() && !(isOpen() && commit())) {
            failure_ = errorString();
        }
        return failure_;
    }

protected:
    qint64 writeData(const char* data, qint64 size) override {
        for (qint64 done = 0; done < size && failure_.isEmpty();) {
            const qint64 written = QSaveFile::writeData(data + done, size - done);
            failure_ = written > 0 ? QString() : errorString();
            done += written;
        }
        return failure_.isEmpty() ? size : -1;
    }

private:
    QString failure_;
};

} // namespace

Result<> savePrivately(const QString& path, const std::function<void(QIODevice&)>& write) {
    CheckedSaveFile file(path);
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        file.setPermissions(QFileDevice::ReadOwner | QFileDevice::WriteOwner);
        write(file);
    }
    if (const QString failure = file.commitIfComplete(); !failure.isEmpty()) {
        return fail(Tr::tr("%1: cannot be written: %2").arg(path, failure));
    }
    return {};
}

Result<> savePrivately(const QString& path, const QByteArray& contents) {
    return savePrivately(path, [&contents](QIODevice& file) { file.write(contents); });
}

} // namespace model
