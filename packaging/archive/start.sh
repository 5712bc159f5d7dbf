#!/bin/sh
# Starts Card Suite from this folder. An error is shown in a window, as there may be no terminal.
exec "$(dirname "$(readlink -f "$0")")/cardsuite-gui" "$@"
