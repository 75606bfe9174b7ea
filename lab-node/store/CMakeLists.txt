slotlab_library(store
  SOURCES block.cpp entry.cpp expiry_queue.cpp integer_set.cpp keyspace.cpp list.cpp member_table.cpp members.cpp
    packed.cpp ranking.cpp set.cpp snapshot.cpp sorted_set.cpp table.cpp
  LINKS wire)
