#!/bin/bash
# A map that is saved while it is being played: once broken, and once well.
# shellcheck source=tests/window/lib.sh
source "$(dirname "$0")/lib.sh"

map=$scratch/room.txt
printf 'H....\n.....\n' >"$map"
launch "$map"
press space
expect paused 1

printf 'H......\n...' >"$map"
expect broken 1
expect tiles 5x2

printf 'H......\n.......\n.......\n' >"$map.new"
mv "$map.new" "$map"
expect tiles 7x3
expect broken 0
press space
click_tile 6 2
expect hero 6,2
quit
