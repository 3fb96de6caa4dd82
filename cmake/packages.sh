# shellcheck shell=bash disable=SC2034
# The Debian, Homebrew, Python and Node.js packages that ./dev needs, and how it installs those that are missing.

build_packages=(g++ cmake ninja-build pkg-config libarchive-dev libcli11-dev libeigen3-dev
  libfmt-dev libmd-dev libsimdjson-dev libutf8proc-dev libxxhash-dev nlohmann-json3-dev)
test_packages=(ccache libgtest-dev libgmock-dev libbenchmark-dev binutils bsdutils git
  python3 python3-dev python3-venv)
# Tests that need one of these are skipped without it.
optional_packages=(bubblewrap default-jdk-headless grhino sbcl python3-jsonschema
  texlive-latex-recommended texlive-pictures)
windows_packages=(g++-mingw-w64-x86-64-posix)
lint_packages=(shellcheck mypy eslint)
# Layout and findings change between LLVM releases, so CI and developers use the same one.
llvm_version=22

say() { echo "dev: $*" >&2; }

# Runs a command whose compilers get their memory in large pages, which saves Clang a tenth.
in_large_pages() {
  GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=67108864:glibc.malloc.mmap_threshold=33554432 "$@"
}

apt_get() {
  local sudo=()
  if ((EUID != 0)); then
    command -v sudo >/dev/null || { say "run this once as root, or install sudo"; exit 1; }
    sudo=(sudo)
  fi
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq "$@" >&2
}

is_installed() {
  # A real package, or one that provides it, as pkgconf does pkg-config.
  grep -qE "^ii .* ${1//+/[+]}[ ,]" <<<"$installed"
}

missing_of() {
  local installed package
  installed=$(dpkg-query -W -f='${db:Status-Abbrev} ${Package} ${Provides} \n')
  for package in "$@"; do is_installed "$package" || echo "$package"; done
}

# Homebrew's name for a Debian package. It is empty if macOS has that already, or cannot have it.
formula_of() {
  case $1 in
    g++ | clang*) echo llvm ;;
    ninja-build) echo ninja ;;
    pkg-config) echo pkgconf ;;
    libarchive-dev | libmd-dev) echo "${1%-dev}" ;;
    libeigen3-dev) echo eigen ;;
    nlohmann-json3-dev) echo nlohmann-json ;;
    libgtest-dev) echo googletest ;;
    libbenchmark-dev) echo google-benchmark ;;
    libcli11-dev | libfmt-dev | libsimdjson-dev | libutf8proc-dev | libxxhash-dev) basename "${1#lib}" -dev ;;
    python3) echo python ;;
    npm) echo node ;;
    ccache | cmake | eslint | mypy | sbcl | shellcheck) echo "$1" ;;
  esac
}

# In the Bash 3.2 that macOS has.
brew_install() {
  local package formula
  for package in "$@"; do
    formula=$(formula_of "$package")
    [[ -z $formula || -d $brew_prefix/opt/$formula ]] && continue
    say "installing with Homebrew: $formula"
    brew install "$formula" >&2
  done
}

brew_prefix=
if [[ $(uname) == Darwin ]]; then
  command -v brew >/dev/null || { say "install Homebrew first; see brew.sh"; exit 1; }
  brew_prefix=$(brew --prefix)
  # Apple's compiler and library lack a part of C++20.
  llvm=$brew_prefix/opt/llvm
  export PATH=$PATH:$llvm/bin CC=$llvm/bin/clang CXX=$llvm/bin/clang++ CXXFLAGS=-D_LIBCPP_DISABLE_AVAILABILITY
  export LDFLAGS="-L$llvm/lib/c++ -Wl,-rpath,$llvm/lib/c++ -L$llvm/lib/unwind -lunwind"
  export CMAKE_PREFIX_PATH=$brew_prefix:$brew_prefix/opt/libarchive:$brew_prefix/opt/libmd
fi

install() {
  [[ -z $brew_prefix ]] || { brew_install "$@"; return; }
  # Elsewhere, CMake names whatever it cannot find.
  command -v apt-get >/dev/null || return 0
  local missing
  mapfile -t missing < <(missing_of "$@")
  ((${#missing[@]} > 0)) || return 0
  say "installing with apt-get: ${missing[*]}"
  apt_get update || say "could not refresh the package lists; trying those at hand"
  apt_get install -y --no-install-recommends "${missing[@]}"
}

# install_python_packages ROOT
install_python_packages() {
  local wanted=$1/tests/python/requirements.txt venv=$1/build-venv python=python3
  cmp -s "$wanted" "$venv/requirements.txt" && return
  say "installing Python packages in build-venv"
  # Debian's own is the one whose headers were installed.
  if command -v apt-get >/dev/null; then python=/usr/bin/python3; fi
  "$python" -m venv "$venv"
  "$venv/bin/pip" install --quiet --disable-pip-version-check --no-compile -r "$wanted" >&2
  cp "$wanted" "$venv"
}

# install_zig ROOT
install_zig() {
  local folder=$1/build-cross/zig
  [[ -x $folder/ziglang/zig ]] && return
  install python3-venv
  say "installing zig in build-cross"
  /usr/bin/python3 -m venv "$folder.venv"
  "$folder.venv/bin/pip" install --quiet --disable-pip-version-check --target "$folder" ziglang==0.15.2 >&2
}

# install_actionlint ROOT
install_actionlint() {
  [[ -x $1/build-actionlint/bin/actionlint ]] ||
    micromamba create --quiet --yes --prefix "$1/build-actionlint" --override-channels --channel conda-forge actionlint >&2
}

# install_other_python ROOT windows|macos VERSION: prints its folder.
install_other_python() {
  local folder=$1/build-cross/$2/python$3 platform=win-64
  [[ $2 == windows ]] || platform=osx-arm64
  [[ -d $folder ]] || CONDA_OVERRIDE_OSX=13 CONDA_OVERRIDE_WIN=10 micromamba create --quiet --yes --prefix "$folder" \
    --platform "$platform" --override-channels --channel conda-forge "python=$3" >&2
  echo "$folder"
}

# install_node_packages ROOT
install_node_packages() {
  local wanted=$1/tests/page/package.json folder=$1/build-node
  cmp -s "$wanted" "$folder/installed.json" && return
  command -v npm >/dev/null || install npm
  say "installing Node.js packages in build-node"
  mkdir -p "$folder" && cp "$wanted" "$folder"
  npm install --prefix "$folder" --silent --no-audit --no-fund --no-package-lock --ignore-scripts >&2 &&
    cp "$wanted" "$folder/installed.json"
}

llvm_tool() {
  if command -v "$1-$llvm_version" >/dev/null || (install "$1-$llvm_version"); then
    command -v "$1-$llvm_version" && return
  fi
  say "$1 $llvm_version is not to be had here; another version may disagree with CI"
  install "$1"
  command -v "$1"
}
