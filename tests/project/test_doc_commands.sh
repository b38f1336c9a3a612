#!/bin/bash
# Runs the commands that the README, the docs and the man page show, each page in order in a folder
# of its own. A command must succeed, or give status 1 if its comment says "status 1".
# shellcheck source=tests/cli/lib.sh
source "$TIPTOE_SOURCE/tests/cli/lib.sh"

# A window is opened on no display, and closed once it has drawn a frame.
tiptoe() {
    case ${1:-} in
    check | path | run | render | share | solve | generate | --help | --version)
        "$TIPTOE" "$@"
        return
        ;;
    esac
    : >"$scratch/log"
    SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy G_MESSAGES_DEBUG=tiptoe \
        "$TIPTOE" "$@" <&0 >>"$scratch/log" &
    local deadline=$((SECONDS + 60))
    while kill -0 $! 2>/dev/null && ! grep -aq ' screen=' "$scratch/log"; do
        ((SECONDS < deadline)) || { kill -KILL $! && return 124; }
        sleep 0.03
    done
    kill $! 2>/dev/null || true
    wait $!
}

examples_in() {
    case $1 in
    *.md) awk '/^ *```/ { shown = /```(sh|bash)$/; next } shown' "$1" ;;
    *) sed -n '/^\.EX/,/^\.EE/{s/\\-/-/g; s/\\(aq/\x27/g; s/\\e/\\/g; p}' "$1" ;;
    esac
}

# Those that start the game, or write a map for it. Building and installing have their own tests.
commands_in() {
    examples_in "$1" | sed -E ':join; /\\$/ { N; s/\\\n//; b join }; s/(^ *|\| )\.\/play/\1tiptoe/' |
        grep -E '^ *(printf |(.*\| )?tiptoe( |$))'
}

count=0
for page in "$TIPTOE_SOURCE"/{*.md,docs/*.md,assets/packaging/tiptoe.6}; do
    mapfile -t commands < <(commands_in "$page")
    ((${#commands[@]})) || continue
    cd "$(mktemp -d -p "$scratch")"
    cp -r "$TIPTOE_SOURCE"/{maps,tests} .
    for command in "${commands[@]}"; do
        echo "${page##*/}: $command"
        wanted=0 status=0
        [[ $command != *'#'*'status 1'* ]] || wanted=1
        (eval "$command") </dev/null >out 2>err || status=$?
        ((status == wanted)) || fail "${page##*/} shows '$command', which gives status $status"
        count=$((count + 1))
    done
done
((count >= 15)) || fail "found only $count commands"
