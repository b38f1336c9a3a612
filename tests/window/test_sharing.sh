#!/bin/bash
# A maker draws a level, checks it, wins it and copies its code. A friend with an empty save folder
# pastes the code, and races the ghost.
# shellcheck source=tests/window/lib.sh
source "$(dirname "$0")/lib.sh"

mkdir -p "$saves/maps" # so that it opens on the title
launch
expect screen title
press Down Down Down Right Return # Editor
expect screen lab
click 1093 262 # Rectangle
point_at_tile 5 3
xdotool mousedown 1
point_at_tile 9 8
xdotool mouseup 1
press ctrl+s
wait_for test -s "$saves/maps/my-map.txt"
grid=$("$TIPTOE" check "$saves/maps/my-map.txt" --grid) || fail "check refuses the map"
[[ $(sed -n '4p;7p' <<<"$grid") == $'#....#####.....#\n#H...#...#....T#' ]] || fail "it is $grid"

press Tab # Test from start
expect screen play
click_tile 14 6
expect screen results
won_at=$(state tick)
click 460 497 # Copy code
click 820 547 # Back to the editor, where the level is unspent
expect screen lab
expect hero 1,6

switch_copy
XDG_DATA_HOME=$scratch/friend launch
expect level 1
press ctrl+v
expect tiles 16x12
expect ghost 1,6
expect watching 0
click_tile 1 1
ghost_has_set_off() { [[ $(state ghost) != 1,6 ]]; }
wait_for ghost_has_set_off
expect hero 1,1
click_tile 14 6
expect screen results
(($(state tick) > won_at)) || fail "the way round was no slower than the ghost's"
compgen -G "$scratch/friend/tiptoe/progress/*.win" >/dev/null || fail "the friend's win is not saved"
quit
switch_copy
quit
