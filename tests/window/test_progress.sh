#!/bin/bash
# From a first launch through a win, the menu and a quit, to a relaunch that finds the progress kept.
# shellcheck source=tests/window/lib.sh
source "$(dirname "$0")/lib.sh"

# A copy of the game whose first level takes one click, so that a slow machine cannot lose it.
mkdir "$scratch/bin" "$scratch/share"
cp "$TIPTOE" "$scratch/bin/"
cp -RL "$TIPTOE_DATA" "$scratch/share/"
TIPTOE=$scratch/bin/tiptoe
for level in "$scratch"/share/tiptoe/maps/01-*.txt; do
    printf 'H.*.T\n' >"$level"
done

launch
expect screen play
expect level 1
click_tile 4 0
expect screen results
press Return
expect level 2
press Escape
expect screen menu
quit

launch
expect screen title
press Return
expect screen play
expect level 2
quit
