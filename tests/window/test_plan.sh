#!/bin/bash
# Level 5 is planned whole on the timeline while paused, and then wins untouched.
# shellcheck source=tests/window/lib.sh
source "$(dirname "$0")/lib.sh"

launch "$TIPTOE_DATA/maps/05-a-stones-throw.txt"
expect paused 1

cursor_is_near() { (($(state cursor) >= $1 - 2 && $(state cursor) <= $1 + 2)); }

look_at() {
    local x y
    read -r x y <<<"$(tick_pixel "$1")"
    # The press is clear of every order, so that it takes the cursor and not one of them.
    xdotool mousemove --window "$window" $((x + 100)) "$y" mousedown 1 \
        mousemove --window "$window" "$x" "$y" mouseup 1
    wait_for cursor_is_near "$1"
}

orders=0
# order TICK X Y [BUTTON]
order() {
    look_at "$1"
    click_tile "${@:2}"
    expect plan $((++orders))
}

order 15 4 2
order 69 9 5 3
order 243 2 9
# The cursor has gone to the end of that walk by itself.
click_tile 6 9
expect plan $((++orders))
order 533 7 10
order 564 12 7
order 664 17 6 3
order 826 16 10 3
order 857 22 2
order 1097 19 4

# A slip is undone, and another is deleted.
order 1130 15 5
press ctrl+z
expect plan $((--orders))
order 1140 15 5
press Delete
expect plan $((--orders))

order 1183 15 8 3
order 1213 22 11
expect tick 0
expect paused 1

press space
expect state won
expect screen results
quit
