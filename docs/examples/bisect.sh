#!/bin/sh
# For `git bisect run bisect.sh BUILD BASELINE [FLAG...]`: builds a commit, and checks it.
build=$1
shift
# Above 127, git gives up at once.
[ -d "$1" ] || { echo "there is no baseline '$1'" >&2; exit 128; }
sh -c "$build" || exit 125 # which makes git skip the commit
roundrobin check "$@"
status=$?
# These are no verdict on the commit: it cannot start, cannot be judged, or an opponent failed.
case $status in 2 | 3 | 4) exit 125 ;; esac
exit $status
