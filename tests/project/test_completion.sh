#!/bin/bash
# The three shells offer just what --help lists, and the man page lists the same.
# shellcheck source=tests/cli/lib.sh
source "$TIPTOE_SOURCE/tests/cli/lib.sh"
packaging=$TIPTOE_SOURCE/assets/packaging
export HOME=$scratch XDG_CONFIG_HOME=$scratch LC_ALL=C.UTF-8

# Each of these prints what Tab offers for the last of the words after "tiptoe".
in_bash() {
    # shellcheck source=assets/packaging/completion/tiptoe.bash
    source "$packaging/completion/tiptoe.bash"
    COMP_WORDS=(tiptoe "$@") COMP_CWORD=$#
    _tiptoe tiptoe "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    printf '%s\n' "${COMPREPLY[@]}"
}

in_fish() {
    # shellcheck disable=SC2016 # fish's own variables
    fish --no-config -c 'source $argv[1]; complete -C $argv[2]' \
        "$packaging/completion/tiptoe.fish" "tiptoe $*" | cut -f 1
}

mkdir functions
cp "$packaging/completion/tiptoe.zsh" functions/_tiptoe
in_zsh() {
    timeout 60 zsh -f "$TIPTOE_SOURCE/tests/project/complete.zsh" "$scratch/functions" "tiptoe $*" |
        tr -s ' =' '\n' | tail -n +$(($# + 1))
}

sorted() { sort -u | xargs; }

# offers WORDS ARG...
offers() {
    local shell offered
    for shell in bash zsh fish; do
        offered=$("in_$shell" "${@:2}" | sorted)
        same "$shell: $offered" "$shell: $(tr ' ' '\n' <<<"$1" | sorted)"
    done
}

# The flags that head the entries under one heading of the man page.
in_man_page() {
    sed -n "/^\.SS $1\$/,/^\.S[SH] /{/^\.TP/{n;p}}" "$packaging/tiptoe.6" |
        sed 's/\\-/-/g' | grep -oE -- '--[a-z]+'
}

subcommands=$("$TIPTOE" --help | sed -nE 's/^  tiptoe ([a-z]+) .*/\1/p' | sorted)
[[ $subcommands == *check* ]] || fail "--help lists no subcommands"
for subcommand in '' $subcommands; do
    flags=$("$TIPTOE" ${subcommand:+"$subcommand"} --help |
        sed -nE 's/^  (-., )?(--[a-z]+).*/\2/p' | sorted)
    offers "$flags" ${subcommand:+"$subcommand"} --
    same "$({
        in_man_page 'All forms' && in_man_page "${subcommand:-The window}"
        [[ $subcommand == generate ]] || in_man_page 'With a map'
    } | sorted)" "$flags"
done

# The values that the game names when it refuses another.
for flag in --algo --hero --heuristic; do
    expect 2 path "$samples/yard.txt" 1,1 2,1 $flag wrong
    offers "$(sed -E 's/.* takes (.*), not .*/\1/; s/,| or//g' err)" path $flag ''
done

touch yard.txt
offers yard.txt ya
offers yard.txt check ya
offers yard.txt run yard.txt --script ya
for subcommand in $subcommands; do
    offers "$subcommand" "${subcommand:0:3}"
done
