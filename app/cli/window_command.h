// slotlab with no subcommand: opens the window on a lab.
#pragma once

#include "lab/options.h"

namespace cli {

int runWindow(char* program, const lab::Options& options);

} // namespace cli
