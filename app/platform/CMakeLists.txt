slotlab_library(platform LINKS wire Qt6::Core Threads::Threads)
