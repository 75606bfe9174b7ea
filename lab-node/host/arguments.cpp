#include "host/arguments.h"

#include "host/files.h"
#include "wire/quoting.h"
#include "wire/text.h"

#include <filesystem>
#include <sstream>

namespace host {
namespace {

using wire::concat;
using wire::Failure;

struct Directive {
    std::string origin; // what precedes the name in a message
    std::string name;
    std::vector<std::string> values;
};

wire::Result<std::vector<Directive>> readConfigurationFile(const std::string& path) {
    const auto contents = TRY(readFile(path));
    if (!contents) {
        return Failure{path + ": there is no such configuration file"};
    }
    std::vector<Directive> directives;
    std::istringstream lines(*contents);
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        const std::string origin = concat(path, ", line ", ++number, ": ");
        if (const std::size_t start = line.find_first_not_of(" \t\r");
            start == std::string::npos || line[start] == '#') {
            continue;
        }
        const auto words = wire::splitWords(line);
        if (!words) {
            return Failure{origin + words.failure().message};
        }
        if (!words->empty()) {
            directives.push_back({origin, words->front(), {words->begin() + 1, words->end()}});
        }
    }
    return directives;
}

wire::Result<std::vector<Directive>> readDirectives(std::span<const std::string> arguments) {
    const bool hasFile = !arguments.empty() && !arguments[0].starts_with("--");
    std::vector<Directive> directives;
    if (hasFile) {
        directives = TRY(readConfigurationFile(arguments[0]));
    }
    const std::size_t countInFile = directives.size();
    for (const std::string& argument : arguments.subspan(hasFile ? 1 : 0)) {
        const bool anyOption = directives.size() > countInFile;
        // The first word after a name is its value, even if it starts with two dashes, as a password might.
        if (argument.starts_with("--") && (!anyOption || !directives.back().values.empty())) {
            directives.push_back({"--", argument.substr(2), {}});
        } else if (anyOption) {
            directives.back().values.push_back(argument);
        } else {
            return Failure{"only one configuration file can be given; settings start with two dashes"};
        }
    }
    return directives;
}

/// `savePoints` gathers the `save` directives, which add to each other.
wire::Result<> apply(const Directive& directive, server::Settings& settings, std::string& savePoints) {
    const server::Setting* setting = server::findSetting(directive.name);
    if (setting == nullptr) {
        return Failure{"lab-node has no such setting; 'lab-node --help' lists those that it has"};
    }
    const bool takesList = setting->name == "save" || setting->name == "bind";
    if (directive.values.empty() || (directive.values.size() > 1 && !takesList)) {
        return Failure{"it takes one value"};
    }
    std::string value = directive.values[0];
    for (const std::string& next : std::span(directive.values).subspan(1)) {
        value += ' ' + next;
    }
    if (setting->name == "save") {
        value = savePoints = value.empty() ? "" : savePoints + ' ' + value;
    }
    return setting->parse(settings, value);
}

} // namespace

wire::Result<server::Settings> readSettings(std::span<const std::string> arguments) {
    const auto directives = TRY(readDirectives(arguments));
    server::Settings settings;
    std::string savePoints;
    for (const Directive& directive : directives) {
        if (const auto applied = apply(directive, settings, savePoints); !applied) {
            const std::string name = directive.name.substr(0, directive.name.find_first_of("= "));
            return Failure{concat(directive.origin, name, ": ", applied.failure().message)};
        }
    }
    if (settings.clusterEnabled && settings.busPort() > UINT16_MAX) {
        return Failure{"port: the bus port, 10000 higher, would be above 65535; lower it, or set cluster-port"};
    }
    std::error_code error;
    const auto directory = std::filesystem::canonical(settings.directory, error);
    if (error || !std::filesystem::is_directory(directory, error)) {
        return Failure{concat("dir: ", settings.directory, " is not a folder; create it first")};
    }
    settings.directory = directory;
    return settings;
}

} // namespace host
