// Reads the command line, and hands over to a subcommand or the window.
#include "cli/lab_command.h"
#include "cli/output.h"
#include "cli/slot_command.h"
#include "cli/survey_command.h"
#include "cli/window_command.h"

#include <CLI/CLI.hpp>

namespace {

std::string help(const char* text) {
    return Tr::tr(text).toStdString();
}

CLI::Option* addText(CLI::App& command, const char* name, const char* type, QString& target, const char* meaning) {
    const auto store = [&target](const std::string& value) { target = QString::fromStdString(value); };
    const auto notEmpty = [](const std::string& value) {
        return value.empty() ? help(QT_TRANSLATE_NOOP("Tr", "must not be empty")) : "";
    };
    return command.add_option_function<std::string>(name, store, help(meaning))->check(notEmpty)->type_name(type);
}

CLI::Option* addList(CLI::App& command, const char* name, QStringList& target, const char* meaning) {
    return command.add_option_function<std::string>(
                      name, [](const std::string&) {}, help(meaning))
        ->each([&target](const std::string& value) { target << QString::fromStdString(value); })
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void addConnectionOptions(CLI::App& command, cli::Source& source) {
    client::Target& target = source.target;
    addText(command, "--user", "NAME", target.user, QT_TRANSLATE_NOOP("Tr", "The ACL user"));
    command.add_flag("--askpass", source.asksPassword,
                     help(QT_TRANSLATE_NOOP("Tr", "Ask for the password, in place of reading REDISCLI_AUTH")));
    command.add_flag("--tls", target.usesTls, help(QT_TRANSLATE_NOOP("Tr", "Connect with TLS")));
    addText(command, "--cacert", "FILE", target.caFile,
            QT_TRANSLATE_NOOP("Tr", "Trust this authority, in place of the system’s"));
    addText(command, "--cert", "FILE", target.certificateFile, QT_TRANSLATE_NOOP("Tr", "The client certificate"));
    addText(command, "--key", "FILE", target.keyFile, QT_TRANSLATE_NOOP("Tr", "Its private key"));
    addText(command, "--sni", "NAME", target.serverName, QT_TRANSLATE_NOOP("Tr", "The server name for TLS"));
    addText(command, "--ssh", "[USER@]HOST", target.sshHost, QT_TRANSLATE_NOOP("Tr", "Go through this jump host"));
    addText(command, "--ssh-config", "FILE", target.sshConfigFile,
            QT_TRANSLATE_NOOP("Tr", "Give ssh this file in place of its own"));
    addList(command, "--map", target.mappings,
            QT_TRANSLATE_NOOP("Tr", "Dial an announced HOST or HOST:PORT at another; may be repeated"))
        ->type_name("ANNOUNCED=REACHABLE");
}

void addSurveyOptions(CLI::App& command, cli::Request& request) {
    using enum model::Survey::Depth;
    static const std::map<std::string, model::Survey::Depth> depths{
        {"counts", Counts}, {"sample", Sample}, {"full", Full}};
    command
        .add_option_function<std::string>(
            "--depth", [&request](const std::string& name) { request.depth = depths.at(name); },
            help(QT_TRANSLATE_NOOP("Tr", "How much of a live cluster to read")))
        ->transform(CLI::IsMember({"counts", "sample", "full"}, CLI::ignore_case))
        ->default_str("sample");
    command
        .add_option("--rate", request.keysPerSecond,
                    help(QT_TRANSLATE_NOOP("Tr", "The most keys a second to read from each node")))
        ->check(CLI::Range(1, 100'000'000))
        ->capture_default_str();
    command
        .add_option("--primaries", request.source.primaries,
                    help(QT_TRANSLATE_NOOP("Tr", "Lay keys that come with no topology over this many")))
        ->check(CLI::Range(1, 1000))
        ->capture_default_str();
    command.add_flag("--mask", request.masks, help(QT_TRANSLATE_NOOP("Tr", "Mask key names, for sharing")));
    addText(command, "--compare", "SNAPSHOT", request.earlier,
            QT_TRANSLATE_NOOP("Tr", "Tell what has grown since this snapshot"));
}

void addLabOptions(CLI::App& command, lab::Options& options) {
    command.add_option("--primaries", options.primaries, help(QT_TRANSLATE_NOOP("Tr", "How many primaries")))
        ->check(CLI::Range(1, lab::mostPrimaries))
        ->capture_default_str();
    command.add_option("--replicas", options.replicas, help(QT_TRANSLATE_NOOP("Tr", "Replicas for each primary")))
        ->check(CLI::Range(0, lab::mostReplicas))
        ->capture_default_str();
    addText(command, "--engine", "PATH", options.engine,
            QT_TRANSLATE_NOOP("Tr", "Run redis-server or valkey-server in place of lab-node"));
    command
        .add_option_function<int>(
            "--node-timeout", [&options](int value) { options.nodeTimeout = std::chrono::milliseconds(value); },
            help(QT_TRANSLATE_NOOP("Tr", "Milliseconds of silence before a node is suspected")))
        ->check(CLI::Range(static_cast<int>(lab::shortestNodeTimeout.count()),
                           static_cast<int>(lab::longestNodeTimeout.count())))
        ->default_str(std::to_string(lab::defaultNodeTimeout.count()));
    command
        .add_option("--port", options.firstPort,
                    help(QT_TRANSLATE_NOOP("Tr", "The first port; those in use are skipped")))
        ->check(CLI::Range(1024, lab::highestPort))
        ->capture_default_str();
    addText(command, "--dir", "FOLDER", options.folder,
            QT_TRANSLATE_NOOP("Tr", "Keep the lab in this folder, or reopen it"));
    addText(command, "--record", "FILE", options.recordTo,
            QT_TRANSLATE_NOOP("Tr", "Record the lab to this new file as it runs"));
}

struct Invocation {
    /// Empty for the window.
    std::string subcommand;
    lab::Options options;
    cli::Request request;
    std::vector<std::string> keys;
};

void describe(CLI::App& app, Invocation& invocation) {
    cli::Request& request = invocation.request;
    const auto addSources = [&](CLI::App& command) {
        addConnectionOptions(command, request.source);
        return addList(command, "source", request.source.names,
                       QT_TRANSLATE_NOOP("Tr", "HOST:PORT, a redis:// or rediss:// URL, a snapshot, a recording, "
                                               "CLUSTER NODES text, RDB files, or lists of keys"))
            ->type_name("SOURCE")
            ->expected(1, -1)
            ->allow_extra_args();
    };
    const auto addJson = [&](CLI::App& command) {
        command.add_flag("--json", request.json, help(QT_TRANSLATE_NOOP("Tr", "Print one JSON object")));
    };
    app.set_version_flag("--version", "slotlab " SLOTLAB_VERSION);
    app.require_subcommand(0, 1);
    addLabOptions(app, invocation.options);
    addSources(app);

    CLI::App& lab = *app.add_subcommand("lab", help(QT_TRANSLATE_NOOP("Tr", "Run a lab with no window")));
    addLabOptions(lab, invocation.options);
    lab.footer(cli::describeActions().toStdString());

    CLI::App& slot = *app.add_subcommand("slot", help(QT_TRANSLATE_NOOP("Tr", "Show each key’s hashed part and slot")));
    addJson(slot);
    // Keys are taken as they come: as an option's value, CLI11 would read [a,b] as a list.
    slot.allow_extras()->footer(
        help(QT_TRANSLATE_NOOP("Tr", "Give one or more keys. Put -- before any that start with a dash.")));

    CLI::App& check =
        *app.add_subcommand("check", help(QT_TRANSLATE_NOOP("Tr", "Check a cluster’s topology and health")));
    addSources(check)->required();
    addJson(check);

    CLI::App& survey = *app.add_subcommand("survey", help(QT_TRANSLATE_NOOP("Tr", "Find where the data is, and why")));
    addSurveyOptions(survey, request);
    addText(survey, "-o,--output", "SNAPSHOT", request.output, QT_TRANSLATE_NOOP("Tr", "Save a snapshot"));
    addJson(survey);
    addSources(survey)->required();

    CLI::App& report =
        *app.add_subcommand("report", help(QT_TRANSLATE_NOOP("Tr", "Write a survey as HTML, PDF or CSV")));
    addSurveyOptions(report, request);
    addText(report, "-o,--output", "FILE", request.output,
            QT_TRANSLATE_NOOP("Tr", "The report, whose extension chooses its form"))
        ->required();
    addSources(report)->required();
}

/// Wipes the login of a URL, so that other users cannot read it in the list of processes.
void wipeLogin(char* argument) {
    const std::string_view word = argument;
    if (const std::size_t scheme = word.find("://"), at = word.rfind('@');
        at != std::string_view::npos && scheme < at) {
        std::fill(argument + scheme + 3, argument + at, '*');
    }
}

/// What to run, or the exit status if the command line was all there was to it.
std::variant<Invocation, int> parse(int argc, char** argv) {
    Invocation invocation;
    CLI::App app(
        help(QT_TRANSLATE_NOOP(
            "Tr", "Makes Redis Cluster visible. With no subcommand, opens a window on the source, or on a new lab.")),
        "slotlab");
    describe(app, invocation);
    const std::vector<std::string> words(argv + 1, argv + argc);
    const auto dashes = std::ranges::find(words, "--");
    const std::vector<std::string> literal(dashes == words.end() ? dashes : dashes + 1, words.end());
    std::vector<std::string> toParse(std::make_reverse_iterator(dashes), words.rend());
    std::for_each(argv + 1, argv + argc, wipeLogin);
    if (std::ranges::any_of(toParse,
                            [](const std::string& word) { return word == "-a" || word.starts_with("--pass"); }) &&
        words.front() != "slot") {
        return cli::giveUp(
            Tr::tr("Other users can read a password on the command line. Use --askpass or REDISCLI_AUTH."));
    }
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
        if (!literal.empty() && invocation.subcommand != "slot") {
            throw CLI::ExtrasError(literal);
        }
    } catch (const CLI::ParseError& error) {
        std::ostringstream complaint;
        const int status = app.exit(error, std::cout, complaint);
        std::string text = complaint.str();
        wipeLogin(text.data());
        std::cerr << text;
        return status == 0 ? cli::done : cli::couldNot;
    }
    invocation.keys.insert(invocation.keys.end(), literal.begin(), literal.end());
    return invocation;
}

} // namespace

int main(int argc, char** argv) {
    Invocation invocation;
    {
        const QCoreApplication application(argc, argv);
        model::installTranslation();
        auto parsed = parse(argc, argv);
        if (const int* status = std::get_if<int>(&parsed)) {
            return *status;
        }
        invocation = std::get<Invocation>(std::move(parsed));
        const std::map<std::string_view, std::function<int()>> subcommands{
            {"slot", [&] { return cli::runSlot(invocation.keys, invocation.request.json); }},
            {"lab", [&] { return cli::runLab(invocation.options); }},
            {"check", [&] { return cli::runCheck(invocation.request); }},
            {"survey", [&] { return cli::runSurvey(invocation.request); }}};
        if (const auto found = subcommands.find(invocation.subcommand); found != subcommands.end()) {
            return found->second();
        }
    }
    // Only now is it known that these two must draw, and a process can have one application object at a time.
    return invocation.subcommand == "report" ? cli::runReport(argv[0], invocation.request)
                                             : cli::runWindow(argv[0], invocation.options, invocation.request.source);
}
