// Reads the command line, and hands over to a subcommand or the window.
#include "cli/interrupt.h"
#include "cli/lab_command.h"
#include "cli/output.h"
#include "cli/slot_command.h"
#include "cli/window_command.h"

#include <CLI/CLI.hpp>

namespace {

std::string help(const char* text) {
    return Tr::tr(text).toStdString();
}

void addLabOptions(CLI::App& command, lab::Options& options) {
    const auto text = [](QString& target) {
        return [&target](const std::string& value) { target = QString::fromStdString(value); };
    };
    const auto notEmpty = [](const std::string& value) {
        return value.empty() ? help(QT_TRANSLATE_NOOP("Tr", "must not be empty")) : "";
    };
    command.add_option("--primaries", options.primaries, help(QT_TRANSLATE_NOOP("Tr", "How many primaries")))
        ->check(CLI::Range(1, lab::mostPrimaries))
        ->capture_default_str();
    command.add_option("--replicas", options.replicas, help(QT_TRANSLATE_NOOP("Tr", "Replicas for each primary")))
        ->check(CLI::Range(0, lab::mostReplicas))
        ->capture_default_str();
    command
        .add_option_function<std::string>(
            "--engine", text(options.engine),
            help(QT_TRANSLATE_NOOP("Tr", "Run redis-server or valkey-server in place of lab-node")))
        ->check(notEmpty)
        ->type_name("PATH");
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
    command
        .add_option_function<std::string>("--dir", text(options.folder),
                                          help(QT_TRANSLATE_NOOP("Tr", "Keep the lab in this folder, or reopen it")))
        ->check(notEmpty)
        ->type_name("FOLDER");
    command
        .add_option_function<std::string>("--record", text(options.recordTo),
                                          help(QT_TRANSLATE_NOOP("Tr", "Record the lab to this new file as it runs")))
        ->check(notEmpty)
        ->type_name("FILE");
}

struct Invocation {
    enum class Command { Window, Lab, Slot };

    Command command = Command::Window;
    lab::Options options;
    std::string recording;
    std::vector<std::string> keys;
    bool json = false;
};

/// What to run, or the exit status if the command line was all there was to it.
std::variant<Invocation, int> parse(int argc, char** argv) {
    Invocation invocation;
    CLI::App app(help(QT_TRANSLATE_NOOP("Tr", "Makes Redis Cluster visible. With no subcommand, opens a window on a "
                                              "new lab.")),
                 "slotlab");
    app.set_version_flag("--version", "slotlab " SLOTLAB_VERSION);
    app.require_subcommand(0, 1);
    addLabOptions(app, invocation.options);
    app.add_option("recording", invocation.recording,
                   help(QT_TRANSLATE_NOOP("Tr", "Open this recording in place of a lab")))
        ->type_name("FILE");

    CLI::App* lab = app.add_subcommand("lab", help(QT_TRANSLATE_NOOP("Tr", "Run a lab with no window")));
    addLabOptions(*lab, invocation.options);
    lab->footer(cli::describeActions().toStdString());

    CLI::App* slot = app.add_subcommand("slot", help(QT_TRANSLATE_NOOP("Tr", "Show each key’s hashed part and slot")));
    slot->add_flag("--json", invocation.json, help(QT_TRANSLATE_NOOP("Tr", "Print one JSON object")));
    // Keys are taken as they come: as an option's value, CLI11 would read [a,b] as a list.
    slot->allow_extras()->footer(help(QT_TRANSLATE_NOOP("Tr", "Give one or more keys. Put -- before any that start "
                                                              "with a dash.")));
    std::vector<std::string> words(argv + 1, argv + argc);
    const auto dashes = std::ranges::find(words, "--");
    const std::vector<std::string> literal(dashes == words.end() ? dashes : dashes + 1, words.end());
    try {
        app.parse(static_cast<int>(dashes - words.begin()) + 1, argv);
        invocation.keys = slot->remaining();
        for (const std::string& key : invocation.keys) {
            if (key.starts_with("--")) {
                throw CLI::ExtrasError({key});
            }
        }
        if (!invocation.recording.empty() && (lab->parsed() || slot->parsed())) {
            throw CLI::ExtrasError({invocation.recording});
        }
        if (!literal.empty() && !slot->parsed()) {
            throw CLI::ExtrasError(literal);
        }
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? cli::done : cli::couldNot;
    }
    invocation.keys.insert(invocation.keys.end(), literal.begin(), literal.end());
    using enum Invocation::Command;
    invocation.command = lab->parsed() ? Lab : slot->parsed() ? Slot : Window;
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
        if (invocation.command == Invocation::Command::Slot) {
            return cli::runSlot(invocation.keys, invocation.json);
        }
        cli::Interrupt::takeOverSignals();
        if (invocation.command == Invocation::Command::Lab) {
            return cli::runLab(invocation.options);
        }
    }
    // Only now is it known that a display is wanted, and a process can have one application object at a time.
    return cli::runWindow(argv[0], invocation.options, QString::fromStdString(invocation.recording));
}
