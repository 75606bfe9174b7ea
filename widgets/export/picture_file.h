// Saves any widget as a picture.
#pragma once

#include "model/base/text.h"

#include <QImage>

class QWidget;

namespace widgets {

/// Renders the widget at twice its size, which is sharp enough for a slide or for print.
QImage imageOf(QWidget& widget);

/// As PNG or SVG, by the extension of `path`.
model::Result<> savePicture(QWidget& widget, const QString& path);

} // namespace widgets
