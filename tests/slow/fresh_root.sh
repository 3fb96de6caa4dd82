#!/usr/bin/env bash
# In a minimal Debian 13 root, with no other files beside a clone of the last commit: tries the
# README's two commands as a user with sudo and as root, then makes and installs the .deb, and
# builds the outside example against it. Needs root and debootstrap; takes a quarter of an hour.
#
#   [SUITE=bookworm] fresh_root.sh [MIRROR]
set -euo pipefail
source=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
if [[ ${ROUNDROBIN_UNSHARED-} != 1 ]]; then
  # Its mounts go when it does.
  scratch=$(mktemp -d)
  trap 'rm -rf --one-file-system "$scratch"' EXIT
  ROUNDROBIN_UNSHARED=1 ROOT=$scratch/root unshare --mount "${BASH_SOURCE[0]}" "$@"
  exit
fi

debootstrap --variant=minbase --include=sudo,ca-certificates "${SUITE-trixie}" "$ROOT" "$@" >/dev/null
cp /etc/apt/apt.conf.d/*proxy* "$ROOT/etc/apt/apt.conf.d/" 2>/dev/null || true
cp /etc/hosts "$ROOT/etc/"
mount --bind "$ROOT" "$ROOT"
mount -t proc proc "$ROOT/proc"
mount --rbind /dev "$ROOT/dev"
git clone --quiet "file://$source" "$ROOT/home/student/roundrobin"

# as USER COMMANDS
as() { chroot "$ROOT" su --login "$1" --command "set -e; cd /home/student/roundrobin; $2"; }

chroot "$ROOT" useradd --shell /bin/bash student
chroot "$ROOT" chown -R student /home/student
echo 'student ALL=(ALL) NOPASSWD: ALL' >"$ROOT/etc/sudoers.d/student"

as student './dev run; cmake --install build --prefix /tmp/prefix >/dev/null
  ! dpkg --status libgtest-dev 2>/dev/null'
as student './dev test'
as root './dev run --games 2; ./dev test -R Docs; ./dev package deb'
# shellcheck disable=SC2016  # the inner shell expands it
as root 'apt-get -qq install -y ./build/roundrobin_*.deb >/dev/null; mv /home/student /home/gone
  cd /tmp
  for game in othello rummikub; do
    roundrobin run --game $game --games 4 --out $game >/dev/null
    roundrobin report $game >/dev/null
    test -s $game/report/index.html
  done
  cp -r /usr/share/doc/roundrobin/docs/examples .
  cmake -S examples/outside -B mine -G Ninja && cmake --build mine
  mine/my_roundrobin run corners random --no-save'
echo "The README, the package and the outside example all work."
