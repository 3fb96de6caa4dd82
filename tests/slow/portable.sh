#!/usr/bin/env bash
# Checks that other compilers and processors play the same games, byte for byte.
# Needs ./dev build, Clang, qemu-user and g++-aarch64-linux-gnu. It downloads the arm64 libraries
# into the build folder, and installs nothing.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

build() {
  cmake -B "$1" -G Ninja --log-level=WARNING -DROUNDROBIN_TESTS=OFF -DROUNDROBIN_BENCHMARKS=OFF "${@:2}"
  cmake --build "$1" --target roundrobin
}

sysroot=$PWD/build-arm64/sysroot
if [[ ! -d $sysroot ]]; then
  mkdir -p "$sysroot" "$scratch/lists/partial"
  apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64
    -o "Dir::State::Lists=$scratch/lists" -o Dir::State::Status=/dev/null -o "Dir::Cache=$scratch")
  "${apt[@]}" update
  (cd "$scratch" && "${apt[@]}" download 'libfmt[0-9]*' libfmt-dev 'libsimdjson[0-9]*' libsimdjson-dev \
    'libutf8proc[0-9]*' libutf8proc-dev libmd0 libmd-dev libxxhash0 libxxhash-dev \
    'libarchive[0-9]*' libarchive-dev libacl1 libbz2-1.0 'libicu[0-9]*' liblz4-1 liblzma5 'libnettle[0-9]*' \
    libxml2 libzstd1 zlib1g)
  for package in "$scratch"/*.deb; do dpkg-deb --extract "$package" "$sysroot"; done
fi
libraries=$sysroot/usr/lib/aarch64-linux-gnu
search=$libraries:$sysroot/lib/aarch64-linux-gnu
LDFLAGS=-Wl,-rpath-link,$search PKG_CONFIG_LIBDIR=$libraries/pkgconfig PKG_CONFIG_SYSROOT_DIR=$sysroot build build-arm64 \
  -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
  -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_PREFIX_PATH="$sysroot/usr"
build build-clang -DCMAKE_CXX_COMPILER="${CLANG-clang++-22}" \
  -DROUNDROBIN_UNITY=OFF # which also finds a missing #include

# signature NAME PROGRAM...
signature() {
  local out=$scratch/$1
  "${@:2}" run --games 2 --record moves --out "$out/othello" --quiet >/dev/null
  "${@:2}" run iago=alphabeta:eval=iago expert:boards=3000 champion:boards=3000 --games 20 --out "$out/more" --quiet >/dev/null
  "${@:2}" run --game rummikub --rule seats=3 --games 6 --out "$out/rummikub" --quiet >/dev/null
  printf '%-9s %s  %s\n' "$1" "$(cat "$out"/*/{games.jsonl,summary.json} | sha256sum | cut -c 1-16)" \
    "$("${@:2}" --version)"
  diff --recursive --brief --exclude=timing.json "$scratch/gcc" "$out"
}

signature gcc build/roundrobin
signature clang build-clang/roundrobin
signature Nehalem qemu-x86_64 -cpu Nehalem build/roundrobin
signature Haswell qemu-x86_64 -cpu Haswell,check=off build/roundrobin
signature aarch64 qemu-aarch64 -L /usr/aarch64-linux-gnu -E "LD_LIBRARY_PATH=$search" build-arm64/roundrobin
