#!/usr/bin/env bash
# Tries the static program: alone in an empty root, and then as on every system. It needs root, or
# leave to make user namespaces.
set -euo pipefail
source=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
"$source/dev" package linux
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
cp "$source/build/dist/roundrobin-linux" "$root/roundrobin"

alone() { env --ignore-environment "$(command -v unshare)" --map-root-user --root="$root" /roundrobin "$@"; }

while read -r signature words; do
  read -r -a arguments <<<"$words"
  alone "${arguments[@]}" --no-save --quiet --format json | grep -F "\"signature\": \"$signature\""
done <"$source/tests/data/signatures.txt"
# There are no files of encodings or locales here.
echo '{"players": ["Zoë=random", "hard"]}' | iconv -f UTF-8 -t UTF-16 >"$root/plan.json"
alone run --config plan.json --out out >/dev/null
alone report out >/dev/null
grep -q Zoë "$root/out/report/index.html"

cd "$source/tests/outputs"
ROUNDROBIN_BUILD=$root python3 -B -m unittest test_system.System
echo "The static program works."
