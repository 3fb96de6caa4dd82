roundrobin_layer(strategies HOT
  LINK roundrobin::engine nlohmann_json::nlohmann_json PkgConfig::libmd Threads::Threads)
set_property(SOURCE external/serve_engine.cpp
  PROPERTY COMPILE_DEFINITIONS ROUNDROBIN_VERSION="${PROJECT_VERSION}")
