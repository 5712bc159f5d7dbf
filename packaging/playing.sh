# What the trials share: playing in a real window, by its keys.

# Waits for the window whose title starts with $1, and prints its id.
window() { timeout 90 xdotool search --sync --onlyvisible --name "^$1" | tail -1; }

# Presses keys in the window $1.
press() { xdotool windowfocus --sync "$1" sleep 0.5 key --delay 350 "${@:2}"; }

# The arguments of a small game of Memory, and the keys that win it and close the window.
SMALL_GAME=(memory --player Ada --pairs 2 --deal 1)
win_small_game() { sleep 3; press "$1" space Right space Right space Right space; sleep 1; press "$1" ctrl+q; }

# Fails unless the history on standard input has $1 games that Ada won.
ada_won() { test "$(grep -o '"winner": "Ada"' | wc -l)" = "$1"; }
