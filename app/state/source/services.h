// The four things that nearly every controller in a window needs. WindowState owns them.
#pragma once

#include "state/common/error_state.h"
#include "state/source/source_controller.h"

namespace state {

struct Services {
    SourceController& source;
    Player& player;
    JobRunner& jobs;
    ErrorState& errors;
};

} // namespace state
