
include(GoogleTest)

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/examples/*.cpp)
add_library(examples OBJECT ${examples})
target_link_libraries(examples PRIVATE roundrobin::tournament)

# The program as a user would extend it, with players that misbehave besides.
add_executable(roundrobin_extended ../docs/examples/outside/main.cpp support/faulty_players.cpp)
target_link_libraries(roundrobin_extended PRIVATE examples roundrobin::tournament)

add_library(test_support OBJECT support/program.cpp support/reference.cpp)
target_link_libraries(test_support PUBLIC roundrobin::tournament GTest::gmock GTest::gtest_main)

target_compile_definitions(test_support PRIVATE
  ROUNDROBIN_SOURCE_DIR="${PROJECT_SOURCE_DIR}" ROUNDROBIN_BINARY_DIR="${PROJECT_BINARY_DIR}")

target_compile_options(test_support PRIVATE -O0)
set_target_properties(examples roundrobin_extended test_support PROPERTIES
  UNITY_BUILD ${ROUNDROBIN_UNITY})

# roundrobin_tests(NAME source...)
function(roundrobin_tests name)
  add_executable(${name}_tests ${ARGN})
  target_link_libraries(${name}_tests PRIVATE test_support)
  add_dependencies(${name}_tests roundrobin)
  set_target_properties(${name}_tests PROPERTIES UNITY_BUILD ${ROUNDROBIN_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  # The work is in the libraries; optimising the tests would only slow their build.
  target_compile_options(${name}_tests PRIVATE -O0)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
    PROPERTIES LABELS ${name} TIMEOUT 900)
endfunction()

file(GLOB unit CONFIGURE_DEPENDS engine/*.cpp strategies/*.cpp tournament/*.cpp)
file(GLOB cli CONFIGURE_DEPENDS cli/*.cpp)
roundrobin_tests(unit ${unit} ../bench/simulations.cpp fuzz/targets.cpp)
roundrobin_tests(cli ${cli})
roundrobin_tests(threaded threads_test.cpp)
target_link_libraries(unit_tests PRIVATE examples)
add_dependencies(cli_tests roundrobin_extended)

if(NOT ROUNDROBIN_SANITIZE AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_test(NAME Build.VectorInstructionsStayOnTheirPaths
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/baseline_code.sh $<TARGET_FILE:roundrobin>)
endif()

# These try the optimised program with other people's tools.
if(NOT ROUNDROBIN_SANITIZE)
  find_program(ROUNDROBIN_PYTHON python3 HINTS /usr/bin DOC "A Python with selenium and jsonschema")
  foreach(suite test_files.Report test_files.Schemas test_page.Page test_docs.Commands)
    string(REGEX REPLACE ".*\\." "Outputs." name ${suite})
    add_test(NAME ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/outputs
      COMMAND ${CMAKE_COMMAND} -E env ROUNDROBIN_BUILD=${PROJECT_BINARY_DIR}
              ${ROUNDROBIN_PYTHON} -B -m unittest ${suite})
  endforeach()
  add_test(NAME Results.QuickStudiesAreCurrent
    COMMAND ${PROJECT_SOURCE_DIR}/results/remake.py --check --program $<TARGET_FILE:roundrobin>)
  if(NOT ROUNDROBIN_FETCHED)
    add_test(NAME Build.WorksOnceInstalled
      COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed.sh ${PROJECT_BINARY_DIR})
    set_property(TEST Build.WorksOnceInstalled PROPERTY ENVIRONMENT "CMAKE_GENERATOR=${CMAKE_GENERATOR}")
  endif()
endif()

add_executable(fuzz EXCLUDE_FROM_ALL fuzz/fuzz.cpp fuzz/targets.cpp)
target_link_libraries(fuzz PRIVATE roundrobin::tournament -fsanitize=fuzzer)
