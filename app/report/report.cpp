#include "report/report.h"

#include "model/base/saving.h"
#include "model/findings/unchecked.h"
#include "model/forecast/forecast_tables.h"
#include "model/forecast/forecast_words.h"
#include "model/retag/tag_suggestion.h"
#include "model/survey/survey_tables.h"
#include "model/traffic/traffic_words.h"
#include "report/page.h"
#include "widgets/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QFileInfo>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>

#include <cmath>

namespace report {
namespace {

constexpr std::size_t maxRankingRows = 15;

QString extensionOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

/// Qt has no page-break-after: avoid.
void keepHeadingsWithTheirText(QTextDocument& document) {
    const auto pageOf = [&document](const QTextBlock& block) {
        return std::floor(document.documentLayout()->blockBoundingRect(block).bottom() / document.pageSize().height());
    };
    for (QTextBlock block = document.begin(); block.next().isValid(); block = block.next()) {
        // A legend may stand between a heading and its maps.
        const bool isBeforePicture =
            block.next().text() == QChar::ObjectReplacementCharacter && block.next().next().isValid();
        if (QTextBlockFormat format = block.blockFormat();
            format.headingLevel() > 0 &&
            pageOf(block) != pageOf(isBeforePicture ? block.next().next() : block.next())) {
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(block).setBlockFormat(format);
        }
    }
}

void printPdf(const QString& html, QIODevice& file) {
    // The page is laid out in pixels, and this makes A4 about as wide as on a screen.
    constexpr int dotsPerInch = 120;
    QPdfWriter pdf(&file);
    pdf.setCreator(u"slotlab"_s);
    pdf.setResolution(dotsPerInch);
    pdf.setPageSize(QPageSize::A4);
    pdf.setPageMargins({14, 14, 14, 14}, QPageLayout::Millimeter);
    QTextDocument document;
    document.setHtml(html);
    document.setPageSize(QSizeF(pdf.width(), pdf.height()));
    keepHeadingsWithTheirText(document);
    document.print(&pdf);
}

} // namespace

Contents contentsOf(const model::Survey& survey, const model::Survey* earlier, bool isProduction,
                    const model::Traffic* traffic) {
    Contents contents{u"survey"_s,
                      Tr::tr("Where the data is: %1").arg(survey.source),
                      survey.source,
                      survey.takenAt,
                      model::totalsOf(survey),
                      survey.method(),
                      model::findingsIn(survey, isProduction, earlier, traffic),
                      model::tablesOf(survey),
                      [&survey] { return picturesOf(survey); },
                      model::trafficAdvice(survey),
                      maxRankingRows};
    if (isProduction && !survey.isTopologyAssumed) {
        contents.unchecked = model::describe(model::uncheckedIn(*survey.cluster));
    }
    contents.advice = model::adviceOn({&survey, traffic}, contents.findings);
    if (traffic) {
        contents.method += u' ' + model::methodOf(*traffic);
        std::ranges::move(model::tablesOf(*traffic), std::back_inserter(contents.tables));
        contents.tables.push_back(model::tableOf(model::suggestTags(*traffic)));
    }
    if (earlier) {
        contents.tables.insert(contents.tables.begin(), model::growthTable(*earlier, survey));
    }
    return contents;
}

Contents contentsOf(const std::vector<model::ForecastPtr>& forecasts) {
    const model::Forecast& first = *forecasts.front();
    const QString& name = first.scenario.name;
    Contents contents{u"forecast"_s,
                      Tr::tr("Capacity plan: %1").arg(name),
                      name,
                      QDateTime::currentDateTime(),
                      model::describe(first.scenario.engine),
                      model::premisesOf(first.scenario).join(u' '),
                      model::answersOf(first),
                      model::tablesOf(first),
                      [forecast = forecasts.front()] { return picturesOf(forecast); }};
    contents.firstPage = [forecasts] { return budgetPage(forecasts); };
    if (forecasts.size() > 1) {
        contents.tables.insert(contents.tables.begin(), model::comparisonTable(forecasts));
    }
    return contents;
}

Contents drawn(Contents contents) {
    const widgets::ScopedLightTheme onPaper;
    contents.pictures = [html = contents.pictures()] { return html; };
    if (contents.firstPage) {
        contents.firstPage = [html = contents.firstPage()] { return html; };
    }
    return contents;
}

model::Result<> checkName(const QString& path) {
    if (!QStringList{u"html"_s, u"htm"_s, u"pdf"_s, u"csv"_s}.contains(extensionOf(path))) {
        return model::fail(Tr::tr("%1: give the name the extension .html, .pdf or .csv.").arg(path));
    }
    return {};
}

model::Result<> save(const Contents& contents, const QString& path) {
    TRY(checkName(path));
    return extensionOf(path) == u"csv" ? model::savePrivately(path, toCsv(contents)) : savePage(toHtml(contents), path);
}

model::Result<> savePage(const QString& html, const QString& path) {
    return model::savePrivately(path, [&](QIODevice& file) {
        if (extensionOf(path) == u"pdf") {
            printPdf(html, file);
        } else {
            file.write(html.toUtf8());
        }
    });
}

} // namespace report
