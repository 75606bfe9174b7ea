// Lets background threads give way to the window when the cores are busy.
#pragma once

namespace platform {

/// Lowers the priority of the calling thread, and of the threads and processes that it starts afterwards.
void lowerThreadPriority();

} // namespace platform
