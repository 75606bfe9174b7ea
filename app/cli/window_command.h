// slotlab with no subcommand: opens the window on a lab, or on a recording if one is named.
#pragma once

#include "lab/options.h"

namespace cli {

int runWindow(char* program, const lab::Options& options, const QString& recording);

} // namespace cli
