#pragma once

// clang-format off
#if defined(__APPLE__)
#define ROUNDROBIN_CONSTANTS(lines) ".pushsection __TEXT,__const\n" lines "\n.popsection"
#define ROUNDROBIN_SYMBOL(name) "_" #name
#elif defined(_WIN32)
#define ROUNDROBIN_CONSTANTS(lines) ".section .rdata,\"dr\"\n" lines "\n.text"
#define ROUNDROBIN_SYMBOL(name) #name
#else
#define ROUNDROBIN_CONSTANTS(lines) ".pushsection .rodata\n" lines "\n.popsection"
#define ROUNDROBIN_SYMBOL(name) #name
#endif

/// Makes a file's bytes the array NAME, and their number NAME_size. The assembler copies them in,
/// where a C++ array of megabytes would take seconds to compile.
#define ROUNDROBIN_EMBED(name, path)                                                          \
  asm(ROUNDROBIN_CONSTANTS(".balign 64\n" ROUNDROBIN_SYMBOL(name) ": .incbin \"" path "\"\n"  \
      "1: .balign 4\n" ROUNDROBIN_SYMBOL(name##_size) ": .long 1b - " ROUNDROBIN_SYMBOL(name))); \
  extern "C" [[gnu::visibility("hidden")]] const char name[]; /* NOLINT(bugprone-macro-parentheses) */ \
  extern "C" [[gnu::visibility("hidden")]] const unsigned name##_size
// clang-format on
