#!/usr/bin/env bash
# cross_wheel.sh windows|macos VERSION...: makes a wheel for each Python, such as 3.12, in
# build-wheel/dist. That Python's headers come from conda-forge, so this needs micromamba.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=cmake/packages.sh
source "$root/cmake/packages.sh"
system=$1
case $system in
  windows) platform=win_amd64 module=_core.pyd ;;
  macos) platform=macosx_13_0_arm64 module=_core.so ;;
esac
(($# > 1)) || { say "name a version of Python, such as 3.12"; exit 2; }

install python3-venv
install_python_packages "$root"
python=$root/build-venv/bin/python
work=$root/build-cross/$system
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# All but the module is the same on every system.
"$python" -m pip wheel --quiet --disable-pip-version-check --wheel-dir "$scratch" \
  --config-settings wheel.cmake=false --config-settings wheel.platlib=true "$root"
"$python" -m wheel unpack --dest "$scratch/files" "$scratch"/*.whl >/dev/null
files=("$scratch"/files/*)
mkdir -p "$root/build-wheel/dist"

for version in "${@:2}"; do
  "$root/cmake/cross.sh" "$system" -DROUNDROBIN_PYTHON_MODULE=ON \
    -DROUNDROBIN_OTHER_PYTHON="$(install_other_python "$root" "$system" "$version")"
  cmake --build "$work/build" --target _core --parallel "$(nproc)"
  cp "$work/build/tournament/python/_core.module" "${files[0]}/roundrobin/$module"
  cp "$work/NOTICES.txt" "${files[0]}/roundrobin"
  sed -i "s/^Tag: .*/Tag: cp${version/./}-cp${version/./}-$platform/" "${files[0]}"/*.dist-info/WHEEL
  "$python" -m wheel pack --dest-dir "$root/build-wheel/dist" "${files[0]}"
done
