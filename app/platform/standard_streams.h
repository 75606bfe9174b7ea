// Standard input, output and error, and the terminal that may be behind them.
#pragma once

#include <QByteArray>
#include <QString>

#include <chrono>
#include <cstdio>
#include <optional>
#include <string>

namespace platform {

bool isTerminal(std::FILE* stream);

/// From now on, a write to standard output fails with an error if the stream is closed or its reader has exited.
/// Call it before any file is opened.
void protectStandardOutput();

/// Waits for standard input, and returns the bytes that have arrived. Returns nothing on a timeout, and no bytes if the
/// input has ended or cannot be read.
std::optional<QByteArray> readStandardInput(std::chrono::milliseconds timeout);

/// Reads a line from the terminal without showing it. With no terminal, it reads standard input.
std::string readPassword(const QString& prompt);

} // namespace platform
