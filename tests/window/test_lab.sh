#!/bin/bash
# The path lab: a wall is painted across the hero's route, and the map is saved. A later edit is
# left unsaved, and outlives a signal.
# shellcheck source=tests/window/lib.sh
source "$(dirname "$0")/lib.sh"

route_crosses() {
    local x y
    read -r x y <<<"$(tile_pixel "$1" "$2")"
    [[ $(pixel "$x" "$y") == ffd93d ]]
}
route_avoids() { ! route_crosses "$@"; }
row_is() { [[ $("$TIPTOE" check "$map" --grid | sed -n "$(($1 + 1))p") == "$2" ]]; }

map=$scratch/hall.txt
printf '; A hall.\npebbles: 7\n\n.........\n.........\nH.......T\n.........\n.........\n' >"$map"
launch "$map"
press Tab
expect screen lab
press 4
wait_for route_crosses 4 2
route_avoids 4 4 || fail "the route starts out crooked"

point_at_tile 4 0
xdotool mousedown 1
point_at_tile 4 3
xdotool mouseup 1
point 5 5
wait_for route_crosses 4 4
route_avoids 4 2 || fail "the route still runs through the wall"

press ctrl+s
wait_for row_is 2 'H...#...T'
"$TIPTOE" check "$map" >/dev/null || fail "check refuses the saved map"
[[ $(head -n 2 "$map") == $'; A hall.\npebbles: 7' ]] || fail "the comment or the setting is lost"

click_tile 4 4
wait_for route_avoids 1 2
kill -TERM "$game"
expect_exit
row_is 4 '.........' || fail "an edit was saved unasked"

launch "$map"
press Tab
expect screen lab
click 1090 69 # Restore them
wait_for route_avoids 4 4
save_and_see() { press ctrl+s && row_is 4 '....#....'; }
wait_for save_and_see
press Tab
expect screen play
quit
