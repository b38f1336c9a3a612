#!/bin/bash
# A Tiled map that marks nothing asks what blocks, and the answer outlasts the game.
# shellcheck source=tests/window/lib.sh
source "$(dirname "$0")/lib.sh"

mkdir "$scratch/map"
cp "$TIPTOE_SOURCE"/tests/tiled/samples/{two-solid-layers.tmx,plain.png} "$scratch/map/"
map=$scratch/map/two-solid-layers.tmx
sed -i 's/"pond"/"Layer 2"/; s/"trees"/"Layer 3"/' "$map"
before=$(cksum "$scratch"/map/*)

grid_is() { [[ $("$TIPTOE" check "$map" --grid | tr '\n' /) == "$1" ]]; }

# The guess is Layer 2. The panel lists the top layer first.
switch_layer() { click 1240 $((139 + 34 * $1)); }

launch "$map"
expect screen walls
switch_layer 0
wait_for grid_is '##..../..H.../....../....##/'
switch_layer 1
wait_for grid_is '....../..H.../....../....##/'
click_tile 3 3 3
wait_for grid_is '....../....../....../...H##/'
click 1200 688 # Play
expect screen play
expect hero 3,3
quit

# The way along the bottom row is shut, so he goes round by the row above.
launch "$map"
expect screen play
expect hero 3,3
click_tile 5 3
click_tile 5 2
expect hero 5,2

# One click on a tile makes every tile like it block.
in_play=$(state map)
map_has_moved() { ! state_is map "$in_play"; }
press Escape
expect screen menu
press Down Right Return
expect screen walls
wait_for map_has_moved # the panel fits it in its first frame
click_tile 0 0
wait_for grid_is '##..../....../....../...H##/'
press Escape
expect screen play
quit
[[ $(cksum "$scratch"/map/*) == "$before" ]] || fail "the map's folder has changed"

# Tiptoe 1.0 recorded this where the hero started outside the room.
launch "$TIPTOE_SOURCE/tests/tiled/samples/void.tmx" --script "$TIPTOE_SOURCE/tests/tiled/samples/void.replay"
expect screen old-recording
press Return
expect screen play
expect watching 1
quit
