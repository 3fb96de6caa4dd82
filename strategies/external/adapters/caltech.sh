#!/bin/sh
# roundrobin: game=othello,size=8,own-board
#
# `PROGRAM Black` or `PROGRAM White` prints a line when it is ready. For each turn it reads the
# opponent's `x y msLeft`, and prints its own `x y`, from 0. `-1 -1` is no move.
set -fu
trap '' PIPE

# Sets x and y to its next move. Any other line goes to its log.
read_move() {
  while read -r x y rest <&4; do
    case "$x $y $rest" in [0-9]" "[0-9]" " | "-1 -1 ") return ;; esac
    printf '%s\n' "$x $y $rest" >&2
  done
  wait "$player"
  exit
}

# tell SQUARE, or none.
tell() {
  before=${columns%%"${1%?}"*}
  case $1 in
    none) echo "-1 -1 $time" ;;
    *) echo "${#before} $((${1#?} - 1)) $time" ;;
  esac >&3 2>/dev/null
  read_move
}

# start COMMAND...: for a new game.
start() {
  exec 3>&- 4<&-
  [ -z "$player" ] || kill -KILL "$player" 2>/dev/null
  games=$((games + 1)) known=''
  pipe=${0%/*}/roundrobin-pipe-$games
  mkfifo "$pipe-in" "$pipe-out"
  "$@" <"$pipe-in" >"$pipe-out" &
  player=$!
  exec 3>"$pipe-in" 4<"$pipe-out"
  read -r _ <&4 && return
  wait "$player"
  exit
}

columns=abcdefgh games=0 player=''
[ -z "${ROUNDROBIN_TRIAL-}" ] || start "$@" Black
while IFS=] read -r _ request; do
  moves=${request#*\"moves\":\"} && moves=${moves%%\"*}
  time=${request#*\"time_ms\":} && time=${time%%,*}
  case $request in
    *'"new_game":true'*)
      if [ -z "$moves" ]; then start "$@" Black; else start "$@" White; fi
      echo ready
      ;;
  esac
  new=${moves#"$known"}
  # It had to pass after each of the opponent's moves but the last.
  while [ "${#new}" -gt 2 ]; do
    tell "${new%"${new#??}"}"
    [ "$x" = -1 ] || { echo "it played $x $y where it had to pass" >&2 && exit 1; }
    new=${new#??}
  done
  tell "${new:-none}"
  case $x in
    0) move=a ;; 1) move=b ;; 2) move=c ;; 3) move=d ;; 4) move=e ;; 5) move=f ;; 6) move=g ;; 7) move=h ;;
    *) echo "<$x $y>" && continue ;;
  esac
  known=$moves$move$((y + 1))
  echo "$move$((y + 1))"
done
