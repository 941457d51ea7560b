# shellcheck shell=bash
# Where judge has no suggestion, bash offers file names.
_judge() {
  mapfile -t COMPREPLY < <(judge complete "${COMP_LINE:0:COMP_POINT}" 2>/dev/null)
}
complete -o default -F _judge judge
