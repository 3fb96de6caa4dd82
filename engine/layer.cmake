# Sanitizer builds share one precompiled header.
function(roundrobin_precompile target)
  if(TARGET common_headers)
    target_precompile_headers(${target} REUSE_FROM common_headers)
  endif()
endfunction()

# roundrobin_layer(NAME [HOT] [EXCLUDE file...] [LINK target...])
#
# Makes the library roundrobin::NAME from every .cpp below the current folder, compiling each
# *.simd.cpp once for each code path. The objects are linked whole, because strategies and games
# register themselves and a static archive would drop them as unused. Sanitizer builds optimise
# only the HOT layers, where the searches are.
function(roundrobin_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "HOT" "" "EXCLUDE;LINK")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  list(REMOVE_ITEM sources ${arg_EXCLUDE} "")
  set(simd_sources ${sources})
  list(FILTER simd_sources INCLUDE REGEX "\\.simd\\.cpp$")

  # Packing a position's two bitboards into one register stalls on the way back out.
  set_property(SOURCE ${simd_sources} PROPERTY COMPILE_OPTIONS -fno-tree-slp-vectorize)

  set(layer roundrobin_${name})
  add_library(${layer} INTERFACE)
  add_library(roundrobin::${name} ALIAS ${layer})
  target_include_directories(${layer} INTERFACE ${PROJECT_SOURCE_DIR})
  target_compile_features(${layer} INTERFACE cxx_std_20)
  target_link_libraries(${layer} INTERFACE ${arg_LINK})

  set(paths SCALAR)
  if(simd_sources AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    list(APPEND paths AVX2 AVX512)
  endif()
  foreach(path IN LISTS paths)
    string(TOLOWER ${layer}_${path} objects)
    add_library(${objects} OBJECT ${sources})
    if(ROUNDROBIN_SANITIZE AND arg_HOT)
      target_compile_options(${objects} PRIVATE -O1)
    else()
      roundrobin_precompile(${objects})
    endif()
    target_compile_definitions(${objects} PRIVATE ROUNDROBIN_${path})
    target_include_directories(${objects} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(${objects} PRIVATE ${arg_LINK})
    target_sources(${layer} INTERFACE
      "$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:$<TARGET_OBJECTS:${objects}>>")
    set(sources ${simd_sources})
  endforeach()
endfunction()
