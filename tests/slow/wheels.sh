#!/usr/bin/env bash
# wheels.sh PYTHON...: installs the package in fresh venvs outside the checkout, from a wheel and
# from the git URL of the last commit, and runs the Python tests on each wheel. Give the oldest
# Python and the newest. It needs what ./dev wheel does, and a ./dev build.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_QUIET=1

rm -rf "$root/build-wheel/dist"
"$root/dev" wheel "$@"
for wheel in "$root"/build-wheel/dist/*.whl; do
  "$root/build-wheel/venv/bin/auditwheel" show "$wheel" | tr '\n' ' ' |
    grep -oE 'consistent with the following platform tag: "manylinux_2_(1.|2[0-8])_x86_64"'
done

# try PYTHON PIP-ARGUMENT...: leaves the venv as ./venv.
try() {
  cd "$(mktemp -d -p "$scratch")"
  "$1" -m venv venv
  venv/bin/pip install "${@:2}"
  echo 'def agent(board): return board.moves()[0]' >agent.py
  venv/bin/roundrobin run random agent.py "kit=bot:cmd=$1 $root/docs/examples/kits/othello_bot.py" \
    --games 10 >/dev/null
  venv/bin/roundrobin report results/run-* >/dev/null
  venv/bin/python -c 'import agent, roundrobin as rr; rr.run("random", agent.agent, out="mine").report()'
  test -s mine/report/index.html
  test -s results/run-*/report/index.html
  echo "$("$1" --version), ${*:2}: plays and reports"
}

for python in "$@"; do
  try "$python" "git+file://$root"
  try "$python" --no-index --find-links "$root/build-wheel/dist" roundrobin
  venv/bin/pip install pytest numpy pandas matplotlib nbclient ipykernel
  ROUNDROBIN_BUILD=$root/build venv/bin/python -B -m pytest "$root/tests/python"
done
