roundrobin_layer(strategies APART othello rummikub
  LINK roundrobin::engine nlohmann_json::nlohmann_json PkgConfig::libmd Threads::Threads)

set(weights ${CMAKE_CURRENT_SOURCE_DIR}/othello/patterns/weights.bin)
set_source_files_properties(othello/patterns/built_in.cpp PROPERTIES
  COMPILE_DEFINITIONS ROUNDROBIN_WEIGHTS="${weights}" OBJECT_DEPENDS ${weights})
