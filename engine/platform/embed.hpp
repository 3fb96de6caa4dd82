#pragma once

/// Makes a file's bytes the array NAME, which ends at NAME_end. The assembler copies them in, where
/// a C++ array of megabytes would take seconds to compile.
#define ROUNDROBIN_EMBED(name, path)                                              \
  asm(".pushsection .rodata\n.balign 64\n" #name ": .incbin \"" path "\"\n" #name \
      "_end:\n.popsection");                                                      \
  extern "C" [[gnu::visibility("hidden")]] const char name[], name##_end[]
