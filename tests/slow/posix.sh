#!/usr/bin/env bash
# Runs the C++ tests on Linux with the process layer of macOS, and with threads' stacks as small as
# they are there. It needs ./dev test to have been run, and takes about a quarter of an hour.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

cmake -B build-posix -G Ninja --log-level=WARNING -DROUNDROBIN_POSIX=ON -DROUNDROBIN_BENCHMARKS=OFF
cmake --build build-posix --parallel "$(nproc)"
if strings build-posix/roundrobin_keeper | grep -E '/proc|prctl'; then exit 1; fi

HOME=$(mktemp -d) # for the keeper's file
trap 'rm -rf "$HOME"' EXIT
ulimit -S -s 512
unfit=$(grep -v '^#' tests/slow/not_with_posix.txt | paste -s -d '|')
ctest --test-dir build-posix -E "$unfit" --output-on-failure -j "$(nproc)"
