#!/bin/bash
# The two levels with crowds can be won, but only by going round the crowd.
# shellcheck source=tests/cli/lib.sh
. "$TIPTOE_SOURCE/tests/cli/lib.sh"

# visit LEVEL TICK "X Y"...: plays the level with those stops, all given at that tick
visit() {
    local stop
    for stop in "${@:3}"; do echo "$2 queue $stop"; done >stops
    expect 0 run "$TIPTOE_SOURCE/maps/extra/$1.txt" --script stops
}

# The Horde reaches a hero who stands still within six seconds. He has two in which to set off.
expect 0 run "$TIPTOE_SOURCE/maps/extra/horde.txt" --ticks 360
json .state '"caught"'
for tick in 60 120 180; do
    visit horde "$tick" "73 32" "73 8" "72 1" "18 1" "6 8" "6 32"
    json '[.state, .tick <= 50 * 60]' '["won",true]'
    visit horde "$tick" "73 32" "73 8" "6 8" "6 32"
    json .state '"caught"'
done

gems=("163 40" "206 67" "191 76")
visit graveyard 60 "${gems[@]}" "191 109" "164 109" "164 106"
json '[.state, (.enemies | length)]' '["won",10000]'
visit graveyard 60 "${gems[@]}" "164 106"
json .state '"caught"'
