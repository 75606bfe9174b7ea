slotlab_library(cluster
  SOURCES admin.cpp cluster.cpp election.cpp failure.cpp links.cpp membership.cpp ownership.cpp view.cpp
  LINKS wire)
