#!/bin/sh
# shotbox run -- examples/sdl-game/play-keys.sh [OUT.png]
set -eu
"$(dirname "$0")/coins.py" &
shotbox wait window 'Coins: 2 to go'

# A key is held until the game says that it has arrived, so a slow machine plays the same game.
walk() {
  shotbox key "$1" --down
  shotbox wait window "Coins: $2"
  shotbox key "$1" --up
}
walk Right '1 to go'
walk Down '0 to go'
walk Left 'At the door'
shotbox key space
shotbox capture "${1:-out/coins.png}" --window 'Coins: You win' --stable 0.2
