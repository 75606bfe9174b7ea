#include "host/arguments.h"
#include "host/process.h"

#include <sys/resource.h>

#include <csignal>
#include <iostream>

namespace {

void printHelp() {
    std::cout << "Usage: lab-node [FILE] [--NAME VALUE ...]\n"
                 "A Redis 7.0 cluster node for teaching and rehearsal. FILE is in the form of redis.conf.\n\n"
                 "The settings, with their defaults:\n";
    server::Settings defaults;
    for (const server::Setting& setting : server::allSettings()) {
        std::cout << "  --" << setting.name << " \"" << setting.print(defaults) << "\"\n";
    }
}

/// A node needs two descriptors for each other node, on top of its clients. The usual soft limit is 1,024.
void raiseOpenFileLimit() {
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

wire::Result<> run(std::span<const std::string> arguments) {
    const auto settings = TRY(host::readSettings(arguments));
    return host::runNode(settings);
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const std::string first = arguments.empty() ? "" : arguments[0];
    if (first == "--version" || first == "-v") {
        std::cout << "lab-node " LAB_NODE_VERSION ", speaking Redis 7.0\n";
        return 0;
    }
    if (first == "--help" || first == "-h") {
        printHelp();
        return 0;
    }
    // A write to a closed socket or log pipe must not kill the node before it has saved its keys.
    std::signal(SIGPIPE, SIG_IGN);
    // With SIGXFSZ ignored, a write past the file size limit fails as on a full disk, and the node can log the cause.
    std::signal(SIGXFSZ, SIG_IGN);
    raiseOpenFileLimit();
    if (const auto outcome = run(arguments); !outcome) {
        host::log("Cannot run: " + outcome.failure().message);
        return 1;
    }
    return 0;
}
