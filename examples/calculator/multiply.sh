#!/bin/sh
# Works out 12 × 34 in gnome-calculator by the names of its buttons: multiply.sh OUT.png
set -eu
home=$(dirname "$0")/home

# shellcheck disable=SC2016
exec shotbox run --a11y --seed "$home" --env GSETTINGS_BACKEND=keyfile -- sh -eu -c '
  shotbox spawn -- gnome-calculator >/dev/null
  shotbox wait window Calculator
  for button in 1 2 × 3 4 =; do shotbox a11y click "$button" --role button; done
  shotbox wait node "[0-9]+" --state editable
  shotbox a11y text --role text --nth 0
  shotbox capture "$0" --window Calculator --park
' "${1:-calculator.png}"
