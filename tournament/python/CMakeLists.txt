# roundrobin._core, for pip (which sets SKBUILD) and for the tests.
if(NOT SKBUILD)
  set(Python_EXECUTABLE ${PROJECT_SOURCE_DIR}/build-venv/bin/python)
endif()
if(ROUNDROBIN_OTHER_PYTHON)
  # Another system's, which cannot be run here. cmake/cross_wheel.sh names its folder.
  find_package(Python 3.9 REQUIRED COMPONENTS Interpreter)
  file(GLOB Python_INCLUDE_DIRS ${ROUNDROBIN_OTHER_PYTHON}/include ${ROUNDROBIN_OTHER_PYTHON}/include/python3.*)
  file(GLOB library ${ROUNDROBIN_OTHER_PYTHON}/libs/python3?*.lib)
  add_library(Python::Module INTERFACE IMPORTED)
  target_compile_definitions(Python::Module INTERFACE $<$<PLATFORM_ID:Windows>:MS_WIN64>)
  target_link_libraries(Python::Module INTERFACE ${library})
else()
  find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
endif()
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_DIR OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)
if(ROUNDROBIN_OTHER_PYTHON AND APPLE)
  # zig's linker makes no bundles, and cannot read nanobind's list of what Python will provide.
  set(CMAKE_SHARED_MODULE_CREATE_CXX_FLAGS -shared)
  function(nanobind_link_options name)
    target_link_options(${name} PRIVATE LINKER:-undefined,dynamic_lookup)
  endfunction()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "/worker\\.cpp$")
endif()
nanobind_add_module(_core NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
target_compile_options(nanobind-static PRIVATE -w)
set_target_properties(nanobind-static PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(_core PRIVATE roundrobin::library)
# Hidden, the library's symbols meet no other module's, and are called directly.
if(NOT APPLE)
  target_link_options(_core PRIVATE LINKER:--exclude-libs,ALL,--as-needed)
endif()
set_target_properties(_core PROPERTIES UNITY_BUILD ${ROUNDROBIN_UNITY} UNITY_BUILD_BATCH_SIZE 0)

if(ROUNDROBIN_OTHER_PYTHON)
  set_target_properties(_core PROPERTIES SUFFIX .module)
  return()
elseif(NOT SKBUILD)
  # The package, where the tests find it.
  set(package ${PROJECT_BINARY_DIR}/site/roundrobin)
  set_target_properties(_core PROPERTIES LIBRARY_OUTPUT_DIRECTORY $<1:${package}>)
  file(MAKE_DIRECTORY ${package})
  file(GLOB files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/roundrobin CONFIGURE_DEPENDS roundrobin/*.*)
  foreach(file IN LISTS files)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/roundrobin/${file} ${package}/${file} SYMBOLIC)
  endforeach()
  return()
endif()

if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # It is for this machine, whose libraries it uses.
  set_target_properties(_core PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS _core LIBRARY DESTINATION roundrobin COMPONENT python)
  return()
endif()

# The wheel carries every library that it needs, but for those that all Linux systems have.
set_target_properties(_core PROPERTIES INSTALL_RPATH $ORIGIN/libraries)
install(TARGETS _core RUNTIME_DEPENDENCY_SET libraries LIBRARY DESTINATION roundrobin COMPONENT python)
install(RUNTIME_DEPENDENCY_SET libraries
  PRE_INCLUDE_REGEXES "^lib(archive|fmt|md|simdjson|utf8proc)\\." PRE_EXCLUDE_REGEXES .
  LIBRARY DESTINATION roundrobin/libraries COMPONENT python)
