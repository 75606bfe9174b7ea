// slotlab lab: runs a lab with no window, and takes actions from standard input.
#pragma once

#include "lab/options.h"

namespace cli {

int runLab(const lab::Options& options);

/// The actions, for the help text.
QString describeActions();

} // namespace cli
