#include "report/report.h"

#include "model/base/saving.h"
#include "model/findings/unchecked.h"
#include "model/forecast/forecast_tables.h"
#include "model/forecast/forecast_words.h"
#include "model/retag/tag_suggestion.h"
#include "model/survey/survey_tables.h"
#include "model/traffic/traffic_words.h"
#include "report/budget_page.h"
#include "report/page.h"
#include "report/pictures.h"
#include "widgets/theme/theme.h"

#include <QFileInfo>

namespace report {
namespace {

constexpr std::size_t maxRankingRows = 15;

QString extensionOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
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

Contents withPicturesRendered(Contents contents) {
    const widgets::ScopedLightTheme onPaper;
    contents.pictures = [html = contents.pictures()] { return html; };
    if (contents.firstPage) {
        contents.firstPage = [html = contents.firstPage()] { return html; };
    }
    return contents;
}

model::Result<> checkExtension(const QString& path) {
    if (!QStringList{u"html"_s, u"htm"_s, u"pdf"_s, u"csv"_s}.contains(extensionOf(path))) {
        return model::fail(Tr::tr("%1: give the name the extension .html, .pdf or .csv.").arg(path));
    }
    return {};
}

model::Result<> save(const Contents& contents, const QString& path) {
    TRY(checkExtension(path));
    return extensionOf(path) == u"csv" ? model::savePrivately(path, toCsv(contents)) : savePage(toHtml(contents), path);
}

} // namespace report
