// The expect lines of a lesson: how they are read, and whether they hold.
#pragma once

#include "lessons/classroom.h"

namespace lessons {

/// "keys A > 2 * keys B", or "reply has CROSSSLOT".
model::Result<Check> parseCheck(const QString& text);
Verdict verdictOn(const Check& check, Classroom& room);

} // namespace lessons
