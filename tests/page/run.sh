#!/usr/bin/env bash
# run.sh Chromium|Firefox BUILD [NODE OPTION...]: tests the report's page in that browser.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
export NODE_PATH=$here/../../build-node/node_modules ROUNDROBIN_BUILD=$2

if [[ $1 == Firefox ]]; then names=(firefox-esr firefox); else names=(chromium chromium-browser); fi
# A snap cannot see the folder for temporary files.
browser=$(type -P "${names[@]}" | grep -v -m 1 '^/snap/' || true)
if [[ -z $browser || ! -d $NODE_PATH ]]; then
  echo "needs $1 and Node.js; ./dev setup installs them" >&2
  [[ -v ROUNDROBIN_NO_SKIPS ]] || exit 77
  exit 1
fi
ROUNDROBIN_BROWSER=$browser exec node "${@:3}" "$here/page_test.js"
