# shellcheck shell=bash
# Completion for bash. The program itself knows its commands, options and values.

_rookery() {
    local line=${COMP_LINE:0:COMP_POINT} program=${1/#\~\//$HOME/} words candidate
    # COMP_WORDS is also split at = and :, which here stand inside a word.
    # shellcheck disable=SC2162 # a backslash keeps a space in its word
    read -a words <<<"$line"
    [[ $line == *[^\\][[:space:]] ]] && words+=("")
    # Readline replaces only $2, the end of the word after any = or :.
    local settled=${words[-1]%"$2"}

    COMPREPLY=()
    while IFS=$'\t' read -r candidate _; do
        case $candidate in
        :files) compopt -o default ;;
        *=) compopt -o nospace ;&
        *) printf -v "COMPREPLY[${#COMPREPLY[@]}]" %q "${candidate#"$settled"}" ;;
        esac
    done < <("$program" complete -- "${words[@]:1}" 2>/dev/null)
}

complete -F _rookery rookery
