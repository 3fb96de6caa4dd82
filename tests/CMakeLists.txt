include(GoogleTest)

# The system's own Python starts sooner than a version manager's, and has the system's modules.
# On older systems a recent one has its version in its name. Tests have it first on their PATH.
find_program(ROUNDROBIN_PYTHON NAMES python3.12 python3.11 python3.9 python3 NAMES_PER_DIR
  HINTS /usr/bin REQUIRED DOC "Python 3.9 or later, for the tests")
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/python)
file(CREATE_LINK ${ROUNDROBIN_PYTHON} ${PROJECT_BINARY_DIR}/python/python3 SYMBOLIC)

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/examples/*.cpp)
add_library(examples OBJECT ${examples})
target_link_libraries(examples PRIVATE roundrobin::roundrobin)
target_compile_options(examples PRIVATE ${sanitized_searches})

add_library(library_example OBJECT ../docs/examples/library/ladder.cpp)
target_link_libraries(library_example PRIVATE roundrobin::roundrobin)

# The program as a user would extend it, with players that misbehave besides.
add_executable(roundrobin_extended ../docs/examples/outside/main.cpp support/faulty_players.cpp)
target_link_libraries(roundrobin_extended PRIVATE examples roundrobin::roundrobin)

add_library(test_support OBJECT support/program.cpp support/reference.cpp
  support/$<IF:$<PLATFORM_ID:Windows>,windows,unix>_shell.cpp)
target_link_libraries(test_support PUBLIC roundrobin::roundrobin GTest::gmock GTest::gtest_main)

target_compile_definitions(test_support PRIVATE
  ROUNDROBIN_SOURCE_DIR="${PROJECT_SOURCE_DIR}" ROUNDROBIN_BINARY_DIR="${PROJECT_BINARY_DIR}")

target_compile_options(test_support PRIVATE -O0)
set_target_properties(roundrobin_extended test_support PROPERTIES
  UNITY_BUILD ${ROUNDROBIN_UNITY})

# A test whose name begins with Heavy has that label, and the sanitizers leave it out. It plays or
# fits in bulk, through code that other tests reach too, or needs an address space that ASan fills.
set(heavy *.Heavy*:*MinimaxTable/scalar)

# roundrobin_tests(NAME source...)
function(roundrobin_tests name)
  add_executable(${name}_tests ${ARGN})
  target_link_libraries(${name}_tests PRIVATE test_support)
  add_dependencies(${name}_tests roundrobin)
  set_target_properties(${name}_tests PROPERTIES UNITY_BUILD ${ROUNDROBIN_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  # The work is in the libraries; optimising the tests would only slow their build.
  target_compile_options(${name}_tests PRIVATE -O0)
  set(discovery DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
  gtest_discover_tests(${name}_tests ${discovery} TEST_FILTER -${heavy} PROPERTIES LABELS ${name} TIMEOUT 900)
  gtest_discover_tests(${name}_tests ${discovery} TEST_FILTER ${heavy} PROPERTIES LABELS heavy TIMEOUT 900)
endfunction()

file(GLOB unit CONFIGURE_DEPENDS engine/*.cpp strategies/*.cpp tournament/*.cpp)
file(GLOB cli CONFIGURE_DEPENDS cli/*.cpp)
roundrobin_tests(unit ${unit} ../bench/real_play.cpp ../bench/simulations.cpp fuzz/targets.cpp)
roundrobin_tests(threaded library_test.cpp threads_test.cpp)
target_link_libraries(unit_tests PRIVATE examples)
if(WIN32)
  return()  # the rest need Bash
endif()
roundrobin_tests(cli ${cli})
add_dependencies(cli_tests roundrobin_extended)

if(NOT ROUNDROBIN_SANITIZE AND NOT APPLE AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_test(NAME Build.VectorInstructionsStayOnTheirPaths
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/baseline_code.sh $<TARGET_FILE:roundrobin>)
endif()

# These try the optimised program with other people's tools.
if(NOT ROUNDROBIN_SANITIZE)
  if(ROUNDROBIN_POSIX OR APPLE)
    set(suites_without_sandbox test_system.WithoutSandbox)
  endif()
  foreach(suite test_files.Report test_paper.Paper test_files.Schemas
                test_docs.Commands test_docs.EngineCommands test_course.WalkThrough test_system.System
                ${suites_without_sandbox})
    string(REGEX REPLACE ".*\\." "Outputs." name ${suite})
    add_test(NAME ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/outputs
      COMMAND ${CMAKE_COMMAND} -E env ROUNDROBIN_BUILD=${PROJECT_BINARY_DIR}
              ${ROUNDROBIN_PYTHON} -B -m unittest --verbose ${suite})
    set_property(TEST ${name} PROPERTY SKIP_REGULAR_EXPRESSION "OK \\(skipped=")
  endforeach()
  foreach(browser Chromium Firefox)
    add_test(NAME Page.In${browser} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/page/run.sh ${browser} ${PROJECT_BINARY_DIR})
    set_tests_properties(Page.In${browser} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
  endforeach()
  add_test(NAME Results.QuickStudiesAreCurrent
    COMMAND ${ROUNDROBIN_PYTHON} ${PROJECT_SOURCE_DIR}/results/remake.py --check
            --program $<TARGET_FILE:roundrobin>)
  if(NOT ROUNDROBIN_FETCHED)
    add_test(NAME Build.WorksOnceInstalled
      COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed.sh ${PROJECT_BINARY_DIR})
    set_property(TEST Build.WorksOnceInstalled PROPERTY ENVIRONMENT "CMAKE_GENERATOR=${CMAKE_GENERATOR}")
  endif()
endif()

if(ROUNDROBIN_PYTHON_MODULE)
  file(GLOB suites CONFIGURE_DEPENDS python/test_*.py)
  foreach(suite IN LISTS suites)
    cmake_path(GET suite STEM name)
    add_test(NAME Python.${name} COMMAND ${PROJECT_SOURCE_DIR}/build-venv/bin/python -m pytest ${suite})
    set_tests_properties(Python.${name} PROPERTIES TIMEOUT 900
      ENVIRONMENT "ROUNDROBIN_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${PROJECT_BINARY_DIR}/site")
  endforeach()
endif()

add_executable(fuzz EXCLUDE_FROM_ALL fuzz/fuzz.cpp fuzz/targets.cpp)
target_link_libraries(fuzz PRIVATE roundrobin::roundrobin -fsanitize=fuzzer)
