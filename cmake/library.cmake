# The library: every .cpp below engine/, strategies/ and tournament/, at one level of optimisation.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS engine/*.cpp strategies/*.cpp tournament/*.cpp)
list(FILTER sources EXCLUDE REGEX "(main|/tournament/python/[^/]*)\\.cpp$")

include(${CMAKE_CURRENT_LIST_DIR}/platform.cmake)
list(FILTER sources EXCLUDE REGEX "/engine/platform/(${other_platforms})/")

# Reading headers is most of a build, so the files that match one of these are compiled together.
# The folders that take users' games and strategies are not among them.
set(unity_groups engine/core/ engine/othello/ engine/platform/ engine/rummikub/ strategies/core/
  strategies/external/ "strategies/othello/(champion|expert|lanes|patterns|protocols|variants)/"
  "(engine/(connect4|kalah)/|strategies/(connect4/solver|textbook/))" tournament/classroom/
  tournament/cli/ tournament/commands/ "tournament/(figure|format)/" "tournament/(history|tuning)/"
  "tournament/games/(connect4|kalah|othello|rummikub)\\."
  tournament/referee/ tournament/report/ tournament/results/ tournament/run/ tournament/schedule/
  tournament/settings/ tournament/stats/ tournament/store/ tournament/text/)

add_library(roundrobin_library STATIC)
set_target_properties(roundrobin_library PROPERTIES OUTPUT_NAME roundrobin
  UNITY_BUILD ${ROUNDROBIN_UNITY} UNITY_BUILD_MODE GROUP)
target_compile_options(roundrobin_library PRIVATE ${direct_calls})
target_compile_features(roundrobin_library PUBLIC cxx_std_20)
target_include_directories(roundrobin_library PUBLIC ${PROJECT_SOURCE_DIR}
  PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(roundrobin_library PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE CLI11::CLI11 Eigen3::Eigen PkgConfig::libarchive PkgConfig::libmd PkgConfig::utf8proc
          PkgConfig::xxhash simdjson::simdjson ${platform_libraries})

# Adds a *.simd.cpp to a target, once for each code path.
function(roundrobin_add_on_each_path target source)
  set(paths SCALAR)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    list(APPEND paths AVX2 AVX512)
  endif()
  cmake_path(GET source STEM name)
  foreach(path IN LISTS paths)
    add_library(roundrobin_${name}_${path} OBJECT ${source})
    target_include_directories(roundrobin_${name}_${path} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(roundrobin_${name}_${path} PRIVATE fmt::fmt ${ARGN})
    # Packing a position's two bitboards into one register stalls on the way back out.
    target_compile_options(roundrobin_${name}_${path} PRIVATE -DROUNDROBIN_${path}
      -fno-tree-slp-vectorize ${direct_calls} ${sanitized_searches})
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:roundrobin_${name}_${path}>)
  endforeach()
endfunction()

# Under ASan the games and searches need optimising to be bearably quick. All else builds sooner
# without. They are a target of their own, as CMake compiles a file with options of its own alone.
if(ROUNDROBIN_SANITIZE MATCHES "address")
  set(sanitized_searches -O1)
endif()
add_library(roundrobin_games OBJECT)
set_target_properties(roundrobin_games PROPERTIES UNITY_BUILD ${ROUNDROBIN_UNITY} UNITY_BUILD_MODE GROUP)
target_compile_options(roundrobin_games PRIVATE ${direct_calls} ${sanitized_searches})
target_include_directories(roundrobin_games PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(roundrobin_games PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
target_sources(roundrobin_library PRIVATE $<TARGET_OBJECTS:roundrobin_games>)

foreach(source IN LISTS sources)
  file(RELATIVE_PATH file ${PROJECT_SOURCE_DIR} ${source})
  if(file MATCHES "\\.simd\\.cpp$")
    roundrobin_add_on_each_path(roundrobin_library ${source})
  elseif(file MATCHES "^(engine|strategies)/(connect4|kalah|othello|rummikub|textbook)/")
    target_sources(roundrobin_games PRIVATE ${source})
  else()
    target_sources(roundrobin_library PRIVATE ${source})
  endif()
  foreach(group IN LISTS unity_groups)
    if(file MATCHES "^${group}")
      string(MAKE_C_IDENTIFIER ${group} name)
      set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${name})
    endif()
  endforeach()
endforeach()

# A compiler cache cannot keep what is built on precompiled headers, so they serve only without one.
if(PROJECT_IS_TOP_LEVEL AND (NOT CMAKE_CXX_COMPILER_LAUNCHER OR DEFINED ENV{CCACHE_DISABLE}))
  set(common_headers <algorithm> <any> <chrono> <filesystem> <functional> <map> <memory> <optional>
    <set> <span> <string> <thread> <variant> <vector> <fmt/format.h>)
  target_precompile_headers(roundrobin_games PRIVATE ${common_headers})
  target_precompile_headers(roundrobin_library PRIVATE ${common_headers} <nlohmann/json.hpp>)
endif()

# What the library carries inside itself: the keeper, the fitted weights, the adapters and the report's page.
function(roundrobin_embed source macro file)
  set_source_files_properties(${source} PROPERTIES
    COMPILE_DEFINITIONS ${macro}="${file}" OBJECT_DEPENDS ${file} SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
if(NOT WIN32)
  set(keeper_sources ${sources})
  list(FILTER keeper_sources INCLUDE REGEX "/engine/platform/(.*/)?(family|kernel|process_table|work_folder)\\.cpp$")
  add_executable(roundrobin_keeper engine/platform/unix/keeper_main.cpp ${keeper_sources})
  target_include_directories(roundrobin_keeper PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(roundrobin_keeper PRIVATE Threads::Threads)
  target_link_options(roundrobin_keeper PRIVATE $<$<NOT:$<PLATFORM_ID:Darwin>>:-s>)
  set_target_properties(roundrobin_keeper PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
  add_dependencies(roundrobin_library roundrobin_keeper)
  roundrobin_embed(engine/platform/unix/child.cpp ROUNDROBIN_KEEPER ${PROJECT_BINARY_DIR}/roundrobin_keeper)
endif()
roundrobin_embed(strategies/othello/patterns/built_in.cpp ROUNDROBIN_WEIGHTS
  ${PROJECT_SOURCE_DIR}/strategies/othello/patterns/weights.bin)
roundrobin_embed(strategies/othello/champion/weights.cpp ROUNDROBIN_WEIGHTS
  ${PROJECT_SOURCE_DIR}/strategies/othello/champion/weights.bin)

file(GLOB adapters CONFIGURE_DEPENDS strategies/external/adapters/*.*)
foreach(adapter IN LISTS adapters)
  cmake_path(GET adapter FILENAME name)
  file(READ ${adapter} text)
  string(APPEND adapter_files "AdapterFile{\"${name}\", R\"adapter(${text})adapter\"},\n")
endforeach()
configure_file(strategies/external/adapter_files.hpp.in generated/adapter_files.hpp @ONLY)

set(page_style_files page.css boards.css replay.css)
set(page_script_files elements.js tables.js record.js boards.js curve.js replay.js gallery.js addresses.js)
set(page_games_files games.html)
foreach(asset page_style page_script page_games)
  list(TRANSFORM ${asset}_files PREPEND tournament/report/page/)
  foreach(file IN LISTS ${asset}_files)
    file(READ ${file} text)
    string(APPEND ${asset} "${text}")
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${${asset}_files})
endforeach()
configure_file(tournament/report/page_assets.hpp.in generated/page_assets.hpp @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${adapters})

# What others link. It is the whole archive, because strategies and games register themselves and
# would be dropped as unused.
add_library(roundrobin_whole INTERFACE)
add_library(roundrobin::library ALIAS roundrobin_whole)
string(REPLACE ARCHIVE $<TARGET_FILE:roundrobin_library> whole_library ${link_whole_archive})
target_link_libraries(roundrobin_whole INTERFACE ${whole_library} roundrobin_library)

# The same for an executable. A library of strategies gets only the headers, so all is there once.
add_library(roundrobin_once INTERFACE)
add_library(roundrobin::roundrobin ALIAS roundrobin_once)
target_include_directories(roundrobin_once INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_features(roundrobin_once INTERFACE cxx_std_20)
target_link_libraries(roundrobin_once INTERFACE fmt::fmt nlohmann_json::nlohmann_json
  $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:roundrobin_whole>)

if(WIN32)
  target_sources(roundrobin_once INTERFACE
    $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${PROJECT_SOURCE_DIR}/engine/platform/windows/program.rc>)
endif()

add_executable(roundrobin tournament/cli/main.cpp)
target_link_libraries(roundrobin PRIVATE roundrobin::roundrobin)
if(MINGW)
  target_link_libraries(roundrobin PRIVATE -l:CRT_glob.o)  # expands *, which the shells there do not
endif()
