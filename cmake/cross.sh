#!/usr/bin/env bash
# cross.sh linux|windows|macos [CMAKE OPTION...]: configures build-cross/SYSTEM/build, whose program
# is one file that needs nothing installed.
#
# Debian's MinGW compiles for Windows, and zig for the others. The libraries are built from Debian's
# source packages, so this needs apt.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=cmake/packages.sh
source "$root/cmake/packages.sh"
system=${1-}
work=$root/build-cross/$system
sources=$root/build-cross/sources

# Debian's names for the libraries that dependencies.cmake would fetch, and for libarchive's own.
declare -A fetched=([CLI11]=cli11 [EIGEN]=eigen3 [FMT]=fmtlib [GOOGLETEST]=googletest
  [JSON]=nlohmann-json3 [LIBARCHIVE]=libarchive [LIBMD]=libmd [SIMDJSON]=simdjson
  [UTF8PROC]=utf8proc [XXHASH]=xxhash)
compressors=(bzip2 libzstd xz-utils zlib)

# With package lists of its own, so that the machine's are left alone.
download_sources() {
  local draft=$sources.part package
  say "downloading the libraries' sources"
  rm -rf "$draft" && mkdir -p "$draft/apt/partial"
  [[ -n $(apt-get indextargets) ]] || apt_get update
  # shellcheck disable=SC2016  # apt fills these in
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT) # $(ORIGIN)' |
    grep -E '# (Debian|Ubuntu)$' | sort -u >"$draft/sources.list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$draft/sources.list" -o APT::Sandbox::User=root
    -o Dir::Etc::SourceParts=/dev/null -o "Dir::State::Lists=$draft/apt" -o "Dir::Cache=$draft/apt")
  "${apt[@]}" update
  for package in "${fetched[@]}" "${compressors[@]}"; do
    (cd "$draft/apt" && "${apt[@]}" source --only-source --download-only "$package" >/dev/null)
    dpkg-source -q --no-check --no-copy -x "$draft/apt/${package}_"*.dsc "$draft/$package"
  done
  rm -rf "$draft/apt" && mv "$draft" "$sources"
}

# tool NAME WORD...: one name on every system for a command of the toolchain.
tool() {
  [[ -x $work/bin/$1 ]] && return
  mkdir -p "$work/bin"
  printf '#!/usr/bin/env bash\nexec %s"$@"\n' "$(printf '%q ' "${@:2}")" >"$work/bin/$1"
  chmod +x "$work/bin/$1"
}

use_mingw() {
  install "${windows_packages[@]}"
  tool cc x86_64-w64-mingw32-gcc-posix
  tool c++ x86_64-w64-mingw32-g++-posix
  tool ar x86_64-w64-mingw32-ar
  tool ranlib x86_64-w64-mingw32-ranlib
  runtime_licences=(/usr/share/doc/{mingw-w64-common,gcc-mingw-w64-base}/copyright)
}

# use_zig FLAG...
use_zig() {
  install_zig "$root"
  local zig=$root/build-cross/zig/ziglang/zig
  tool cc "$zig" cc -g0 "$@"
  tool c++ "$zig" c++ -g0 "$@"
  tool ar "$zig" ar
  tool ranlib "$zig" ranlib
  runtime_licences=("${zig%/*}"/{LICENSE,lib/libc/musl/COPYRIGHT,lib/libcxx/LICENSE.TXT})
}

# build_compressor FOLDER [CMAKE OPTION...]
build_compressor() {
  cmake -S "$1" -B "$work/compressor" -G "Unix Makefiles" "${toolchain[@]}" --no-warn-unused-cli -Wno-dev \
    -DCMAKE_INSTALL_PREFIX="$work/prefix.part" "${@:2}"
  cmake --build "$work/compressor" --target install --parallel "$(nproc)"
  rm -rf "$work/compressor"
}

build_compressors() {
  build_compressor "$root/cmake/compressors" -DSOURCES="$sources"
  build_compressor "$sources/libzstd/build/cmake" -DZSTD_BUILD_{PROGRAMS,SHARED}=OFF \
    -DZSTD_{LEGACY,MULTITHREAD}_SUPPORT=OFF
  mv "$work/prefix.part" "$work/prefix"
}

command -v apt-get >/dev/null || { say "this needs Debian or Ubuntu"; exit 2; }
case $system in
  linux)
    install g++
    # evex512 only lets the AVX-512 path be compiled, and libgcc says whether a processor has it.
    use_zig -target x86_64-linux-musl -mcpu=x86_64+evex512
    target=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=x86_64
      -DCMAKE_CXX_STANDARD_LIBRARIES="$(g++ -print-libgcc-file-name)")
    ;;
  macos)
    use_zig -target aarch64-macos.13.0
    # The macro keeps libarchive from Apple's ciphers, whose headers zig lacks.
    target=(-DCMAKE_SYSTEM_NAME=Darwin -DCMAKE_SYSTEM_PROCESSOR=arm64 -DCMAKE_INSTALL_NAME_TOOL=unused
      -DCMAKE_CXX_STANDARD_LIBRARIES="$root/cmake/libiconv.tbd" "-DCMAKE_C_FLAGS=-w -D__AVAILABILITYMACROS__")
    ;;
  windows)
    use_mingw
    # libarchive would run a program to ask about zlib, and the answer is no.
    target=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64
      -DCMAKE_RC_COMPILER=x86_64-w64-mingw32-windres -DCMAKE_CROSSCOMPILING_EMULATOR=false)
    ;;
  *) echo "usage: $0 linux|windows|macos [CMAKE OPTION...]" >&2 && exit 2 ;;
esac
toolchain=(--log-level=WARNING -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF
  -DCMAKE_POSITION_INDEPENDENT_CODE=ON -DCMAKE_C_FLAGS=-w -DCMAKE_{EXE,MODULE}"_LINKER_FLAGS=-s"
  -DCMAKE_C_COMPILER="$work/bin/cc" -DCMAKE_CXX_COMPILER="$work/bin/c++" -DCMAKE_AR="$work/bin/ar"
  -DCMAKE_RANLIB="$work/bin/ranlib" -DPKG_CONFIG_EXECUTABLE="$work/bin/pkg-config"
  -DCMAKE_FIND_ROOT_PATH="$work/prefix" -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}"=ONLY"
  "${target[@]}")

install cmake dpkg-dev ninja-build pkg-config
tool pkg-config env PKG_CONFIG_{LIBDIR,PATH}=/dev/null pkg-config # so that it finds none of this machine's
[[ -d $sources ]] || download_sources
[[ -d $work/prefix ]] || build_compressors >/dev/null
# The licences of all that the program holds, which must go with it.
(cd "$sources" && tail --lines +1 "$root/LICENSE" ./*/debian/copyright "${runtime_licences[@]}") |
  sed "s|^==> $root/|==> |" >"$work/NOTICES.txt"
for name in "${!fetched[@]}"; do toolchain+=("-DFETCHCONTENT_SOURCE_DIR_$name=$sources/${fetched[$name]}"); done
cmake -S "$root" -B "$work/build" -G Ninja -Wno-dev "${toolchain[@]}" --no-warn-unused-cli -DCMAKE_PREFIX_PATH=/ \
  -DROUNDROBIN_TESTS=OFF -DROUNDROBIN_BENCHMARKS=OFF -DROUNDROBIN_PYTHON_MODULE=OFF "${@:2}" >/dev/null
