// What every subcommand shares: exit statuses, and the two output streams.
#pragma once

#include "cli/exit_status.h"
#include "model/base/table.h"
#include "model/base/text.h"
#include "model/findings/findings.h"

#include <QJsonArray>
#include <QJsonObject>

#include <cstdio>

namespace cli {

/// Flushed, because a script may be waiting for this very line. The first failure to write is told on standard error.
void printLine(const QString& line, std::FILE* stream = stdout);
/// The exit status: `couldNot` if some of the standard output was lost, and otherwise the one given.
int finishOutput(int status);

inline void note(const QString& message) {
    printLine(u"slotlab: "_s + message, stderr);
}

inline int giveUp(const QString& why) {
    note(why);
    return couldNot;
}

/// Null if it is not known.
template <typename Number>
QJsonValue figure(std::optional<Number> value) {
    return value ? QJsonValue(static_cast<double>(*value)) : QJsonValue();
}

void printJson(const QJsonObject& object);
void printTable(const model::Table& table);
void printFindings(const model::Findings& findings);
QJsonArray toJson(const model::Findings& findings);

} // namespace cli
