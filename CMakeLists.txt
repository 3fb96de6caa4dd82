cmake_minimum_required(VERSION 3.22)
project(roundrobin VERSION 1.0.0 LANGUAGES CXX
  DESCRIPTION "Plays game AIs against each other and says which is stronger")

option(ROUNDROBIN_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(ROUNDROBIN_BENCHMARKS "Build the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(ROUNDROBIN_PYTHON_MODULE "Build the Python module" OFF)
option(ROUNDROBIN_WERROR "Treat compiler warnings as errors" OFF)
option(ROUNDROBIN_UNITY "Compile the files of a folder as one" ON)
set(ROUNDROBIN_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_program(ROUNDROBIN_CCACHE ccache)
if(PROJECT_IS_TOP_LEVEL AND ROUNDROBIN_CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${ROUNDROBIN_CCACHE})
endif()

include(cmake/dependencies.cmake)

# Fused multiply-add would make ratings differ between processors.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -ffp-contract=off -fno-math-errno)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
  add_compile_options(-Wno-restrict)  # GCC bug 105329: false alarms inside std::string
endif()
add_compile_definitions(ROUNDROBIN_VERSION="${PROJECT_VERSION}")
if(ROUNDROBIN_WERROR)
  add_compile_options(-Werror)
endif()
if(ROUNDROBIN_SANITIZE)
  add_compile_options(-D_GLIBCXX_ASSERTIONS)
  add_compile_options(-fsanitize=${ROUNDROBIN_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${ROUNDROBIN_SANITIZE})
  # UBSan's messages are 10 MB that the leak check reads at each exit. A trap fails a test as well.
  if(DEFINED ENV{CI})
    add_compile_options($<$<CXX_COMPILER_ID:Clang>:-fsanitize-trap=undefined>)
  else()
    add_compile_options(-g1)  # line numbers, which take a tenth of the build
  endif()
  # Relocating the sanitizers' tables would be a third of each start, and the tests start thousands.
  add_link_options($<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:-no-pie>)
endif()

include(cmake/library.cmake)

if(ROUNDROBIN_PYTHON_MODULE)
  add_subdirectory(tournament/python)
endif()
if(ROUNDROBIN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(ROUNDROBIN_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT ROUNDROBIN_SANITIZE AND NOT SKBUILD)
  include(cmake/install.cmake)
endif()
