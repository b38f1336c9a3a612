#!/bin/bash
# Hover, click, walk, the overlay, a resize and a clean exit, with a recording that holds a rewind.
# shellcheck source=tests/window/lib.sh
source "$(dirname "$0")/lib.sh"

map="$scratch/a café.txt"
cat >"$map" <<'MAP'
name: The café
walker: 1,5 10,5 bounce
############
#H.........#
#....#.....#
#..........#
############
#..........#
############
MAP
launch "$map" --record "$scratch/go.replay"
[[ $(LC_ALL=C.UTF-8 xdotool getwindowname "$window") == "The caf"*"Tiptoe" ]] || fail "the title is wrong"

# Paused, so that nothing but the pointer changes the picture.
press space
expect paused 1
read -r x y <<<"$(tile_pixel 8 3)"
is_yellow() {
    local colour
    colour=$(pixel $((x + 25)) $((y + 25)))
    ((16#${colour:0:2} > 16#${colour:4:2} + 30))
}
is_plain() { ! is_yellow; }
point_at_tile 8 3
expect hover 8,3
wait_for is_yellow
xdotool mousemove 1919 1079
expect hover -1,-1
wait_for is_plain

click_tile 8 3
expect stops 1
press space
expect hero 8,3

press d
expect overlay 1

xdotool windowsize "$window" 900 640
expect size 900x640
click_tile 2 3
expect hero 2,3

before=$(state tick)
has_gone_back() { (($(state tick) < before - 30)); }
xdotool keydown z
wait_for has_gone_back
xdotool keyup z
expect paused 1
click_until_playing() { click_tile 10 1 && state_is paused 0; }
wait_for click_until_playing
expect hero 10,1
click_tile 9 2 3
expect pebbles 2

thrown=$(state tick)
has_moved_on() { (($(state tick) > thrown)); }
wait_for has_moved_on
press space
expect paused 1
hash=$(state hash)
quit
DISPLAY='' "$TIPTOE" run "$map" --script "$scratch/go.replay" | grep -q "\"$hash\"" ||
    fail "the recording does not end in $hash"

launch "$map" --script "$scratch/go.replay"
expect watching 0
expect hash "$hash"
quit
