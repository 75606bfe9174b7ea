// The options that several subcommands share, and helpers to declare one.
#pragma once

#include "cli/arguments/arguments.h"

#include <CLI/CLI.hpp>

namespace cli {

/// Translates a text that was marked with QT_TRANSLATE_NOOP.
std::string help(const char* text);
CLI::Option* addText(CLI::App& command, const char* name, const char* type, QString& target, const char* description);
CLI::Option* addList(CLI::App& command, const char* name, QStringList& target, const char* description);

void addConnectionOptions(CLI::App& command, Source& source);
/// With the options of a connection.
CLI::Option* addSources(CLI::App& command, Request& request);
void addDepthOptions(CLI::App& command, Request& request);
void addListeningOptions(CLI::App& command, Request& request);
void addJson(CLI::App& command, Request& request);

/// In change_arguments.cpp: apply, fix, retag, create and node.
void addChangeCommands(CLI::App& app, Invocation& invocation);

} // namespace cli
