#!/bin/bash
# Remakes the path lab's pictures, beside this script. $TIPTOE is the game; by default the one that
# ./play builds. It needs Xvfb, xdotool and ImageMagick.
here=$(cd "$(dirname "$0")" && pwd)
export TIPTOE=${TIPTOE:-$here/../../build/bin/tiptoe}
# shellcheck source=tests/window/lib.sh
source "$here/../../tests/window/lib.sh"
lessons=$(dirname "$TIPTOE")/../share/tiptoe/maps/lessons

keep() { convert "$scratch/shot.png" -strip +dither -colors 255 "PNG8:$here/$1.png"; }

is_still() {
    screenshot "$scratch/before.png"
    sleep 0.3
    screenshot "$scratch/shot.png"
    compare -metric AE "$scratch/before.png" "$scratch/shot.png" null: 2>/dev/null
}

photograph() {
    wait_for is_still
    keep "$1"
}

open_lab() {
    launch "$@"
    press Tab
    expect screen lab
}

"$TIPTOE" path "$lessons/4-cost.txt" 1,5 11,5 --light --step 20 --png "$scratch/shot.png" >/dev/null
mogrify -resize 60% "$scratch/shot.png"
keep handout

launch --lesson timer
point 640 5
photograph lesson-timer
quit

# A map that is no lesson's, so that no card covers it, and on which the searches differ.
cat >"$scratch/pond.txt" <<'MAP'
name: The pond
guard: 1,1 8,1 8,3 bounce
#############
#...........#
#..##.....#.#
#.........#.#
#...~~~~....#
#..~~~~~~#..#
#H.~~~~~~#.T#
#..~~~~~~#..#
#..~~===~.Z.#
#...~===~%%.#
#%%.~===~%%.#
#%%%~===~%%%#
#############
MAP
open_lab "$scratch/pond.txt"
press Home
expect tick 0
press 2 Home
for _ in {1..16}; do press period; done
point 640 5
photograph lab-search
press 3 End
click 70 68   # Add a search
click 1240 69 # Done
point 640 5
photograph compare
press 4
photograph lab-edit
quit
