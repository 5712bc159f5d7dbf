#!/usr/bin/env bash
# Try the .deb from dist/ in a fresh system that has no Python, on a network with no way out.
#
#     sudo xvfb-run -s "-screen 0 1280x800x24" packaging/try_debian.sh [OLDER.deb]
#
# With an older package, it first plays in that one and upgrades. The system is Debian 12, unless
# SUITE, COMPONENTS and MIRROR tell debootstrap otherwise. The bare system and its downloads are
# kept in build/trial for the next run. docs/packages.md lists what it needs.
# shellcheck source=packaging/playing.sh
. "$(dirname "$0")/playing.sh"
suite=${SUITE:-bookworm}
bare=$root/build/trial/$suite-bare downloads=$root/build/trial/$suite-downloads
system=$root/build/trial/$suite
data=$system/root/.local/share/card-suite
# What a desktop has, and what the package only recommends.
DESKTOP=(libglib2.0-bin shared-mime-info desktop-file-utils libspeechd2)

within() {
    timeout --kill-after=10 "$1" chroot "$system" env -i PATH=/usr/bin:/usr/sbin HOME=/root \
        LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive "${@:2}"
}
inside() { within 120 "$@"; }
on_x11() { inside DISPLAY="$DISPLAY" XAUTHORITY=/tmp/authority "$@"; }
apt_install() { within 900 apt-get -qq install --no-install-recommends "$@" > /dev/null; }
# shellcheck disable=SC2016 # dpkg-query fills it in.
installed_version() { inside dpkg-query --show --showformat '${Version}' card-suite; }

make_system() {
    if [ ! -d "$bare" ]; then
        rm -rf "$bare.part"
        mkdir -p "$downloads/partial"
        # debootstrap has a variable named COMPONENTS of its own.
        env -u COMPONENTS timeout 900 debootstrap --variant=minbase \
            --components="${COMPONENTS:-main}" "$suite" "$bare.part" ${MIRROR:+"$MIRROR"} | tail -2
        mv "$bare.part" "$bare"
    fi
    rm -rf --one-file-system "$system"
    cp -a "$bare" "$system"
    echo force-unsafe-io > "$system/etc/dpkg/dpkg.cfg.d/quick"
    cp "$root"/dist/*.deb "$system/tmp/new.deb"
    cp "$root/tests/fixtures/format-2.carddeck" "$system/tmp/a gift.carddeck"
    cp "${XAUTHORITY:-/dev/null}" "$system/tmp/authority"
    mkdir -p "$system"/{tmp/.X11-unix,run/desktop}
    mount --bind "$downloads" "$system/var/cache/apt/archives"
    mount --bind /tmp/.X11-unix "$system/tmp/.X11-unix"
    mount --rbind /dev "$system/dev"
    mount -t proc proc "$system/proc"
    inside apt-get -qq update
}

# Before anything else is installed, which could hide a library that Depends does not name.
try_dependencies() {
    apt_install /tmp/new.deb
    test -z "$(inside sh -c 'command -v python3 python || true')"
    local libraries
    libraries=$(inside LD_LIBRARY_PATH=/opt/card-suite/_internal \
        find /opt/card-suite -type f -name '*.so*' -exec ldd {} + 2>&1)
    if grep -v libspeechd <<< "$libraries" | grep 'not found'; then false; fi
    apt_install "${DESKTOP[@]}"
}

play_alone() {
    on_x11 cardsuite-gui "${SMALL_GAME[@]}" &
    local game=$! id
    id=$(window Memory)
    win_small_game "$id"
    wait $game
}

try_upgrade() {
    inside dpkg --purge card-suite > /dev/null
    cp "$1" "$system/tmp/old.deb"
    apt_install /tmp/old.deb
    local old
    old=$(installed_version)
    play_alone
    apt_install /tmp/new.deb
    dpkg --compare-versions "$(installed_version)" gt "$old"
    inside cardsuite history --json | ada_won 1
    test -z "$(inside dpkg --verify card-suite)"
}

try_menu_entry() {
    local entry=/usr/share/applications/card-suite.desktop id
    inside desktop-file-validate $entry
    appstreamcli validate --no-net "$system"/usr/share/metainfo/*.CardSuite.metainfo.xml
    test -f "$system/usr/share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$system$entry").svg"
    # gio returns at once, but the pipe stays open until the program that it started has ended.
    on_x11 sh -c "gio launch $entry | cat" &
    id=$(window "Card Suite")
    sleep 2
    press "$id" ctrl+q
    wait $!

    step "A double click on a deck"
    # These are the steps of `gio open`, which on Ubuntu 22.04 hangs without a session bus.
    inside gio info "/tmp/a gift.carddeck" | grep 'content-type: application/x-carddeck' > /dev/null
    inside gio mime application/x-carddeck | grep '^Default.*: card-suite.desktop' > /dev/null
    on_x11 sh -c "gio launch $entry '/tmp/a gift.carddeck' | cat" &
    id=$(window "(Memory|Card Suite)")
    sleep 5
    press "$id" ctrl+q
    wait $!
    has_deck "$data" Tones
}

try_wayland() {
    XDG_RUNTIME_DIR=$system/run/desktop weston --backend=x11-backend.so --use-pixman --no-config \
        --socket=wayland --width=1280 --height=800 > /dev/null 2>&1 &
    local weston=$! log=$system/tmp/wayland.log screen
    screen=$(timeout 30 xdotool search --sync --onlyvisible --class weston)
    inside XDG_RUNTIME_DIR=/run/desktop WAYLAND_DISPLAY=wayland WAYLAND_DEBUG=1 \
        cardsuite "${SMALL_GAME[@]}" --data-dir /tmp/wayland 2> "$log" &
    wait_for 'wl_keyboard.*enter' "$log"
    win_small_game "$screen"
    wait $!
    kill $weston
    grep -q 'set_app_id("card-suite")' "$log"
    inside cardsuite history --json --data-dir /tmp/wayland | ada_won 1
    has_no_errors "$system/tmp/wayland"
}

try_network() {
    on_x11 cardsuite tictactoe --player Ada --guests 1 > "$system/tmp/invitation" &
    local host=$! guest code ada ben
    wait_for '^code: ' "$system/tmp/invitation"
    code=$(sed -n 's/^code: //p' "$system/tmp/invitation")
    ada=$(window "(Tic|Card Suite)")
    on_x11 cardsuite join "$code" --player Ben --data-dir /tmp/ben &
    guest=$!
    ben=$(timeout 90 sh -c "until xdotool search --onlyvisible --name ^Tic | grep -vx $ada; do sleep 1; done")
    sleep 3
    press "$ada" space
    press "$ben" Down space
    press "$ada" Right space
    press "$ben" Right space
    press "$ada" Right space
    press "$ben" Escape ctrl+q
    press "$ada" Escape ctrl+q
    wait $guest
    wait $host
    inside cardsuite history --json --data-dir /tmp/ben | ada_won 1
    has_no_errors "$system/tmp/ben"
}

# The scenes must see the package, and their own files, at the same paths as the package does.
try_scenes() {
    local shared
    shared=$(mktemp -d)
    mkdir -p "$system$shared" "$system$system"
    ln -s /opt "$system$system/opt"
    mount --bind "$shared" "$system$shared"
    cp "$system/tmp/authority" "$shared"
    TMPDIR=$shared XAUTHORITY=$shared/authority scenes "$system/opt/card-suite" \
        --through "chroot '$system'" --also switches sound speech frozen_sound
    rm -r "$shared"
}

# Waits for a line like $1 in the file $2.
# shellcheck disable=SC2016
wait_for() { timeout 90 sh -c 'until grep -q "$0" "$1"; do sleep 0.5; done' "$@"; }

# A network of its own, with one address for friends to find. The mounts come along.
with_no_way_out() { unshare --net "$0" --offline; }

case ${1:-} in
--inside)
    step "A fresh $suite"
    make_system
    step "Installing"
    try_dependencies
    if [ -n "${2:-}" ]; then
        step "Upgrading from $(basename "$2")"
        try_upgrade "$2"
    fi
    with_no_way_out
    step "Removing"
    inside dpkg --purge card-suite > /dev/null
    test ! -e "$system/opt/card-suite"
    test ! -e "$system/usr/share/applications/card-suite.desktop"
    has_no_errors "$data"
    step "All is well"
    ;;
--offline)
    ip link set lo up
    ip link add house type veth peer name other
    ip address add 10.77.0.1/24 dev house
    ip link set other up
    ip link set house up
    step "The menu entry"
    try_menu_entry
    step "Wayland"
    try_wayland
    step "An installed guest"
    try_network
    step "The scenes"
    try_scenes
    ;;
*)
    # Its mounts and its processes all end with it.
    exec unshare --mount --pid --mount-proc --fork --kill-child "$0" --inside "$@"
    ;;
esac
