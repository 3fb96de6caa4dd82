#!/usr/bin/env bash
# Builds with the oldest or the newest compiler and libraries that we support, and glibc 2.28.
# They come from conda-forge, so this needs micromamba, and x86-64.
#
#   toolchain.sh oldest|newest compile   an unoptimised build of everything, warnings as errors
#   toolchain.sh oldest|newest tsan      the same with ThreadSanitizer, for `ctest -L threaded`
#   toolchain.sh oldest|newest test      an optimised build, the tests, and the stored baselines
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

case ${1-} in
  oldest) packages=(gxx_linux-64=11 fmt=8.1 simdjson=3.10 cli11=2.3 nlohmann_json=3.10 gtest=1.11
    gmock=1.11 benchmark=1.6 python=3.9) ;;
  newest) packages=(gxx_linux-64=14 fmt=12 simdjson=4 cli11=2 nlohmann_json=3.12 gtest=1.17
    gmock=1.17 benchmark=1.9) ;;
  *) echo "usage: $0 oldest|newest compile|tsan|test" >&2 && exit 2 ;;
esac
case ${2-} in
  compile) options=(-DCMAKE_BUILD_TYPE=None) ;;
  tsan) options=(-DCMAKE_BUILD_TYPE=None -DROUNDROBIN_SANITIZE=thread) ;;
  test) options=() ;;
  *) echo "usage: $0 oldest|newest compile|tsan|test" >&2 && exit 2 ;;
esac

tools=$PWD/build-$1/tools
build=build-$1/$2
if [[ ! -d $tools ]]; then
  micromamba create --quiet --yes --prefix "$tools" --override-channels --channel conda-forge \
    "${packages[@]}" sysroot_linux-64=2.28 eigen=3.4 libarchive libmd libutf8proc xxhash
fi
export CXX=$tools/bin/x86_64-conda-linux-gnu-g++ CMAKE_PREFIX_PATH=$tools
# GCC would spend a twentieth of its time on freeing memory.
export CXXFLAGS="-pipe --param=ggc-min-heapsize=1500000"
# Precompiled headers would hide an include that only this compiler misses.
cmake -B "$build" -G Ninja --log-level=WARNING -DROUNDROBIN_WERROR=ON \
  -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON "${options[@]}"
cmake --build "$build" --parallel "$(nproc)"
[[ $2 == test ]] || exit 0

ctest --test-dir "$build" --output-on-failure --no-tests=error -j "$(nproc)"
for baseline in results/baseline/*/; do
  "$build/roundrobin" check "$baseline" --exact
done
