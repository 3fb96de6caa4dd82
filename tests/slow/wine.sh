#!/usr/bin/env bash
# Tries the Windows program under Wine, with a Python for Windows as its bots' interpreter. It needs
# ./dev test to have been run, and micromamba. It takes about a quarter of an hour.
#
#   wine.sh [system] [sharing] [tests] [commands] [wheel]    all of them by default
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=cmake/packages.sh
source "$root/cmake/packages.sh"
build=$root/build-cross/windows/build
python_version=3.11

install wine wine64
"$root/cmake/cross.sh" windows -DROUNDROBIN_TESTS=ON
cmake --build "$build" --target roundrobin unit_tests threaded_tests
python=$(install_other_python "$root" windows "$python_version")

scratch=$(mktemp -d)
wine=/usr/lib/wine/wine64
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEPATH="Z:$python;Z:$build" LANG=C.UTF-8
trap '/usr/lib/wine/wineserver --kill; rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir "$WINEPREFIX" bin
/usr/lib/wine/wineserver --persistent
$wine winecfg -v win10 </dev/null >/dev/null 2>&1
printf '#!/bin/sh\nexec %s "%s" "$@"\n' "$wine" "$build/roundrobin.exe" >bin/roundrobin
chmod +x bin/roundrobin

# It cannot take a file for a standard stream.
windows_python() { : | $wine "$python/python.exe" -B "$@" 2>&1 | cat; }

try_system() {
  (cd "$root/tests/outputs" && ROUNDROBIN_BUILD=Z:$build windows_python -m unittest test_system)
}

# share FIRST SECOND FOLDER: the second finishes what the first began, and the first reports on it.
share() {
  local plan=(run "Zoë=random" alphabeta 'kit=bot:dir=class/李,cmd=python3 bot.py' --record moves --quiet)
  "$1" "${plan[@]}" --games 2 --out "$3" >/dev/null
  "$2" verify "$3"
  "$2" run --resume "$3" --games 6 --quiet >/dev/null
  "$1" check "$3" --exact --quiet | tail -n 1
  "$1" report "$3" --quiet >/dev/null
  [[ -d whole ]] || "$root/build/roundrobin" "${plan[@]}" --games 6 --out whole >/dev/null
  diff --recursive --exclude={report,timing.json} whole "$3"
}

try_sharing() {
  mkdir -p class/李/data
  cp "$root/docs/examples/kits/othello_bot.py" class/李/bot.py
  echo 1 >class/李/data/book.txt
  share "$root/build/roundrobin" bin/roundrobin "from Linux é"
  share bin/roundrobin "$root/build/roundrobin" "from Windows é"
}

try_tests() {
  $wine "$build/unit_tests.exe" --gtest_brief=1
  $wine "$build/threaded_tests.exe" --gtest_brief=1
}

# The tests of the command line need Bash, so Linux's build of them drives the Windows program.
try_commands() {
  local unfit
  unfit=$(grep -v '^#' "$root/tests/slow/not_under_wine.txt" | paste -s -d '|')
  ROUNDROBIN_TRIED=$scratch/bin ctest --test-dir "$root/build" -L cli -E "$unfit" --output-on-failure -j "$(nproc)"
}

try_wheel() {
  rm -f "$root"/build-wheel/dist/*-win_amd64.whl
  "$root/dev" wheel windows "$python_version"
  "$root/build-venv/bin/pip" install --quiet --disable-pip-version-check --target site --only-binary :all: \
    --platform win_amd64 --python-version "$python_version" "$root"/build-wheel/dist/*-win_amd64.whl
  PYTHONPATH=Z:$scratch/site windows_python "Z:$root/tests/slow/try_wheel.py"
}

(($# > 0)) || set -- system sharing tests commands wheel
for part in "$@"; do "try_$part"; done
echo "Under Wine these work: $*."
