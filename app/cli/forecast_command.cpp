#include "cli/forecast_command.h"

#include "cli/common/offscreen.h"
#include "cli/common/output.h"
#include "cli/common/source_reader.h"
#include "files/history/history_file.h"
#include "files/machine_list.h"
#include "model/forecast/forecast_tables.h"
#include "model/forecast/forecast_words.h"
#include "model/scenario/scenario_file.h"
#include "model/scenario/scenario_from_history.h"
#include "model/scenario/settings.h"
#include "model/survey/survey_file.h"
#include "report/report.h"

#include <QFileInfo>

namespace cli {
namespace {

using model::Forecast;
using model::Result;
using model::Scenario;

wire::Failure optionFailure(const char* option, const wire::Failure& cause) {
    return model::fail(u"%1: %2."_s.arg(QLatin1StringView(option), model::reason(cause)));
}

/// Empty if no source is named.
Result<std::vector<Scenario>> scenariosOf(const Request& request) {
    std::vector<Scenario> scenarios;
    if (!request.source.names.isEmpty() && std::ranges::none_of(request.source.names, model::isScenario)) {
        const model::SurveyPtr earlier = TRY(openEarlier(request));
        const model::Survey survey = TRY(takeSurvey(request));
        scenarios.push_back(model::scenarioOf(survey, earlier.get()));
        return scenarios;
    }
    if (request.masks || !request.earlier.isEmpty()) {
        return model::fail(Tr::tr("--mask and --compare work on a survey, and not on a scenario or a history."));
    }
    for (const QString& path : request.source.names) {
        Scenario scenario = TRY(model::openScenario(path));
        scenarios.push_back(std::move(scenario));
    }
    return scenarios;
}

Result<> addHistory(std::vector<Scenario>& scenarios, const ForecastRequest& options) {
    const model::UsageHistory history = TRY(files::readHistory(options.histories));
    const auto copiesFor = [&options](Scenario scenario) {
        // A mistake in the option is reported when it is applied.
        const QString replicas = options.settings.at(model::Setting::Replicas);
        std::ignore = model::specOf(model::Setting::Replicas).type(scenario, replicas);
        return options.historyHasReplicas ? 1 + scenario.replicas : 1;
    };
    for (Scenario& scenario : scenarios) {
        TRY(model::takeHistory(scenario, history, copiesFor(scenario)));
    }
    if (scenarios.empty()) {
        Scenario scenario = TRY(model::scenarioOf(history, copiesFor({})));
        scenarios.push_back(std::move(scenario));
    }
    return {};
}

Result<> applyOptions(Scenario& scenario, const ForecastRequest& options) {
    if (options.isNew) {
        model::makeNew(scenario);
    }
    for (const auto& [setting, text] : options.settings) {
        const model::SettingSpec& spec = model::specOf(setting);
        if (const Result<> typed = text.isEmpty() ? Result<>() : spec.type(scenario, text); !typed) {
            return optionFailure(spec.option, typed.failure());
        }
    }
    if (!options.until.isEmpty()) {
        const Result<int> months = model::monthsUntil(scenario.start, options.until);
        if (!months) {
            return optionFailure("--until", months.failure());
        }
        model::specOf(model::Setting::Months).set(scenario, *months, model::Origin::Given);
    }
    if (!options.peaks.isEmpty()) {
        const auto peaks = model::parsePeaks(options.peaks.join(u"; "));
        if (!peaks) {
            return optionFailure("--peak", peaks.failure());
        }
        scenario.peaks = *peaks;
    }
    scenario.goal.by = options.by.value_or(scenario.goal.by);
    scenario.engine = options.engine.value_or(scenario.engine);
    return {};
}

/// Moves history files from `sources` to `histories`. With `--history *.slotsnap`, the option gets only the first file,
/// and the others arrive as sources. So all those snapshots become the history, and the latest is also the source.
Result<> separateHistories(QStringList& sources, QStringList& histories) {
    const bool isSeries = std::ranges::any_of(histories, model::isSnapshot);
    for (const QString& name : std::exchange(sources, {})) {
        (files::isHistory(name) || (isSeries && model::isSnapshot(name)) ? histories : sources) << name;
    }
    std::map<QDateTime, QString> snapshots;
    for (const QString& path : isSeries&& sources.isEmpty() ? histories : QStringList()) {
        if (model::isSnapshot(path) && !model::isStream(path)) {
            const model::Survey survey = TRY(model::openSurvey(path));
            if (survey.sizes != model::Survey::Sizes::Unknown) {
                snapshots[survey.takenAt] = path;
            }
        }
    }
    if (!snapshots.empty()) {
        sources << snapshots.rbegin()->second;
    }
    return {};
}

/// Reads everything that the options name, and applies them.
Result<std::vector<Scenario>> loadScenarios(Request request, ForecastRequest options) {
    TRY(separateHistories(request.source.names, options.histories));
    if (request.source.names.isEmpty() && options.histories.isEmpty()) {
        return model::fail(Tr::tr("Give a cluster, a snapshot, a scenario, or --history."));
    }
    // Read first, so that a mistake in this file is reported before a long survey.
    const auto machines =
        TRY(options.machineList.isEmpty() ? model::MachineList() : files::readMachines(options.machineList));
    std::vector<Scenario> scenarios = TRY(scenariosOf(request));
    TRY(options.histories.isEmpty() ? Result<>() : addHistory(scenarios, options));
    for (Scenario& scenario : scenarios) {
        scenario.machines = options.machineList.isEmpty() ? scenario.machines : machines;
        TRY(applyOptions(scenario, options));
    }
    return scenarios;
}

void printTitled(const model::Table& table) {
    printLine(u'\n' + table.title);
    printTable(table);
}

void printForecast(const Forecast& forecast) {
    const Scenario& scenario = forecast.scenario;
    const model::ForecastVerdict verdict = model::verdictOf(forecast);
    const QStringList lines{verdict.headline, verdict.size, verdict.reason, verdict.cost, verdict.deadline};
    for (const QString& line : lines + verdict.cautions) {
        if (!line.isEmpty()) {
            printLine(line);
        }
    }
    printTitled(model::scheduleTable(forecast));
    if (!scenario.machines.machines.empty()) {
        printTitled(model::optionTable(forecast));
    }
    printTitled(model::memoryTable(forecast));
    if (!scenario.history.isOnlySource) {
        printTitled(model::familyTable(scenario.families, scenario.engine));
    }
    if (scenario.hasToday()) {
        printTitled(model::primaryTable(forecast));
    }
    printLine({});
    model::Findings further = model::answersOf(forecast);
    further.erase(further.begin());
    printFindings(further);
    printTitled(model::settingTable(scenario));
    printLine(u'\n' + model::premisesOf(scenario).join(u'\n'));
}

void print(const std::vector<model::ForecastPtr>& forecasts, bool json) {
    if (json) {
        QJsonObject object = cli::jsonOf(*forecasts.front());
        QJsonArray others;
        std::transform(forecasts.begin() + 1, forecasts.end(), std::back_inserter(others),
                       [](const auto& each) { return cli::jsonOf(*each); });
        object[u"compared"] = others;
        printJson(object);
    } else if (forecasts.size() > 1) {
        printTable(model::comparisonTable(forecasts));
    } else {
        printForecast(*forecasts.front());
    }
}

} // namespace

CommandResult runForecast(char* program, const Request& request, const ForecastRequest& options) {
    const OffscreenApplication application(program, request.json ? u"en"_s : QString());
    if (!request.output.isEmpty()) {
        TRY(report::checkExtension(request.output));
    }
    for (const QString& output : {request.output, options.saveAs}) {
        Request writing = request;
        writing.source.names << options.histories << options.machineList;
        writing.output = output;
        TRY(checkOutput(writing));
    }
    std::vector<Scenario> scenarios = TRY(loadScenarios(request, options));
    if (!options.saveAs.isEmpty()) {
        scenarios.front().name = QFileInfo(options.saveAs).completeBaseName();
    }
    std::vector<model::ForecastPtr> forecasts;
    for (const Scenario& scenario : scenarios) {
        Forecast forecast = TRY(model::forecast(scenario));
        forecasts.push_back(std::make_shared<const Forecast>(std::move(forecast)));
    }
    if (!options.saveAs.isEmpty()) {
        TRY(model::saveScenario(scenarios.front(), options.saveAs));
    }
    if (!request.output.isEmpty()) {
        TRY(report::save(report::contentsOf(forecasts), request.output));
    }
    print(forecasts, request.json);
    return exitSuccess;
}

} // namespace cli
