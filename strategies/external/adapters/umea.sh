#!/bin/sh
# roundrobin: game=othello,size=8
#
# For each move, `PROGRAM POSITION SECONDS 0` prints `(row,column)`, from 1. POSITION is B or W to
# move, and 64 of E, X for black and O for white. SECONDS is a whole number.
set -fu

if [ -n "${ROUNDROBIN_TRIAL-}" ]; then
  "$@" BEEEEEEEEEEEEEEEEEEEEEEEEEEEOXEEEEEEXOEEEEEEEEEEEEEEEEEEEEEEEEEEE 1 0 </dev/null >&2 || exit
fi

while read -r request; do
  case $request in *'"new_game":true'*) echo ready ;; esac
  board=${request#*\"board\":\"} && board=$(printf %s "${board%%\"*}" | tr - E)
  time=${request#*\"think_ms\":} && time=${time%%,*}
  case $request in *'"side":"X"'*) side=B ;; *) side=W ;; esac
  output=$("$@" "$side$board" $((time < 1000 ? 1 : time / 1000)) 0 </dev/null)
  status=$?
  printf '%s\n' "$output" | grep -v '^ *( *[0-9]* *, *[0-9]* *)[[:space:]]*$' | grep . >&2
  move=$(printf '%s\n' "$output" | sed -n 's/.*( *\([1-8]\) *, *\([1-8]\) *).*/\1\2/p' | tail -n 1)
  [ -n "$move" ] || [ "$status" = 0 ] || exit "$status"
  printf '%s\n' "${move:-<$(printf %s "$output" | tail -n 1)>}"
done
