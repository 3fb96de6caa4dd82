# zlib, bzip2 and xz for cross.sh: the static libraries alone, under the names that libarchive looks for.
cmake_minimum_required(VERSION 3.22)
project(compressors C)

file(GLOB zlib ${SOURCES}/zlib/*.c)
list(FILTER zlib EXCLUDE REGEX "/gz[a-z]*\\.c$")
add_library(z STATIC ${zlib})
target_compile_definitions(z PRIVATE fdopen=fdopen)  # which zlib 1.2 takes macOS to lack

set(bzip2 blocksort bzlib compress crctable decompress huffman randtable)
list(TRANSFORM bzip2 REPLACE ".+" "${SOURCES}/bzip2/\\0.c")
add_library(bz2 STATIC ${bzip2})

add_subdirectory(${SOURCES}/xz-utils xz EXCLUDE_FROM_ALL)
add_dependencies(z liblzma)

install(TARGETS z bz2 DESTINATION lib)
install(FILES $<TARGET_FILE:liblzma> DESTINATION lib RENAME liblzma.a)
install(FILES ${SOURCES}/zlib/zlib.h ${SOURCES}/zlib/zconf.h ${SOURCES}/bzip2/bzlib.h DESTINATION include)
install(DIRECTORY ${SOURCES}/xz-utils/src/liblzma/api/ DESTINATION include FILES_MATCHING PATTERN *.h)
