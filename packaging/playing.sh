# shellcheck shell=bash
# What the trials share: naming the step that failed, and playing in a real window by its keys.

set -Eeuo pipefail
shopt -s inherit_errexit 2> /dev/null || true  # The bash of macOS is too old for it.
trap 'echo "FAILED with status $? at ${BASH_SOURCE[0]}:$LINENO: $BASH_COMMAND" >&2' ERR

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
export PYTHON=${PYTHON:-$root/.venv/bin/python}

step() { echo "== $* (at $SECONDS s)"; }

# Tries the parts of an installed package: see tests/packaged.
scenes() { (cd "$root" && "$PYTHON" -m tests.packaged "$@"); }

# Waits for the window whose title starts with $1, and prints its id.
window() { timeout 90 xdotool search --sync --onlyvisible --name "^$1" | tail -1; }

# Presses keys in the window $1.
press() { timeout 30 xdotool windowfocus --sync "$1" sleep 0.5 key --delay 500 "${@:2}"; }

# The arguments of a small game of Memory, and the keys that win it and close the window.
# shellcheck disable=SC2034
SMALL_GAME=(memory --player Ada --pairs 2 --deal 1)
win_small_game() {
    sleep 3
    press "$1" space Right space Right space Right space
    sleep 1
    press "$1" ctrl+q
}

# Fails unless the history on standard input has $1 games that Ada won.
ada_won() { test "$(grep -c '"winner": "Ada"')" = "$1"; }

# Fails unless the data folder $1 has a deck named $2.
has_deck() {
    "$PYTHON" - "$@" << 'END'
import sqlite3, sys
folder, name = sys.argv[1:]
decks = sqlite3.connect(f"{folder}/cardsuite.sqlite3").execute("SELECT name FROM decks")
sys.exit((name,) not in decks.fetchall())
END
}

# Fails unless $1 is a data folder that has been used, and has no error log.
has_no_errors() {
    test -f "$1/cardsuite.sqlite3"
    if [ -e "$1/errors.log" ]; then
        cat "$1/errors.log" >&2
        return 1
    fi
}
