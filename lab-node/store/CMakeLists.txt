slotlab_library(store LINKS wire)
