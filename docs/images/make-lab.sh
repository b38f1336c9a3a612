#!/bin/bash
# Remakes the path lab's pictures, beside this script. $TIPTOE is the game; by default the one that
# ./play builds. It needs Xvfb, xdotool and ImageMagick.
here=$(cd "$(dirname "$0")" && pwd)
export TIPTOE=${TIPTOE:-$here/../../build/bin/tiptoe}
# shellcheck source=tests/window/lib.sh
source "$here/../../tests/window/lib.sh"
lessons=$(dirname "$TIPTOE")/../share/tiptoe/maps/lessons

keep() { convert "$scratch/shot.png" -strip +dither -colors 255 "PNG8:$here/$1.png"; }

draw_search() {
    local status=0
    "$TIPTOE" path "$lessons/$2.txt" "$3" "$4" --algo "$5" --png "$scratch/shot.png" >/dev/null || status=$?
    ((status <= 1)) || fail "cannot draw $1" # 1 is a walk that stops short
    keep "$1"
}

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

draw_search lesson-greedy 1-greedy 2,4 12,4 greedy
draw_search lesson-ring 2-ring 5,4 12,4 bfs
draw_search lesson-heuristic 3-heuristic 4,5 11,5 all
draw_search lesson-cost 4-cost 1,5 11,5 all

open_lab "$lessons/4-cost.txt"
press End
point 640 5
wait_for is_still
click 1220 67 # Next lesson
expect watching 1
for _ in {1..130}; do press period; done
expect tick 130
point 640 5
photograph lesson-timer
quit

# A map that is no lesson's, so that no card covers it, and on which the three all differ.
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
press 3 End
point 640 5
photograph compare
press 4
photograph lab-edit
quit
