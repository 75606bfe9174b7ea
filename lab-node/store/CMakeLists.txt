slotlab_library(store
  SOURCES entry.cpp expiry_queue.cpp keyspace.cpp snapshot.cpp sorted_set.cpp table.cpp
  LINKS wire)
