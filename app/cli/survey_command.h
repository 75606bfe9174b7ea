// slotlab check, survey and report: three ways to tell what a survey found.
#pragma once

#include "cli/source.h"

namespace cli {

int runCheck(Request request);
int runSurvey(const Request& request);
/// Makes its own application object, which draws with no display.
int runReport(char* program, const Request& request);

} // namespace cli
