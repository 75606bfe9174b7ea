// Saves a survey or a forecast as a report: one self-contained HTML page, a PDF of that page, or its tables as CSV.
#pragma once

#include "model/forecast/forecast.h"
#include "model/planner/advice.h"

namespace report {

struct Contents {
    /// "survey" or "forecast". Scripts read it, so it is never translated.
    QString kind;
    QString title;
    QString source;
    QDateTime takenAt;
    QString totals;
    QString method;
    model::Findings findings;
    std::vector<model::Table> tables;
    /// Renders the pictures, and returns their HTML.
    std::function<QString()> pictures;
    QString footnote{};
    /// HTML and PDF show at most this many rows of each table, except the table of nodes. CSV has all rows.
    std::size_t maxRows = SIZE_MAX;
    /// What the findings could not cover.
    QString unchecked{};
    /// HTML and PDF open with it.
    model::Advice advice{};
    /// Renders a first page, and returns its HTML. If there is one, it takes the place of the advice, the
    /// method, and the tables of the schedule and the settings.
    std::function<QString()> firstPage{};
};

/// With an earlier survey, a table of growth is added. With traffic, the survey must have its rates. The survey
/// must outlive the contents.
Contents contentsOf(const model::Survey& survey, const model::Survey* earlier = nullptr, bool isProduction = true,
                    const model::Traffic* traffic = nullptr);
/// Reports on the first forecast. Any others appear only in the comparison table and chart.
Contents contentsOf(const std::vector<model::ForecastPtr>& forecasts);

/// Renders the pictures now, which must be done on the GUI thread. Any thread can then save the contents.
Contents withPicturesRendered(Contents contents);

QString toHtml(const Contents& contents);
QByteArray toCsv(const Contents& contents);

/// Fails unless `save` supports the path's extension.
model::Result<> checkExtension(const QString& path);
/// The extension chooses the format. HTML and PDF need a QApplication.
model::Result<> save(const Contents& contents, const QString& path);

} // namespace report
