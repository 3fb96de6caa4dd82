roundrobin_layer(tournament
  EXCLUDE cli/main.cpp
  LINK roundrobin::strategies CLI11::CLI11 Eigen3::Eigen nlohmann_json::nlohmann_json
       PkgConfig::utf8proc PkgConfig::xxhash simdjson::simdjson Threads::Threads)
set_property(SOURCE version.cpp PROPERTY COMPILE_DEFINITIONS ROUNDROBIN_VERSION="${PROJECT_VERSION}")

add_executable(roundrobin cli/main.cpp)
target_link_libraries(roundrobin PRIVATE roundrobin::tournament)
