#!/usr/bin/env bash
# Our tilesets are current, and the example level uses all of them, can be won, and opens in Tiled.
# shellcheck source=tests/cli/lib.sh
source "$TIPTOE_SOURCE/tests/cli/lib.sh"
ours=$TIPTOE_SOURCE/maps/tiled
level=$ours/abbey.tmx

expect 0 run "$level" --script "$TIPTOE_SOURCE/tests/tiled/abbey.replay"
json .state '"won"'
is_empty err
json '[.enemies[].kind] | contains(["walker", "zombie", "guard", "bat", "boss"])' true

expect 0 check "$level" --grid
for symbol in '#' '~' = % + L H T '*' K C; do
    grep -qF -- "$symbol" out || fail "the level has no $symbol"
done
mv out grid

"$TIPTOE_BUILD/checks/cut_tilesets" "$TIPTOE_DATA" .
for name in terrain cast fixtures more-cast; do
    if ! cmp "$name.tsx" "$ours/$name.tsx" ||
        ! cmp <(convert "$name.png" rgba:-) <(convert "$ours/$name.png" rgba:-); then
        fail "maps/tiled/$name is out of date; build the target 'tilesets'"
    fi
done

if command -v tiled >/dev/null; then
    QT_QPA_PLATFORM=offscreen XDG_CONFIG_HOME=$PWD tiled --export-map json "$level" exported.json
    expect 0 check exported.json --grid
    cmp grid out
fi
