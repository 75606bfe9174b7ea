// The one way in which the app replaces a file: only once the new one is whole, and for its owner alone to read, since
// most of them name keys.
#pragma once

#include "model/base/text.h"

#include <QIODevice>

namespace model {

Result<> savePrivately(const QString& path, const std::function<void(QIODevice&)>& write);
Result<> savePrivately(const QString& path, const QByteArray& contents);

} // namespace model
