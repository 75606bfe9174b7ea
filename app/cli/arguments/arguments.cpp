#include "cli/arguments/arguments.h"

#include "cli/arguments/completion.h"
#include "cli/arguments/options.h"
#include "cli/common/output.h"
#include "cli/lab_command.h"
#include "model/scenario/settings.h"

namespace cli {
namespace {

void addSurveyOptions(CLI::App& command, Request& request) {
    addDepthOptions(command, request);
    command.add_flag("--mask", request.masks, help(QT_TRANSLATE_NOOP("Tr", "Mask key names, for sharing")));
    addText(command, "--compare", "SNAPSHOT", request.earlier,
            QT_TRANSLATE_NOOP("Tr", "Show what has grown since this snapshot"));
}

void addEngineAndPort(CLI::App& command, lab::Options& options) {
    addText(command, "--engine", "PATH", options.engine,
            QT_TRANSLATE_NOOP("Tr", "Run redis-server or valkey-server in place of lab-node"));
    command
        .add_option("--port", options.firstPort,
                    help(QT_TRANSLATE_NOOP("Tr", "The first port; those in use are skipped")))
        ->check(CLI::Range(1024, lab::maxClientPort))
        ->capture_default_str();
}

void addLabOptions(CLI::App& command, lab::Options& options) {
    command.add_option("--primaries", options.primaries, help(QT_TRANSLATE_NOOP("Tr", "How many primaries")))
        ->check(CLI::Range(1, lab::maxPrimaries))
        ->capture_default_str();
    command.add_option("--replicas", options.replicas, help(QT_TRANSLATE_NOOP("Tr", "Replicas for each primary")))
        ->check(CLI::Range(0, lab::maxReplicas))
        ->capture_default_str();
    command
        .add_option("--zones", options.zones, help(QT_TRANSLATE_NOOP("Tr", "Spread the nodes over this many zones")))
        ->check(CLI::Range(1, lab::maxZones));
    addEngineAndPort(command, options);
    command
        .add_option_function<int>(
            "--node-timeout", [&options](int value) { options.nodeTimeout = std::chrono::milliseconds(value); },
            help(QT_TRANSLATE_NOOP("Tr", "Milliseconds of silence before a node is suspected")))
        ->check(CLI::Range(static_cast<int>(lab::shortestNodeTimeout.count()),
                           static_cast<int>(lab::longestNodeTimeout.count())))
        ->default_str(std::to_string(lab::defaultNodeTimeout.count()));
    addText(command, "--dir", "FOLDER", options.folder,
            QT_TRANSLATE_NOOP("Tr", "Keep the lab in this folder, or reopen it"));
    addText(command, "--record", "FILE", options.recordTo, QT_TRANSLATE_NOOP("Tr", "Record to this new file"));
}

template <typename Basis>
void addBasis(CLI::App& command, Basis& basis) {
    const auto store = [&basis](const std::string& name) {
        basis = std::ranges::find_if(model::basisNames, [&](const auto& entry) { return entry.first == name; })->second;
    };
    command.add_option_function<std::string>("--by", store, help(QT_TRANSLATE_NOOP("Tr", "What to balance")))
        ->transform(CLI::IsMember({"slots", "keys", "bytes", "traffic", "requests", "cpu"}, CLI::ignore_case))
        ->default_str("bytes");
}

void addPlan(CLI::App& app, Request& request, PlanRequest& options) {
    CLI::App& plan =
        *app.add_subcommand("plan", help(QT_TRANSLATE_NOOP("Tr", "Work out the moves that balance a cluster")));
    addBasis(plan, options.by);
    plan.add_option("--tolerance", options.tolerancePercent,
                    help(QT_TRANSLATE_NOOP("Tr", "How far from the best possible balance a primary may stay")))
        ->transform([](std::string text) { return text.ends_with('%') ? text.erase(text.size() - 1) : text; })
        ->check(CLI::Range(0.0, 100.0))
        ->type_name("PERCENT")
        ->capture_default_str();
    addList(plan, "--drain", options.drained,
            QT_TRANSLATE_NOOP("Tr", "Take all slots off this primary; may be repeated"))
        ->type_name("NODE");
    addList(plan, "--weight", options.weights,
            QT_TRANSLATE_NOOP("Tr", "Give a primary this weight: 2 is twice the load of 1; may be repeated"))
        ->type_name("NODE=WEIGHT");
    plan.add_option("--add", options.added, help(QT_TRANSLATE_NOOP("Tr", "Plan for this many more primaries")))
        ->check(CLI::Range(0, 1000));
    addText(plan, "-o,--output", "PLAN", request.output, QT_TRANSLATE_NOOP("Tr", "Save the plan, for apply"));
    plan.add_option("--max-bytes-imbalance", options.maxBytesImbalance,
                    help(QT_TRANSLATE_NOOP("Tr", "Limit each primary’s bytes to this multiple of the mean")))
        ->check(CLI::Range(1.0, 1000.0))
        ->type_name("RATIO");
    addDepthOptions(plan, request);
    addListeningOptions(plan, request);
    addJson(plan, request);
    addSources(plan, request)->required();
}

void addForecast(CLI::App& app, Request& request, ForecastRequest& options) {
    CLI::App& forecast = *app.add_subcommand(
        "forecast", help(QT_TRANSLATE_NOOP("Tr", "Find the cheapest cluster that fits, and when it is needed")));
    addList(forecast, "--history", options.histories,
            QT_TRANSLATE_NOOP("Tr", "Past figures: CSV, Prometheus JSON, snapshots or a recording; may be repeated"))
        ->type_name("FILE");
    forecast.add_flag("--history-has-replicas", options.historyHasReplicas,
                      help(QT_TRANSLATE_NOOP("Tr", "The history’s nodes include the replicas")));
    addText(forecast, "--sizes", "FILE", options.machineList,
            QT_TRANSLATE_NOOP("Tr", "A CSV of machines, with their RAM and prices"));
    addList(forecast, "--peak", options.peaks,
            QT_TRANSLATE_NOOP("Tr", "A busy month of each year: Nov=3 is three times the requests in November"))
        ->type_name("MONTH=N");
    forecast.add_flag("--new", options.isNew,
                      help(QT_TRANSLATE_NOOP("Tr", "Plan a cluster that does not exist yet, for these keys")));
    std::map<std::string, model::EngineFamily> engines;
    for (const std::string_view name : model::engineNames) {
        engines.emplace(name, static_cast<model::EngineFamily>(engines.size()));
    }
    forecast
        .add_option_function<std::string>(
            "--engine", [&options, engines](const std::string& name) { options.engine = engines.at(name); },
            help(QT_TRANSLATE_NOOP("Tr", "Plan for another engine")))
        ->transform(CLI::IsMember(engines, CLI::ignore_case));
    for (const model::SettingSpec& spec : model::allSettings()) {
        const char* type = std::array{"N", "N", "SIZE", "PERCENT", "N"}.at(static_cast<std::size_t>(spec.unit));
        addText(forecast, spec.option, type, options.settings[spec.id], spec.untranslatedMeaning);
    }
    addText(forecast, "--until", "DATE", options.until,
            QT_TRANSLATE_NOOP("Tr", "The date to plan for, such as 2028-06"))
        ->excludes("--months");
    addBasis(forecast, options.by);
    addText(forecast, "--save", "SCENARIO", options.saveAs, QT_TRANSLATE_NOOP("Tr", "Save the scenario"));
    addText(forecast, "-o,--output", "FILE", request.output,
            QT_TRANSLATE_NOOP("Tr", "The report’s file, whose extension chooses the format"));
    addSurveyOptions(forecast, request);
    addJson(forecast, request);
    addSources(forecast, request);
    forecast.footer(help(QT_TRANSLATE_NOOP("Tr", "The source may also be a scenario, or several to compare.")));
}

void addTraffic(CLI::App& app, Invocation& invocation) {
    using enum model::Metric;
    CLI::App& traffic = *app.add_subcommand(
        "traffic", help(QT_TRANSLATE_NOOP("Tr", "Find the keys, commands and clients that cause the load")));
    addListeningOptions(traffic, invocation.request);
    addChoice(traffic, "--by", invocation.rankedBy, {{"requests", Requests}, {"cpu", Cpu}, {"bytes", Traffic}},
              QT_TRANSLATE_NOOP("Tr", "What to rank by"));
    addDepthOptions(traffic, invocation.request);
    addJson(traffic, invocation.request);
    addSources(traffic, invocation.request)->required();
    traffic.footer(help(QT_TRANSLATE_NOOP(
        "Tr", "The source may also be a server that is not in a cluster, or saved output of MONITOR.")));
}

void addWatch(CLI::App& app, Request& request, WatchRequest& options) {
    CLI::App& watch = *app.add_subcommand(
        "watch", help(QT_TRANSLATE_NOOP("Tr", "Print a cluster’s events and findings as they happen")));
    CLI::Option* record =
        addText(watch, "--record", "FILE", options.recordTo, QT_TRANSLATE_NOOP("Tr", "Record to this new file"));
    addText(watch, "--max-size", "SIZE", options.maxSize,
            QT_TRANSLATE_NOOP("Tr", "Keep about this much of the latest recording"))
        ->default_str("500MiB")
        ->needs(record);
    watch.add_flag("--json", request.json, help(QT_TRANSLATE_NOOP("Tr", "Print one JSON object a line")));
    addSources(watch, request)->required();
}

void addDrill(CLI::App& app, Invocation& invocation) {
    lab::DrillPlan& plan = invocation.drill;
    CLI::App& drill = *app.add_subcommand(
        "drill", help(QT_TRANSLATE_NOOP("Tr", "Run your program through faults on a lab, and time its stalls")));
    const auto addFault = [&plan](const std::string& name) {
        plan.faults.push_back(
            static_cast<lab::DrillFault>(std::ranges::find(lab::drillFaultNames, name) - lab::drillFaultNames.begin()));
    };
    drill
        .add_option_function<std::vector<std::string>>(
            "--fault", [addFault](const std::vector<std::string>& names) { std::ranges::for_each(names, addFault); },
            help(QT_TRANSLATE_NOOP("Tr", "A fault to cause; may be repeated. By default, all four")))
        ->delimiter(',')
        ->transform(CLI::IsMember(std::vector<std::string>(lab::drillFaultNames.begin(), lab::drillFaultNames.end()),
                                  CLI::ignore_case));
    drill
        .add_option_function<int>(
            "--max-stall", [&plan](int value) { plan.maxStall = std::chrono::milliseconds(value); },
            help(QT_TRANSLATE_NOOP("Tr", "The longest stall that passes. By default, twice the node timeout and 6 s")))
        ->check(CLI::Range(1, 600'000))
        ->type_name("MS");
    addLabOptions(drill, invocation.options);
    addJson(drill, invocation.request);
    drill.footer(
        help(QT_TRANSLATE_NOOP("Tr", "Give the program and its arguments after two dashes. It finds the lab at "
                                     "SLOTLAB_HOST and SLOTLAB_PORT, and must run until it is ended.")));
}

void addLesson(CLI::App& app, Invocation& invocation) {
    LessonRequest& options = invocation.lesson;
    CLI::App& lesson =
        *app.add_subcommand("lesson",
                            help(QT_TRANSLATE_NOOP("Tr", "List the lessons, play one, or set and grade homework")))
             ->require_subcommand(1);
    CLI::App& list = *lesson.add_subcommand(
        "list", help(QT_TRANSLATE_NOOP("Tr", "List the lessons, the exercises and the incidents")));
    CLI::App& run = *lesson.add_subcommand(
        "run", help(QT_TRANSLATE_NOOP("Tr", "Play a lesson, and check each step against its lab")));
    CLI::App& assign = *lesson.add_subcommand(
        "assign", help(QT_TRANSLATE_NOOP("Tr", "Write the students’ copy of a lesson, with no answers in it")));
    CLI::App& grade = *lesson.add_subcommand(
        "grade", help(QT_TRANSLATE_NOOP("Tr", "Grade the students’ results, each on a fresh lab")));
    using enum LessonRequest::Action;
    for (const auto& [command, action] : {std::pair(&run, Run), std::pair(&assign, Assign), std::pair(&grade, Grade)}) {
        command->callback([&options, chosen = action] { options.action = chosen; });
        addText(*command, "name", "LESSON", options.name,
                QT_TRANSLATE_NOOP("Tr", "A lesson’s name or number, or a file"))
            ->required();
    }
    addEngineAndPort(run, invocation.options);
    addText(run, "--screenshots", "DIR", options.screenshots,
            QT_TRANSLATE_NOOP("Tr", "Save a picture of the window after each step"));
    addText(run, "--worksheet", "FILE", options.worksheet,
            QT_TRANSLATE_NOOP("Tr", "Save the lesson without its answers, as HTML or PDF"));
    addText(run, "--answer-key,--handout", "FILE", options.answerKey,
            QT_TRANSLATE_NOOP("Tr", "Save the lesson with its answers, as HTML or PDF"));
    addText(assign, "-o,--output", "FILE", options.output, QT_TRANSLATE_NOOP("Tr", "Where to write the students’ copy"))
        ->required();
    grade
        .add_option_function<std::vector<std::string>>(
            "results",
            [&options](const std::vector<std::string>& paths) {
                std::ranges::transform(paths, std::back_inserter(options.results), &QString::fromStdString);
            },
            help(QT_TRANSLATE_NOOP("Tr", "The students’ result files, or a folder of them")))
        ->type_name("RESULT")
        ->required();
    addText(grade, "-o,--output", "CSV", options.output, QT_TRANSLATE_NOOP("Tr", "Save the grades as a table"));
    addEngineAndPort(grade, invocation.options);
    for (CLI::App* command : {&list, &run, &assign, &grade}) {
        addText(*command, "--language", "CODE", options.language,
                QT_TRANSLATE_NOOP("Tr", "The language to use, in place of the system’s"))
            ->transform(CLI::IsMember({"en", "zh_CN", "zh_TW", "ru"}, CLI::ignore_case));
        addJson(*command, invocation.request);
    }
}

void addCommands(CLI::App& app, Invocation& invocation) {
    Request& request = invocation.request;
    app.set_version_flag("--version", "slotlab " + QCoreApplication::applicationVersion().toStdString());
    app.require_subcommand(0, 1);
    addLabOptions(app, invocation.options);
    addSources(app, request);

    CLI::App& lab = *app.add_subcommand("lab", help(QT_TRANSLATE_NOOP("Tr", "Run a lab with no window")));
    addLabOptions(lab, invocation.options);
    lab.footer(describeActions().toStdString());

    CLI::App& slot = *app.add_subcommand("slot", help(QT_TRANSLATE_NOOP("Tr", "Show each key’s hashed part and slot")));
    addJson(slot, request);
    // Keys are taken as they come: as an option's value, CLI11 would read [a,b] as a list.
    slot.allow_extras()->footer(
        help(QT_TRANSLATE_NOOP("Tr", "Give one or more keys. Put -- before any that start with a dash.")));

    CLI::App& check =
        *app.add_subcommand("check", help(QT_TRANSLATE_NOOP("Tr", "Check a cluster’s topology and health")));
    addSources(check, request)->required();
    addJson(check, request);

    CLI::App& survey = *app.add_subcommand("survey", help(QT_TRANSLATE_NOOP("Tr", "Find where the data is, and why")));
    addSurveyOptions(survey, request);
    addText(survey, "-o,--output", "SNAPSHOT", request.output, QT_TRANSLATE_NOOP("Tr", "Save a snapshot"));
    addJson(survey, request);
    addSources(survey, request)->required();

    CLI::App& report =
        *app.add_subcommand("report", help(QT_TRANSLATE_NOOP("Tr", "Write a survey as HTML, PDF or CSV")));
    addSurveyOptions(report, request);
    addListeningOptions(report, request);
    addText(report, "-o,--output", "FILE", request.output,
            QT_TRANSLATE_NOOP("Tr", "The report’s file, whose extension chooses the format"))
        ->required();
    addSources(report, request)->required();

    addTraffic(app, invocation);
    addPlan(app, request, invocation.plan);
    addForecast(app, request, invocation.forecast);
    addChangeCommands(app, invocation);
    addWatch(app, request, invocation.watch);
    addDrill(app, invocation);
    addLesson(app, invocation);
}

/// Overwrites the user and password of a URL, so that other users cannot read it in the list of processes.
void maskLogin(char* argument) {
    const std::string_view word = argument;
    if (const std::size_t scheme = word.find("://"), at = word.rfind('@');
        at != std::string_view::npos && scheme < at) {
        std::fill(argument + scheme + 3, argument + at, '*');
    }
}

} // namespace

std::variant<Invocation, int> parse(int argc, char** argv) {
    Invocation invocation;
    CLI::App app(
        help(QT_TRANSLATE_NOOP(
            "Tr", "Makes Redis Cluster visible. With no subcommand, opens a window on the source, or on a new lab.")),
        "slotlab");
    addCommands(app, invocation);
    const std::vector<std::string> words(argv + 1, argv + argc);
    const auto dashes = std::ranges::find(words, "--");
    const std::vector<std::string> literal(dashes == words.end() ? dashes : dashes + 1, words.end());
    std::vector<std::string> toParse(std::make_reverse_iterator(dashes), words.rend());
    std::for_each(argv + 1, argv + argc, maskLogin);
    if (!words.empty() && words.front() == "--complete") {
        for (const std::string& completion : completionsOf(app, {words.begin() + 1, words.end()})) {
            printLine(QString::fromStdString(completion));
        }
        return exitSuccess;
    }
    if (std::ranges::any_of(toParse,
                            [](const std::string& word) {
                                return word == "-a" ||
                                       (word.starts_with("--pass") && !word.starts_with("--password-command"));
                            }) &&
        words.front() != "slot") {
        return reportFailure(
            Tr::tr("Other users can read a password on the command line. Use --askpass or REDISCLI_AUTH."));
    }
    const auto lacksProgram = [&] { return literal.empty() && app.got_subcommand("drill"); };
    try {
        app.parse(toParse);
        invocation.subcommand = app.get_subcommands().empty() ? "" : app.get_subcommands().front()->get_name();
        invocation.keys = app.get_subcommand("slot")->remaining();
        for (const std::string& key : invocation.keys) {
            if (key.starts_with("--")) {
                throw CLI::ExtrasError({key});
            }
        }
        if (!invocation.subcommand.empty() && app.count("source") > 0) {
            throw CLI::ExtrasError(app.get_option("source")->results());
        }
        if (!literal.empty() && invocation.subcommand != "slot" && invocation.subcommand != "drill") {
            throw CLI::ExtrasError(literal);
        }
    } catch (const CLI::ParseError& error) {
        std::ostringstream errorOutput;
        const int status = app.exit(error, std::cout, errorOutput);
        std::string text = errorOutput.str();
        maskLogin(text.data());
        std::cerr << text;
        // A drill with no dashes is refused below, since its program is what did not parse.
        if (status == 0 || !lacksProgram()) {
            return status == 0 ? exitSuccess : exitFailure;
        }
    }
    if (lacksProgram()) {
        return reportFailure(Tr::tr("Give the program to run after two dashes: slotlab drill -- python3 app.py"));
    }
    std::ranges::transform(literal, std::back_inserter(invocation.drill.program),
                           [](const std::string& word) { return QString::fromLocal8Bit(word); });
    invocation.keys.insert(invocation.keys.end(), literal.begin(), literal.end());
    return invocation;
}

} // namespace cli
