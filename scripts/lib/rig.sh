# shellcheck shell=bash
# The rig: a Debian 13 root with Wine, MinGW, a C compiler and Apple's open-source CoreFoundation, in which the
# Windows and macOS back ends run on Linux. Source this file after common.sh.
#
#   rig_ensure                                builds the root on first use (about 3 GB)
#   rig_run [--bind PATH]... COMMAND [ARG]... runs a command inside it
#   rig_once FOLDER FUNCTION                  fills a cached folder once
#
# Everything is kept under $RIG_CACHE; delete that folder to start afresh.

RIG_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/deskhand
RIG_PACKAGES=wine,wine64,xvfb,xauth,fonts-liberation,fontconfig,iproute2,gcc-mingw-w64-x86-64-win32,gcc,libc6-dev,libswiftlang
# Named after its packages, so that a change to the list builds a new root.
RIG_ROOT=$RIG_CACHE/root-$(cksum <<<"$RIG_PACKAGES" | cut -d' ' -f1)
RIG_CHECKOUT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)

# Calls FUNCTION FOLDER under a lock, unless an earlier call finished. What an interrupted call left is removed first.
rig_once() {
  local folder=$1 fill=$2
  [[ -e $folder.done && -d $folder ]] && return
  mkdir -p "$(dirname "$folder")"
  (
    flock 9
    [[ -e $folder.done && -d $folder ]] && exit
    rm -rf --one-file-system "$folder" "$folder.done"
    "$fill" "$folder" 9>&- && touch "$folder.done"
  ) 9>"$folder.lock"
}

rig_ensure() {
  rig_once "$RIG_ROOT" _rig_bootstrap
}

_rig_bootstrap() (
  set -o pipefail
  need_packages mmdebstrap debian-archive-keyring uidmap || exit
  echo "Building a Debian 13 root in $1 (once; about 3 GB)" >&2
  # Unpacked from a stream so that every file belongs to the caller, root or not.
  mkdir "$1" &&
    mmdebstrap --variant=apt --format=tar --include="$RIG_PACKAGES" trixie - |
    tar -x -C "$1" --no-same-owner --exclude='./dev/*'
)

# The command sees the checkout, $RIG_CACHE and each --bind PATH at their usual paths, starts in the current folder
# (which must be among them), and inherits no environment. It has its own /tmp and a network of loopback alone.
# Whatever it leaves running ends with it.
rig_run() {
  local binds=("$RIG_CHECKOUT" "$RIG_CACHE") as_root=()
  while [[ $1 == --bind ]]; do
    binds+=("$2")
    shift 2
  done
  ((EUID == 0)) || as_root=(--map-root-user)
  unshare "${as_root[@]}" --mount --net --ipc --pid --fork --kill-child \
    bash -euc "$(declare -f _rig_enter); _rig_enter \"\$@\"" rig "$RIG_ROOT" "${binds[@]}" -- "$@"
}

_rig_enter() {
  local root=$1
  shift
  # A mount point of its own, which programs that read the mount table expect of "/".
  mount --bind "$root" "$root"
  mount -t proc proc "$root/proc"
  mount --rbind /dev "$root/dev"
  mount --rbind /sys "$root/sys"
  mount -t tmpfs tmpfs "$root/tmp"
  while [[ $1 != -- ]]; do
    mkdir -p "$root$1"
    mount --bind "$1" "$root$1"
    shift
  done
  shift
  # The shell stays as process 1, to reap orphans.
  # shellcheck disable=SC2016
  exec env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin HOME=/tmp LANG=C.UTF-8 \
    chroot "$root" bash -c 'ip link set lo up && cd "$0" && "$@"; exit' "$PWD" "$@"
}
