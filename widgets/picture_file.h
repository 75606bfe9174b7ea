// Saves any widget as a picture.
#pragma once

#include "model/text.h"

class QWidget;

namespace widgets {

/// As PNG or SVG, by the extension of `path`.
model::Result<> savePicture(QWidget& widget, const QString& path);

} // namespace widgets
