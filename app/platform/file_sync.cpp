#include "platform/file_sync.h"

#include <QFileDevice>

#include <unistd.h>

namespace platform {

wire::Result<> syncToDisk(const QFileDevice& file) {
    if (::fsync(file.handle()) != 0) {
        return wire::Failure{qt_error_string().toStdString()};
    }
    return {};
}

} // namespace platform
