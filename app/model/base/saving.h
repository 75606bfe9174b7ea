// How the app writes every file. The old file is replaced only once the new one is complete. Only the owner may read
// it, because most of these files contain key names.
#pragma once

#include "model/base/text.h"

#include <QIODevice>

namespace model {

Result<> savePrivately(const QString& path, const std::function<void(QIODevice&)>& write);
Result<> savePrivately(const QString& path, const QByteArray& contents);

} // namespace model
