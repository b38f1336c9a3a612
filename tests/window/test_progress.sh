#!/bin/bash
# From a first launch through a win, the menu and a quit, to a relaunch that finds the progress kept.
# shellcheck source=tests/window/lib.sh
source "$(dirname "$0")/lib.sh"

# A copy of the game whose levels take one click, so that a slow machine cannot lose them.
mkdir "$scratch/bin" "$scratch/share"
cp "$TIPTOE" "$scratch/bin/"
cp -RL "$TIPTOE_DATA" "$scratch/share/"
TIPTOE=$scratch/bin/tiptoe
levels=("$scratch"/share/tiptoe/maps/[0-9]*.txt)
for level in "${levels[@]}"; do
    printf 'H.*.T\n' >"$level"
done

win() {
    click_tile 4 0
    expect screen results
}

expect_to_continue_at() {
    launch
    expect screen title
    press Return
    expect level "$1"
    quit
}

launch
expect screen play
expect level 1
win
press Return
expect level 2
expect screen story
press Return
expect screen play
press Escape
expect screen menu
quit
expect_to_continue_at 2

# Two copies at once keep each other's wins, though one has a decimal comma and is then killed.
localedef -i de_DE -f UTF-8 "$scratch/de_DE.UTF-8"
launch "${levels[1]}"
switch_copy
LOCPATH=$scratch LC_ALL=de_DE.UTF-8 launch "${levels[2]}"
win
kill -KILL "$game"
wait "$game" 2>/dev/null || true
game=''
switch_copy
win
press Escape
expect screen play
press Return # Next level, on the strip that is left
expect level 3
quit
expect_to_continue_at 4
