// Keeps two runs on this machine from changing one cluster at once, whichever users start them. The kernel releases it
// however the process ends.
#pragma once

#include "model/base/text.h"
#include "model/topology/snapshot.h"
#include "platform/descriptor.h"

namespace jobs {

class ClusterLock {
public:
    static model::Result<ClusterLock> take(const model::Snapshot& cluster);

private:
    std::vector<platform::Descriptor> sockets_;
};

} // namespace jobs
