#!/usr/bin/env bash
# installed.sh BUILD: installs into a scratch folder, and uses what is there as a user would.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cmake --install "$1" --prefix "$scratch/prefix" >/dev/null
cd "$scratch"
export PATH=$scratch/prefix/bin:$PATH

for game in othello rummikub; do
  roundrobin run --game "$game" --games 2 --out "$game" >/dev/null
  roundrobin report "$game" >/dev/null
  test -s "$game/report/index.html"
done
grep -q '^\.SS merge' prefix/share/man/man1/roundrobin.1
test -s prefix/share/roundrobin/schemas/games.json

# shellcheck source=tournament/cli/completion.bash
source prefix/share/bash-completion/completions/roundrobin
completes() {
  COMP_WORDS=(roundrobin "${@:2}")
  COMP_CWORD=$(($# - 1))
  _roundrobin
  [[ ${COMPREPLY[*]} == "$1" ]] || { echo "${*:2} completes to ${COMPREPLY[*]}, not $1"; exit 1; }
}
completes merge me
completes --resume run --res
completes expert run exp
completes hoarder run --game rummikub ho
completes markdown run --format ma

cmake -S prefix/share/roundrobin/examples/outside -B mine -DCMAKE_PREFIX_PATH="$scratch/prefix" >/dev/null
cmake --build mine >/dev/null
mine/my_roundrobin run corners wdiff1 --games 2 --no-save | grep 'corners'
