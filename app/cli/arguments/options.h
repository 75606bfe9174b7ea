// The options that several subcommands share, and helpers to declare one.
#pragma once

#include "cli/arguments/arguments.h"

#include <CLI/CLI.hpp>

namespace cli {

/// Translates a text that was marked with QT_TRANSLATE_NOOP.
std::string help(const char* text);
CLI::Option* addText(CLI::App& command, const char* name, const char* type, QString& target, const char* description);
CLI::Option* addList(CLI::App& command, const char* name, QStringList& target, const char* description);

/// An option that takes one of the names, in any letter case. The help shows the present value as the default.
template <typename Value>
void addChoice(CLI::App& command, const char* name, Value& target,
               const std::vector<std::pair<std::string, Value>>& choices, const char* description) {
    using Choice = std::pair<std::string, Value>;
    std::vector<std::string> names;
    std::ranges::transform(choices, std::back_inserter(names), &Choice::first);
    const auto store = [&target, choices](const std::string& chosen) {
        target = std::ranges::find(choices, chosen, &Choice::first)->second;
    };
    command.add_option_function<std::string>(name, store, help(description))
        ->transform(CLI::IsMember(names, CLI::ignore_case))
        ->default_str(std::ranges::find(choices, target, &Choice::second)->first);
}

void addConnectionOptions(CLI::App& command, Source& source);
/// With the options of a connection.
CLI::Option* addSources(CLI::App& command, Request& request);
void addDepthOptions(CLI::App& command, Request& request);
void addListeningOptions(CLI::App& command, Request& request);
void addJson(CLI::App& command, Request& request);

/// In change_arguments.cpp: apply, fix, retag, create and node.
void addChangeCommands(CLI::App& app, Invocation& invocation);

} // namespace cli
