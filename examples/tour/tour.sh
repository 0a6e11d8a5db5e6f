#!/bin/bash
# Shows each command as if it were typed, and runs it. The pauses are for whoever watches.
set -eu

show() {
  printf '\e[1;32m$ \e[0;97m'
  for ((at = 0; at < ${#1}; at++)); do printf %s "${1:at:1}" && sleep 0.025; done
  printf '\e[0m\n'
  eval "$1"
  sleep "${2:-0.7}"
}

printf '\e[?25l'
shotbox wait file action >/dev/null
show 'shotbox snapshot --window Calculator | fmt -s -w 60' 1.8
show 'shotbox a11y click 7'
show 'shotbox a11y click ×'
show "shotbox type '6='"
show 'shotbox wait node 42'
show 'shotbox capture answer.png --window Calculator' 3
touch "$SHOTBOX_SCRATCH/ready"
exec sleep infinity
