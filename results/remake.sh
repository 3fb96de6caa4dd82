#!/usr/bin/env bash
# Remakes the studies in this folder. Each file begins with the command that makes it.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

# study FILE ARGUMENT...
study() {
  local file=$1
  shift
  {
    printf '    roundrobin %s\n\n' "$*"
    ../build/roundrobin "$@" --format markdown
  } >"$file"
}

study othello-course-field.md run random diff1 diff3 diff5 wdiff1 wdiff3 wdiff5 --games 1000 --no-save
study rummikub-styles.md run --game rummikub --games 4000 --seed 2027 --no-save
study rummikub-styles-must-play.md run --game rummikub --rule must-play --games 4000 --seed 2027 --no-save
study rummikub-finders.md compare --game rummikub --sample 2000
