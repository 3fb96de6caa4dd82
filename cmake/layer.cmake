# roundrobin_layer(NAME [EXCLUDE file...] [COLD regex] [APART folder...] [LINK target...])
#
# Makes the library roundrobin::NAME from every .cpp below the current folder, compiling each
# *.simd.cpp once for each code path. The objects are linked whole, because strategies and games
# register themselves and a static archive would drop them as unused.
#
# Reading headers is most of a build, so a folder's files are compiled as one, unless it is APART.
# Files that match COLD hold no player and no game, and are optimised less to shorten the build. All
# others, new ones included, get the same level, since their times are compared.
function(roundrobin_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "COLD" "EXCLUDE;APART;LINK")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  list(REMOVE_ITEM sources ${arg_EXCLUDE} "")
  set(simd_sources ${sources})
  list(FILTER simd_sources INCLUDE REGEX "\\.simd\\.cpp$")
  list(REMOVE_ITEM sources ${simd_sources} "")

  set(layer roundrobin_${name})
  add_library(${layer} INTERFACE)
  add_library(roundrobin::${name} ALIAS ${layer})
  target_include_directories(${layer} INTERFACE ${PROJECT_SOURCE_DIR})
  target_compile_features(${layer} INTERFACE cxx_std_20)
  target_link_libraries(${layer} INTERFACE ${arg_LINK})

  set(hot ${sources})
  set(cold "")
  if(arg_COLD)
    set(cold ${sources})
    list(FILTER hot EXCLUDE REGEX ${arg_COLD})
    list(FILTER cold INCLUDE REGEX ${arg_COLD})
  endif()
  foreach(source IN LISTS sources)
    string(REGEX MATCH "^[a-z]+" folder ${source})
    if(NOT folder IN_LIST arg_APART)
      set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${folder})
    endif()
  endforeach()

  if(NOT ROUNDROBIN_SANITIZE)
    set(cold_options $<$<CONFIG:Release>:-O1>)
  elseif(NOT ROUNDROBIN_SANITIZE STREQUAL "thread" AND NOT name STREQUAL "tournament")
    # The searches must be bearably quick. All else builds sooner than optimising would repay.
    set(simd_options -O1)
    set(hot_options -O1)
  endif()
  roundrobin_objects(hot ${hot_options})
  roundrobin_objects(cold ${cold_options})

  set(paths scalar)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    list(APPEND paths avx2 avx512)
  endif()
  foreach(path IN LISTS paths)
    set(${path} ${simd_sources})
    string(TOUPPER ${path} macro)
    # Packing a position's two bitboards into one register stalls on the way back out.
    roundrobin_objects(${path} -DROUNDROBIN_${macro} -fno-tree-slp-vectorize ${simd_options})
  endforeach()
endfunction()

# Adds the sources in the variable PART to the layer, compiled with the options that follow.
function(roundrobin_objects part)
  if(NOT ${part})
    return()
  endif()
  set(objects ${layer}_${part})
  add_library(${objects} OBJECT ${${part}})
  set_target_properties(${objects} PROPERTIES UNITY_BUILD ${ROUNDROBIN_UNITY} UNITY_BUILD_MODE GROUP)
  target_compile_options(${objects} PRIVATE ${ARGN})
  target_include_directories(${objects} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${objects} PRIVATE ${arg_LINK})
  set_property(GLOBAL APPEND PROPERTY ROUNDROBIN_OBJECTS $<TARGET_OBJECTS:${objects}>)
  target_sources(${layer} INTERFACE
    "$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:$<TARGET_OBJECTS:${objects}>>")
endfunction()
