slotlab_library(cluster LINKS wire)
