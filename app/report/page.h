// The parts of which a report's page is made. Text is escaped on its way in.
#pragma once

#include "model/forecast/forecast.h"

#include <QImage>

namespace report {

QString page(const QString& title, const QString& bodyHtml);
QString element(const QString& tag, const QString& text, const QString& attributes = {});
QString note(const QString& text);
QString picture(const QImage& image, QSize size, const QString& description);

/// As a PDF if the name ends so.
model::Result<> savePage(const QString& html, const QString& path);

QString picturesOf(const model::Survey& survey);
QString picturesOf(const model::ForecastPtr& forecast);

} // namespace report
