#!/usr/bin/env bash
# The art's text agrees with the code that uses it, and mistakes in it are pointed out.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
palette=$TIPTOE_SOURCE/assets/art/palette.txt

fail() {
    echo "$*" >&2
    exit 1
}

while read -r _ name rgb; do
    line="#define COLOUR_${name^^} COLOUR_HEX(0x$rgb)"
    grep -qxF "$line" "$TIPTOE_SOURCE/include/tiptoe/view/palette.h" || fail "palette.h lacks: $line"
done < <(grep -v '^;' "$palette")

# Any text in the code that starts like a sprite's name must be one.
families=$(sed -n 's/^\([a-z]*\)\..*/\1/p' "$TIPTOE_DATA/atlas.txt" | sort -u | paste -sd '|')
while read -r name; do
    # A place's own sprites carry its name in front.
    grep -qE "^([a-z]+\.)?$name " "$TIPTOE_DATA/atlas.txt" || fail "the code names a missing sprite: $name"
done < <(grep -rhoE "\"($families)\.[a-z_]{2,}\"" "$TIPTOE_SOURCE/src" | tr -d '"' | sort -u)

pack() {
    printf '%s\n' "$@" >"$scratch/sheet.art"
    "$TIPTOE_BUILD/assets/pack_art" "$scratch" "$scratch" "$palette" "$scratch/sheet.art" 2>"$scratch/said"
}

refuses() {
    local complaint=$1
    shift
    ! pack "$@" || fail "accepted: $*"
    grep -q "sheet.art:$complaint" "$scratch/said" || fail "expected '$complaint': $(<"$scratch/said")"
}

pack '; A comment.' '= dot outline 0 1m 1^' 'w. ww' '.w ..'
[[ $(<"$scratch/atlas.txt") == 'dot 0 0 4 4 3' ]] || fail "wrong index: $(<"$scratch/atlas.txt")"

refuses '1: expected a heading' 'ww'
refuses '1: rows of pixels must follow' '= dot'
refuses '3: each drawing must be as wide' '= dot' 'ww' 'www'
refuses '3: each row needs as many' '= dot' 'w w' 'w'
refuses '2: a symbol is not in the palette' '= dot' 'w?'
refuses '1: a frame names a drawing' '= dot 1' 'w'
refuses '1: expected "outline"' '= dot outlined' 'w'
refuses '4: another sprite has this name' '= dot' 'w' '' '= dot' 'w'
