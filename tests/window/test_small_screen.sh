#!/bin/bash
# On a screen no larger than the usual window, it opens maximised, with its bottom bar in view.
screen_size=1280x720
# shellcheck source=tests/window/lib.sh
source "$(dirname "$0")/lib.sh"
command -v openbox >/dev/null && command -v xprop >/dev/null || exit 77

openbox --startup "touch $scratch/managed" 2>/dev/null &
manager=$!
wait_for test -e "$scratch/managed"

is_maximised() { xprop -id "$window" _NET_WM_STATE | grep -q MAXIMIZED_VERT; }
leaves_room_for_title() { [[ $(state size) =~ x([0-9]+)$ ]] && ((BASH_REMATCH[1] < 720)); }

"$TIPTOE" >"$scratch/log" 2>&1 &
game=$!
wait_for find_window
wait_for is_maximised
wait_for leaves_room_for_title
