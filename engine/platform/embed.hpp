#pragma once

/// Makes a file's bytes the array NAME, and their number NAME_size. The assembler copies them in,
/// where a C++ array of megabytes would take seconds to compile.
#define ROUNDROBIN_EMBED(name, path)                                                            \
  asm(".pushsection .rodata\n.balign 64\n" #name ": .incbin \"" path "\"\n1: .balign 4\n" #name \
      "_size: .long 1b - " #name "\n.popsection");                                              \
  extern "C"                                                                                    \
      [[gnu::visibility("hidden")]] const char name[]; /* NOLINT(bugprone-macro-parentheses) */ \
  extern "C" [[gnu::visibility("hidden")]] const unsigned name##_size
