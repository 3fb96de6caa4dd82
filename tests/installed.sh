#!/usr/bin/env bash
# installed.sh BUILD: installs into a scratch folder, and uses what is there as a user would.
set -euo pipefail
tests=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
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
completes latex run --format la
completes hoarder run --game rummikub ho
completes markdown run --format ma

cmake -S "$tests/installed" -B users -DCMAKE_PREFIX_PATH="$scratch/prefix" \
  -DEXAMPLES="$scratch/prefix/share/roundrobin/examples" >/dev/null
cmake --build users >/dev/null
users/library/ladder | head -1 | grep '^alphabeta:depth=3: '
users/outside/my_roundrobin run --game tictactoe --games 2 --no-save | grep mcts

# signs SIGNATURE ARGUMENTS: the released examples play the games that they played in 9eadd2e.
signs() { users/outside/my_roundrobin run "${@:2}" --no-save --format json | grep "\"signature\": \"$1\""; }
signs b03909e734269e4f corners corners:bonus=20 alphabeta:eval=edges minimax:eval=edges,depth=2 random mcts:playouts=50 --games 10
signs 908beb8e3425380c --game nim --rule heap=50

# A user's game, strategy and evaluation take the place of our later ones with the same names.
signature() { users/outside/my_roundrobin run "$@" --games 4 --no-save --format json | grep signature; }
signature --game kalah --rule heap=50 | grep -Fx "$(signature --game nim --rule heap=50)"
signature a=mtdf:bonus=3 b=minimax:eval=mix | grep -Fx "$(signature a=corners:bonus=3 b=minimax:eval=edges)"
users/outside/my_roundrobin list | grep "the user's champion"
