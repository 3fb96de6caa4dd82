#!/usr/bin/env bash
# Fails if a function outside the avx2 and avx512 namespaces uses their instructions, or one in
# avx2 uses AVX-512 registers: the program would then crash on an older processor.
set -euo pipefail

objdump --disassemble --demangle --no-show-raw-insn "$1" | awk '
  /^[0-9a-f]+ </ { name = $0; next }
  $2 ~ /^(v[a-z]|popcnt|pdep|pext$|blsi|blsr|andn$|shlx|shrx|sarx|lzcnt)/ {
    wide = $0 ~ /%zmm|%k[0-7]|%[xy]mm(1[6-9]|[23][0-9])/
    if (name ~ /avx512::/ || (name ~ /avx2::/ && !wide)) seen++
    else leaks[name] = $0
  }
  END {
    for (name in leaks) { print name, leaks[name]; failed = 1 }
    if (!seen) { print "found no vector code at all"; failed = 1 }
    exit failed
  }'
