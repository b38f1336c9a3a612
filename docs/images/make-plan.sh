#!/bin/bash
# Remakes the README's animation, beside this script: a plan is made in the real window, and then
# run. $TIPTOE is the game; by default the one that ./play builds. It needs Xvfb, xdotool
# and ImageMagick.
here=$(cd "$(dirname "$0")" && pwd)
export TIPTOE=${TIPTOE:-$here/../../build/bin/tiptoe}
# shellcheck source=tests/window/lib.sh
source "$here/../../tests/window/lib.sh"
level=$(dirname "$TIPTOE")/../share/tiptoe/maps/03-night-watch.txt
size=1100x620
frames=()
count=100000

# shoot HUNDREDTHS: a frame to be shown for so long, with the pointer drawn in
shoot() {
    local X Y file=$scratch/film$((++count)).png
    sleep 0.2
    screenshot "$file"
    read -r X Y <"$scratch/pointer"
    mogrify -fill white -stroke black +antialias \
        -draw "translate $X,$Y polygon 0,0 0,17 4,13 7,20 10,19 7,12 12,12" "$file"
    frames+=(-delay "$1" "$file")
}

move_to() {
    echo "$1" >"$scratch/pointer"
    xargs xdotool mousemove --window "$window" <"$scratch/pointer"
}

hover() {
    move_to "$(tile_pixel "$1" "$2")"
    expect hover "$1,$2"
    expect safe_moments 1
    shoot "$3"
}

# go X Y HUNDREDTHS: looks at a tile, and goes there when it is safe
go() {
    local orders
    orders=$(state plan)
    hover "$@"
    press w
    expect plan $((orders + 1))
    shoot 12
    sleep 0.5
    shoot 50
}

launch "$level" --window "$size" --record "$scratch/go.replay"
move_to "$(tick_pixel 30)"
xdotool mousedown 1
for tick in 30 50 70 90 110 130 150 170 150 110 70 30; do
    move_to "$(tick_pixel "$tick")"
    shoot 10
done
xdotool mouseup 1
go 2 7 170
go 6 1 170
go 18 4 130
go 20 11 130
go 11 11 130
press Home
move_to "1 1"
shoot 120
press space
xdotool keydown f
expect screen results
xdotool keyup f
end=$(state tick)
quit

for ((tick = 0; tick < end; tick += 30)); do
    "$TIPTOE" render "$level" "$scratch/film$((++count)).png" --script "$scratch/go.replay" \
        --ticks "$tick" --window "$size"
    frames+=(-delay 10 "$scratch/film$count.png")
done
# One palette for all frames, so that what stands still costs nothing.
convert "$scratch"/film*[05].png -append +dither -colors 255 -unique-colors "$scratch/palette.png"
convert "${frames[@]}" +dither -remap "$scratch/palette.png" -layers Optimize "$here/foresight.gif"
