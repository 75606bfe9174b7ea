// A survey or a forecast as a file to hand on: one self-contained page of HTML, a PDF of the same, or its tables as
// CSV.
#pragma once

#include "model/forecast/forecast.h"

namespace report {

struct Contents {
    /// For scripts: never translated.
    QString kind;
    QString title;
    QString source;
    QDateTime takenAt;
    QString totals;
    QString method;
    model::Findings findings;
    std::vector<model::Table> tables;
    /// Draws them, and gives their HTML.
    std::function<QString()> pictures;
    QString footnote{};
    /// A page shows only this much of a table other than that of the nodes.
    std::size_t mostRows = SIZE_MAX;
};

/// With an earlier survey, it also tells what grew. The survey must outlive the contents.
Contents contentsOf(const model::Survey& survey, const model::Survey* earlier = nullptr, bool isProduction = true);
/// Of the first, beside which any others are compared.
Contents contentsOf(const std::vector<model::ForecastPtr>& forecasts);

/// Draws the pictures, which takes the window's thread. Any thread can then save the contents.
Contents drawn(Contents contents);

QString toHtml(const Contents& contents);
QByteArray toCsv(const Contents& contents);

/// Whether `save` knows the extension.
model::Result<> checkName(const QString& path);
/// Pictures and PDF need an application object that can draw.
model::Result<> save(const Contents& contents, const QString& path);

} // namespace report
