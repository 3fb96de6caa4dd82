# Which folders of engine/platform a build takes, and what they need of the compiler and the linker.

option(ROUNDROBIN_POSIX "On Linux, use the process layer of macOS instead of Linux's own" OFF)

set(other_platforms linux macos posix ps unix windows)
if(WIN32)
  list(REMOVE_ITEM other_platforms windows)
elseif(APPLE)
  list(REMOVE_ITEM other_platforms unix posix macos)
elseif(ROUNDROBIN_POSIX OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  list(REMOVE_ITEM other_platforms unix posix ps)
else()
  list(REMOVE_ITEM other_platforms unix linux)
endif()
list(JOIN other_platforms | other_platforms)

if(APPLE)
  set(link_whole_archive "-Wl,-force_load,\"ARCHIVE\"")
else()
  set(direct_calls -fno-semantic-interposition)
  set(link_whole_archive "-Wl,--whole-archive \"ARCHIVE\" -Wl,--no-whole-archive")
endif()

if(WIN32)
  enable_language(RC)
  set(read_path _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)  # see utf8_paths.cpp
  add_compile_definitions(_WIN32_WINNT=0x0A00 NOMINMAX NOGDI WIN32_LEAN_AND_MEAN ROUNDROBIN_READ_PATH="${read_path}")
  # GCC does not align the stack for AVX here (its bug 54412).
  add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-mbig-obj,-muse-unaligned-vector-move>")
  # Threads get the stack that they have on Linux.
  set(platform_libraries ntdll shlwapi -static -Wl,--stack,8388608,--wrap=${read_path})
else()
  # glibc has iconv, but where GNU's library is installed, as it is with conda's libarchive, its header wins.
  find_library(ROUNDROBIN_ICONV iconv)
  set(platform_libraries $<$<BOOL:${ROUNDROBIN_ICONV}>:${ROUNDROBIN_ICONV}>)
endif()
