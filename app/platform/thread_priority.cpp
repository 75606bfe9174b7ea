#include "platform/thread_priority.h"

#include <unistd.h>

#include <tuple>

namespace platform {

void lowerThreadPriority() {
    // Linux ignores QThread's priorities, but keeps a nice value for each thread.
    constexpr int niceIncrement = 5;
    std::ignore = ::nice(niceIncrement);
}

} // namespace platform
