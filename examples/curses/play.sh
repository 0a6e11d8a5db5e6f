#!/bin/sh
# Run it in a terminal session: shotbox run --terminal 40x13 -- examples/curses/play.sh
set -eu

game=$(shotbox spawn -- "$(dirname "$0")/crates.py")
shotbox wait text 'Moves: 0'

# A false start, undone with the mouse.
shotbox key Up
shotbox wait text 'Moves: 1'
shotbox click-text Restart
shotbox wait text 'Moves: 0'

shotbox key Right Right Right Left Left Down Right Right Right
shotbox wait text Solved
shotbox snapshot
shotbox capture out/crates.png --frame

shotbox key q
exit "$(shotbox wait exit "$game")"
