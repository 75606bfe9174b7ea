#include "cli/arguments/options.h"

namespace cli {

std::string help(const char* text) {
    return Tr::tr(text).toStdString();
}

CLI::Option* addText(CLI::App& command, const char* name, const char* type, QString& target, const char* description) {
    const auto store = [&target](const std::string& value) { target = QString::fromStdString(value); };
    const auto notEmpty = [](const std::string& value) {
        return value.empty() ? help(QT_TRANSLATE_NOOP("Tr", "must not be empty")) : "";
    };
    return command.add_option_function<std::string>(name, store, help(description))->check(notEmpty)->type_name(type);
}

CLI::Option* addList(CLI::App& command, const char* name, QStringList& target, const char* description) {
    return command.add_option_function<std::string>(
                      name, [](const std::string&) {}, help(description))
        ->each([&target](const std::string& value) { target << QString::fromStdString(value); })
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void addConnectionOptions(CLI::App& command, Source& source) {
    client::Target& target = source.target;
    addText(command, "--user", "NAME", target.user, QT_TRANSLATE_NOOP("Tr", "The ACL user"));
    command.add_flag("--askpass", source.asksPassword,
                     help(QT_TRANSLATE_NOOP("Tr", "Ask for the password, in place of reading REDISCLI_AUTH")));
    addText(command, "--password-command", "COMMAND", target.passwordCommand,
            QT_TRANSLATE_NOOP("Tr", "Run this command at each login to get the password"))
        ->excludes("--askpass");
    command.add_flag("--tls", target.usesTls, help(QT_TRANSLATE_NOOP("Tr", "Connect with TLS")));
    addText(command, "--cacert", "FILE", target.caFile,
            QT_TRANSLATE_NOOP("Tr", "Trust this certificate authority, in place of the system’s"));
    addText(command, "--cert", "FILE", target.certificateFile, QT_TRANSLATE_NOOP("Tr", "The client certificate"));
    addText(command, "--key", "FILE", target.keyFile, QT_TRANSLATE_NOOP("Tr", "Its private key"));
    addText(command, "--sni", "NAME", target.serverName, QT_TRANSLATE_NOOP("Tr", "The server name for TLS"));
    addText(command, "--ssh", "[USER@]HOST", target.sshHost, QT_TRANSLATE_NOOP("Tr", "Go through this jump host"));
    addText(command, "--ssh-config", "FILE", target.sshConfigFile,
            QT_TRANSLATE_NOOP("Tr", "The configuration file for ssh, in place of its default"));
    addList(command, "--map", target.mappings,
            QT_TRANSLATE_NOOP("Tr", "Reach an announced HOST or HOST:PORT at another address; may be repeated"))
        ->type_name("ANNOUNCED=REACHABLE");
    addList(command, "--zone", target.zones,
            QT_TRANSLATE_NOOP("Tr", "Put a node, a host or a subnet in a zone; may be repeated"))
        ->type_name("WHERE=NAME");
}

void addDepthOptions(CLI::App& command, Request& request) {
    using enum model::Survey::Depth;
    addChoice(command, "--depth", request.depth, {{"counts", Counts}, {"sample", Sample}, {"full", Full}},
              QT_TRANSLATE_NOOP("Tr", "How much of a live cluster to read"));
    addList(command, "--scan", request.scannedNodes,
            QT_TRANSLATE_NOOP("Tr", "Read every key of this node, and sample the others; may be repeated"))
        ->type_name("NODE");
    command
        .add_option("--rate", request.keysPerSecond,
                    help(QT_TRANSLATE_NOOP("Tr", "The most keys a second to read from each node")))
        ->check(CLI::Range(1, 100'000'000))
        ->capture_default_str();
    command
        .add_option(
            "--primaries", request.source.primaries,
            help(QT_TRANSLATE_NOOP("Tr", "If the source has no topology, spread its keys over this many primaries")))
        ->check(CLI::Range(1, 1000))
        ->capture_default_str();
}

CLI::Option* addSources(CLI::App& command, Request& request) {
    addConnectionOptions(command, request.source);
    return addList(command, "source", request.source.names,
                   QT_TRANSLATE_NOOP("Tr", "HOST:PORT, a redis:// or rediss:// URL, a snapshot, a recording, "
                                           "CLUSTER NODES text, RDB files, or lists of keys"))
        ->type_name("SOURCE")
        ->expected(1, -1)
        ->allow_extra_args();
}

void addJson(CLI::App& command, Request& request) {
    command.add_flag("--json", request.json, help(QT_TRANSLATE_NOOP("Tr", "Print one JSON object")));
}

void addListeningOptions(CLI::App& command, Request& request) {
    jobs::TrafficOptions& traffic = request.traffic;
    command.add_option("--seconds", traffic.seconds, help(QT_TRANSLATE_NOOP("Tr", "How long to listen")))
        ->check(CLI::Range(jobs::TrafficOptions::minSeconds, jobs::TrafficOptions::maxSeconds))
        ->capture_default_str();
    command.add_flag("--monitor", traffic.mayMonitor,
                     help(QT_TRANSLATE_NOOP("Tr", "Allow short bursts of MONITOR, which slow a node a little")));
    command.add_flag("--hotkeys", traffic.mayStartHotKeys,
                     help(QT_TRANSLATE_NOOP("Tr", "Allow a HOTKEYS session, on Redis 8.6 or later")));
}

} // namespace cli
