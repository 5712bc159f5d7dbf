#!/usr/bin/env bash
# Install or unpack this system's package from dist/, and play in it. On Linux that is the archive.
# On Windows it really installs Card Suite for this user, and needs Git's bash.
# shellcheck source=packaging/playing.sh
. "$(dirname "$0")/playing.sh"
unpacked="$root/build/trial/unpacked here"
rm -rf "$unpacked"
mkdir -p "$unpacked"

case $(uname) in
Linux)
    tar -xf "$root"/dist/*.tar.xz -C "$unpacked"
    programs=$unpacked/card-suite
    test -s "$programs/README.txt"
    timeout 120 "$programs/start.sh" "${SMALL_GAME[@]}" --data-dir "$unpacked/data" &
    id=$(window Memory)
    win_small_game "$id"
    wait $!
    timeout 60 "$programs/cardsuite" history --json --data-dir "$unpacked/data" | ada_won 1
    has_no_errors "$unpacked/data"
    ;;
Darwin)
    ditto -x -k "$root"/dist/*.zip "$unpacked"
    programs="$unpacked/Card Suite.app/Contents/MacOS"
    ;;
*)
    MSYS_NO_PATHCONV=1 timeout 300 "$root"/dist/*.exe /S
    programs="$LOCALAPPDATA/Programs/Card Suite"
    ;;
esac
scenes "$programs"
step "All is well"
