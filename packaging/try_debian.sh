#!/usr/bin/env bash
# Install the .deb from dist/ in a fresh Debian that has no Python, and play there: alone on X11,
# alone on Wayland, and across a network that has no way out.
#
#     sudo xvfb-run -s "-screen 0 1280x800x24" packaging/try_debian.sh [MIRROR]
#
# It needs Debian's debootstrap, iproute2, weston and xdotool.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
debian=$here/../build/debian
. "$here/playing.sh"

inside() { chroot "$debian" env -i PATH=/usr/bin:/usr/sbin HOME=/root LANG=C.UTF-8 "$@"; }
on_x11() { inside DISPLAY="$DISPLAY" XAUTHORITY=/tmp/authority "$@"; }

if [ "${1:-}" != --in-namespaces ]; then
    rm -rf "$debian"
    debootstrap --variant=minbase bookworm "$debian" "$@" > /dev/null
    cp "$here"/../dist/*.deb "$debian/tmp/new.deb"
    inside DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends /tmp/new.deb > /dev/null
    test -z "$(inside sh -c 'command -v python3 python' || true)"
    # Its mounts, its network and its processes all end with it.
    exec unshare --mount --net --pid --fork --kill-child "$0" --in-namespaces
fi

mkdir -p "$debian/tmp/.X11-unix" "$debian/run/desktop"
mount --bind /tmp/.X11-unix "$debian/tmp/.X11-unix"
mount --rbind /dev "$debian/dev"
mount -t proc proc "$debian/proc"
cp "${XAUTHORITY:-/dev/null}" "$debian/tmp/authority"
ip link set lo up
ip link add house type veth peer name other
ip address add 10.77.0.1/24 dev house
ip link set other up && ip link set house up

echo "== X11"
test "$(echo '1 3  -2  6 7 8  1 5 4' | inside cardgame -)" = 1
on_x11 cardsuite-gui "${SMALL_GAME[@]}" &
win_small_game "$(window Memory)"
wait $!

echo "== Wayland"
XDG_RUNTIME_DIR=$debian/run/desktop weston --backend=x11-backend.so --use-pixman --no-config \
    --socket=wayland --width=1280 --height=800 2> /dev/null &
weston=$! screen=$(timeout 30 xdotool search --sync --onlyvisible --class weston)
inside XDG_RUNTIME_DIR=/run/desktop WAYLAND_DISPLAY=wayland WAYLAND_DEBUG=1 \
    cardsuite "${SMALL_GAME[@]}" 2> "$debian/tmp/wayland.log" &
win_small_game "$screen"
wait $!
kill $weston
grep -q 'set_app_id("card-suite")' "$debian/tmp/wayland.log"

echo "== Across the network"
on_x11 cardsuite tictactoe --player Ada --guests 1 > "$debian/tmp/code" &
hosting=$!
timeout 60 sh -c "until grep -q code: '$debian/tmp/code'; do sleep 0.5; done"
ada=$(window "Card Suite")
on_x11 cardsuite join "$(cut -d' ' -f2 "$debian/tmp/code")" --player Ben --data-dir /tmp/ben &
window Tic > /dev/null && sleep 3
ben=$(xdotool search --onlyvisible --name ^Tic | grep -vx "$ada")
press "$ada" space && press "$ben" Down space
press "$ada" Right space && press "$ben" Right space
press "$ada" Right space
press "$ben" Escape ctrl+q && press "$ada" Escape ctrl+q
wait $! $hosting
inside cardsuite history --json --data-dir /tmp/ben | ada_won 1

echo "== Upgrading and removing"
inside dpkg --install /tmp/new.deb > /dev/null
inside cardsuite history --json | ada_won 3
inside dpkg --purge card-suite > /dev/null
test ! -e "$debian/opt/card-suite"
test -f "$debian/root/.local/share/card-suite/cardsuite.sqlite3"
test ! -e "$debian/root/.local/share/card-suite/errors.log"
echo "All is well."
