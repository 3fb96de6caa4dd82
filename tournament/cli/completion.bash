# shellcheck shell=bash
# Completion for Bash, and for Zsh after `bashcompinit`. It asks the program, so it never goes stale.

_roundrobin() {
  local program=${COMP_WORDS[0]} command=${COMP_WORDS[1]} word=${COMP_WORDS[COMP_CWORD]}
  local previous=${COMP_WORDS[COMP_CWORD - 1]} game=othello words=
  [[ " ${COMP_WORDS[*]} " =~ \ --game\ (=\ )?([a-z]+) ]] && game=${BASH_REMATCH[2]}

  if ((COMP_CWORD == 1)); then
    words=$("$program" --help | sed -n 's/^  \([a-z]\+\) .*/\1/p')
  elif [[ $word == -* ]]; then
    words=$("$program" "$command" --help 2>/dev/null | sed -n 's/^ *\(--[a-z0-9-]\+\).*/\1/p')
  elif [[ $previous == --format && $command == tree ]]; then
    words='text svg dot json'
  elif [[ $previous == --format ]]; then
    words=$("$program" list --help | sed -n 's/^ *--format FORMAT *\(.*\) (.*/\1/p' | tr -d ,)
  elif [[ $previous == --to ]]; then
    words='transcript pgn ggf csv'
  elif [[ $previous == --game ]]; then
    words=$("$program" list --format csv | sed '1d; s/.*,//' | uniq)
  elif [[ $previous != --* && $command =~ ^(run|course|sprt|tune|play|doctor|serve|analyze|compare|tree)$ ]]; then
    words=$("$program" list --game "$game" --format csv 2>/dev/null | sed 1d | cut -d , -f 1)
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _roundrobin roundrobin
