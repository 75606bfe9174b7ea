// Saves any widget as a picture.
#pragma once

#include "model/base/text.h"

#include <QImage>

class QWidget;

namespace widgets {

/// Whether it is in a window that exists only to be rendered to a file.
bool isForExport(const QWidget& widget);
/// Twice the widget's size is sharp enough for a slide or for print.
QImage imageOf(QWidget& widget, int scale = 2);

/// As PNG or SVG, by the extension of `path`.
model::Result<> savePicture(QWidget& widget, const QString& path);

} // namespace widgets
