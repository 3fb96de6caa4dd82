#!/usr/bin/env bash
# wheel.sh [PYTHON...]: makes a manylinux_2_28 wheel for each Python, in build-wheel/dist.
#
# A wheel runs on no older glibc than it was built with. So the compiler, glibc 2.28 and the
# libraries come from conda-forge, and this needs micromamba, and x86-64.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$root/build-wheel
tools=$work/tools

if [[ ! -d $tools ]]; then
  micromamba create --quiet --yes --prefix "$tools" --override-channels --channel conda-forge \
    gxx_linux-64=14 sysroot_linux-64=2.28 fmt=12 simdjson=4 cli11=2 nlohmann_json=3.12 eigen=3.4 \
    libarchive libmd libutf8proc xxhash
fi
if [[ ! -x $work/venv/bin/auditwheel ]]; then
  python3 -m venv "$work/venv"
  "$work/venv/bin/pip" install --quiet --disable-pip-version-check auditwheel patchelf
fi
export CXX=$tools/bin/x86_64-conda-linux-gnu-g++ CMAKE_PREFIX_PATH=$tools PATH=$PATH:$work/venv/bin
# Old systems have an older C++ library than the compiler's.
export LDFLAGS=-static-libstdc++
# The shared libarchive would bring XML and Unicode libraries of 35 MB, for formats that we do not read.
unpacking="-L$tools/lib -Wl,--as-needed -lbz2 -lcrypto -liconv -l:liblzma.so.5 -l:libz.so.1 -lzstd"

for python in "${@:-python3}"; do
  rm -rf "$work/plain"
  # The library is the same for every Python, so only the module is built again.
  "$python" -m pip wheel --quiet --disable-pip-version-check --wheel-dir "$work/plain" \
    --config-settings "build-dir=$work/build" \
    --config-settings "cmake.define.pkgcfg_lib_libarchive_archive=$tools/lib/libarchive.a" \
    --config-settings "cmake.define.CMAKE_CXX_STANDARD_LIBRARIES=$unpacking" \
    --config-settings "cmake.define.CMAKE_BUILD_RPATH=$tools/lib" "$root"
  LD_LIBRARY_PATH=$tools/lib auditwheel repair --plat manylinux_2_28_x86_64 --only-plat \
    --wheel-dir "$work/dist" "$work"/plain/*.whl
done
