#!/bin/bash
# The horde level can be won, but only by going round the horde.
# shellcheck source=tests/cli/lib.sh
. "$TIPTOE_SOURCE/tests/cli/lib.sh"

# visit "X Y"...: plays the level with those stops
visit() {
    printf '60 queue %s\n' "$@" >stops
    expect 0 run "$TIPTOE_SOURCE/maps/extra/horde.txt" --script stops
}

gems=("163 40" "206 67" "191 76")
visit "${gems[@]}" "191 109" "164 109" "164 106"
json '[.state, (.enemies | length)]' '["won",10000]'
visit "${gems[@]}" "164 106"
json .state '"caught"'
