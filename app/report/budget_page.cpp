#include "report/budget_page.h"

#include "model/forecast/forecast_tables.h"
#include "model/forecast/forecast_words.h"
#include "model/scenario/settings.h"
#include "report/html_table.h"
#include "report/page.h"
#include "report/pictures.h"
#include "widgets/charts/forecast_plots.h"

namespace report {
namespace {

/// The settings in three columns, so that they fit on the page.
QString settingsHtml(const model::Scenario& scenario) {
    constexpr std::size_t columns = 3;
    QString html = u"<table width=\"100%\" cellspacing=\"0\"><tr>"_s;
    for (std::size_t index = 0; const model::Setting setting : model::settingsOf(scenario)) {
        html += index > 0 && index % columns == 0 ? u"</tr><tr><td>"_s : u"<td>"_s;
        html += element(u"span"_s, model::specOf(setting).titleIn(scenario)) +
                element(u"b"_s, model::valueText(setting, scenario)) +
                element(u"span"_s, model::describe(scenario.originOf(setting)), u"class=\"muted\""_s) + u"</td>"_s;
        ++index;
    }
    return html + u"</tr></table>\n"_s;
}

} // namespace

QString budgetPage(const std::vector<model::ForecastPtr>& forecasts) {
    const model::Scenario& scenario = forecasts.front()->scenario;
    const model::ForecastVerdict verdict = model::verdictOf(*forecasts.front());
    QString html =
        element(u"p"_s, verdict.headline, u"style=\"font-size: 26px; font-weight: bold; margin-top: 14px\""_s);
    const bool lacksPrices =
        verdict.severity != model::Finding::Severity::Error && !forecasts.front()->sizing.best().monthlyCost;
    for (const auto& [title, text] :
         {std::pair(Tr::tr("The recommendation"), model::joinSentences({verdict.size, verdict.reason})),
          std::pair(Tr::tr("The cost"), lacksPrices ? Tr::tr("No prices were given.") : verdict.cost),
          std::pair(Tr::tr("The date"), verdict.deadline)}) {
        html += text.isEmpty() ? QString() : element(u"h2"_s, title) + element(u"p"_s, text);
    }
    for (const QString& caution : verdict.cautions) {
        html += element(u"p"_s, caution, u"class=\"warning\""_s);
    }
    html += chartOf(widgets::forecastPlot(forecasts), 280);
    return html + element(u"h2"_s, Tr::tr("The assumptions")) + settingsHtml(scenario) +
           note(model::premisesOf(scenario).join(u' ')) + tableOf(model::scheduleTable(*forecasts.front()));
}

} // namespace report
