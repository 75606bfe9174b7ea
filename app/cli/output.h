// What every subcommand shares: exit statuses, and the two output streams.
#pragma once

#include "model/text.h"

#include <cstdio>

namespace cli {

inline constexpr int done = 0;
inline constexpr int couldNot = 2;

/// Flushed, because a script may be waiting for this very line.
inline void printLine(const QString& line, std::FILE* stream = stdout) {
    std::fputs((line + u'\n').toUtf8().constData(), stream);
    std::fflush(stream);
}

inline void note(const QString& message) {
    printLine(u"slotlab: "_s + message, stderr);
}

inline int giveUp(const QString& why) {
    note(why);
    return couldNot;
}

} // namespace cli
