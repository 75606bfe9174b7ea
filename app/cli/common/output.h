// Prints lines, tables, findings and JSON for the subcommands.
#pragma once

#include "cli/common/exit_status.h"
#include "model/base/table.h"
#include "model/base/text.h"
#include "model/findings/findings.h"

#include <QJsonArray>
#include <QJsonObject>

#include <cstdio>

namespace cli {

/// Flushes the line, because a script may be waiting for it. The first failure to write is reported on standard error.
void printLine(const QString& line, std::FILE* stream = stdout);
/// The exit status: `exitFailure` if some of the standard output was lost, and otherwise the one given.
int finishOutput(int status);

/// Prints "slotlab: " and the message on standard error.
inline void printNotice(const QString& message) {
    printLine(u"slotlab: "_s + message, stderr);
}

/// Prints the reason on standard error, and returns the exit status of a failure.
inline int reportFailure(const QString& why) {
    printNotice(why);
    return exitFailure;
}

/// A JSON number, or null if the value is not known.
template <typename Number>
QJsonValue jsonNumber(std::optional<Number> value) {
    return value ? QJsonValue(static_cast<double>(*value)) : QJsonValue();
}

void printJson(const QJsonObject& object);
void printTable(const model::Table& table);
/// `source` is how the user named a running cluster, for the commands of the remedies. Empty for files.
void printFindings(const model::Findings& findings, const QString& source = {});
void printUnchecked(const model::Snapshot& snapshot);
/// Prints the lines, and the warnings on standard error. With --json, standard output is kept for the result.
void printMessages(const QStringList& lines, const QStringList& warnings, bool json);
QJsonArray toJson(const model::Findings& findings, const QString& source = {});
/// One entry for each finding that may have been missed.
QJsonArray uncheckedJson(const model::Snapshot& snapshot);

} // namespace cli
