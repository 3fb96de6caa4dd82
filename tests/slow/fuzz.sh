#!/usr/bin/env bash
# fuzz.sh [SECONDS [TARGET...]]: runs libFuzzer on each parser under ASan and UBSan.
# Needs Clang and its runtime. Findings are left in build-fuzz/findings.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
seconds=${1-120}
targets=("${@:2}")
((${#targets[@]} > 0)) || targets=(pgn ggf sgf wthor lists results settings rummikub positions
  numbers weights log protocols)

cmake -B build-fuzz -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER="${CXX-clang++-22}" \
  -DCMAKE_BUILD_TYPE=Sanitize -DROUNDROBIN_SANITIZE=address,undefined,fuzzer-no-link
cmake --build build-fuzz --target fuzz
cd build-fuzz
mkdir -p findings
failed=0
for target in "${targets[@]}"; do
  mkdir -p "corpus/$target"
  FUZZ_TARGET=$target FUZZ_SEEDS=corpus/$target ./fuzz "corpus/$target" -max_len=1024 -timeout=20 \
    -max_total_time="$seconds" -artifact_prefix="findings/$target-" 2>"$target.log" || failed=1
  echo "$target: $(tail -n 1 "$target.log")"
done
exit "$failed"
