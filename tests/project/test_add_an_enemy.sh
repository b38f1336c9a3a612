#!/bin/bash
# "Add an enemy" works as written: the docs' slime is compiled into the game, and comes to a pebble.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# shellcheck disable=SC2016 # the backticks are Markdown's
sed -n '/^## Add an enemy/,$p' "$TIPTOE_SOURCE/docs/how-it-works.md" |
    sed -n '/^```c$/,/^```$/{/^```/!p}' >slime.c
sed -E 's/^( +ROW\([a-z]+\))$/\1 ROW(slime)/' "$TIPTOE_SOURCE/src/sim/enemies/kinds.c" >kinds.c
grep -q 'ROW(slime)' kinds.c

# The game's own link command, with the new table ahead of the library that holds the old one.
link=$(ninja -C "$TIPTOE_BUILD" -t commands tiptoe 2>/dev/null | grep -F -- '-o bin/tiptoe ') ||
    exit 77
cc -std=c17 -Wall -Wextra -Werror -I"$TIPTOE_SOURCE/include" -I"$TIPTOE_SOURCE/src/sim" \
    -c slime.c kinds.c
(cd "$TIPTOE_BUILD" && eval "${link/-o bin\/tiptoe /\"\$work/slime.o\" \"\$work/kinds.o\" -o \"\$work/tiptoe\" }")

printf 'H......S\n........\n' >map.txt
printf '0 pebble 4 1\n' >orders
./tiptoe run map.txt --script orders --ticks 600 |
    jq -e '.enemies == [{kind: "slime", x: 4, y: 1, mode: "sleep", repaths: .enemies[0].repaths}]'
