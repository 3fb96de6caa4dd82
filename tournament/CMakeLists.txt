roundrobin_layer(tournament EXCLUDE cli/main.cpp
  COLD "^(cli|report|text|writeup)/|^store/(manifest|summary|timing|trials|json)"
  LINK roundrobin::strategies CLI11::CLI11 Eigen3::Eigen nlohmann_json::nlohmann_json
       PkgConfig::utf8proc PkgConfig::xxhash simdjson::simdjson Threads::Threads)

file(READ writeup/page.css page_style)
file(READ writeup/page.js page_script)
configure_file(writeup/page_assets.hpp.in page_assets.hpp @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS writeup/page.css writeup/page.js)
target_include_directories(roundrobin_tournament_cold PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

add_executable(roundrobin cli/main.cpp)
target_link_libraries(roundrobin PRIVATE roundrobin::tournament)
add_library(roundrobin::roundrobin ALIAS roundrobin_tournament)
