slotlab_library(lab
  SOURCES actions.cpp berth.cpp bus_log.cpp engine.cpp experiment.cpp fleet.cpp folder.cpp formation.cpp lab.cpp
          network.cpp node_process.cpp port_claim.cpp proxy.cpp rehearsal.cpp single_instance.cpp split_write.cpp tap.cpp
          tap_link.cpp trial.cpp workload.cpp
  LINKS jobs Boost::headers Threads::Threads)
target_precompile_headers(lab REUSE_FROM model)
set_source_files_properties(tap.cpp tap_link.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
