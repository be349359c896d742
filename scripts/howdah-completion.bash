# Bash completion for howdah. Source this file, from ~/.bashrc for example.
# Commands and options are read from --help, so they always match the installed version.
_howdah() {
  local typed=${COMP_WORDS[COMP_CWORD]} program=${COMP_WORDS[0]/#\~/$HOME} words=
  if ((COMP_CWORD == 1)); then
    words="--help --version $("$program" --help 2>/dev/null | sed -n 's/^  \([a-z]*\) .*/\1/p')"
  elif [[ ${COMP_WORDS[1]} == sandbox ]]; then
    ((COMP_CWORD > 2)) || words='start stop env oozie hadoop'
  elif [[ $typed == -* ]]; then
    words=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')
  fi
  # shellcheck disable=SC2207 # The words hold no spaces.
  COMPREPLY=($(compgen -W "$words" -- "$typed"))
}
complete -o default -F _howdah howdah
