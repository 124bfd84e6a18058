#!/bin/sh
# Plays `guess classic` from any folder, and sets the project up first when it has to.
script=$(readlink -f -- "$0" 2>/dev/null) || script=$0
exec node "$(dirname -- "$script")/scripts/start.js" classic "$@"
