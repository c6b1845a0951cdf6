#compdef rookery
# Completion for zsh. The program itself knows its commands, options and values.

local program=${(Q)words[1]} candidate about
local -a whole keys

while IFS=$'\t' read -r candidate about; do
    case $candidate in
    :files)
        compset -P '*[=:]'
        _files
        return
        ;;
    *=) keys+=($candidate) ;;
    *) whole+=("${candidate//:/\\:}${about:+:$about}") ;;
    esac
done < <(${program/#\~\//$HOME/} complete -- "${(@Q)words[2,CURRENT-1]}" "${(Q)PREFIX}" 2>/dev/null)

_describe rookery whole -- keys -S ''
