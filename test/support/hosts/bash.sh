# Plays one Bash game many times in one shell. See ../hosted-game.ts for the protocol.
exec 2>&1

read() {
  local OPTIND option typed
  while getopts rp: option; do [ "$option" = p ] && printf %s "$OPTARG"; done
  printf '\0waiting\0'
  IFS= builtin read -r typed
  [[ $typed == '>'* ]] || exit
  printf -v "${!OPTIND}" %s "${typed:1}"
}

while builtin read -r seed forced _; do
  (
    if [ "$forced" = - ]; then RANDOM=$seed; else unset RANDOM && RANDOM=$forced; fi
    source "$1"
  )
  printf '\0exit\0'
done
