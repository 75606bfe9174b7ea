// Builds the HTML of reports and lesson handouts. These functions escape the text that they are given.
#pragma once

#include "model/base/text.h"

#include <QImage>

namespace report {

QString page(const QString& title, const QString& bodyHtml);
QString element(const QString& tag, const QString& text, const QString& attributes = {});
/// A paragraph in grey.
QString note(const QString& text);
QString picture(const QImage& image, QSize size, const QString& description);

/// Saves a PDF if the path ends in .pdf, and otherwise HTML.
model::Result<> savePage(const QString& html, const QString& path);

} // namespace report
