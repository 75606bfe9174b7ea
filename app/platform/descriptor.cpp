#include "platform/descriptor.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

namespace platform {

Descriptor::~Descriptor() {
    if (isValid()) {
        ::close(number_);
    }
}

Descriptor duplicateDescriptor(int number) {
    return Descriptor(::fcntl(number, F_DUPFD_CLOEXEC, 0));
}

void setCloseOnExec(int number) {
    ::fcntl(number, F_SETFD, FD_CLOEXEC);
}

void raiseDescriptorLimit() {
    constexpr rlim_t wantedLimit = 65536;
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = std::max(limit.rlim_cur, std::min(limit.rlim_max, wantedLimit));
    ::setrlimit(RLIMIT_NOFILE, &limit);
}

} // namespace platform
