#!/usr/bin/env bash
# tiptoe run: the shape of its lines, when it stops, and scripts and recordings.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

printf 'H...T\n' >hall.txt
echo '0 click 3 0' >walk

expect 0 run hall.txt
says out '^\{"tick": 0, "state": "playing", "seen": 0, "hero": \{"x": 0, "y": 0\}, "enemies": \[\], "hash": "[0-9a-f]{8}"\}$'
expect 0 run hall.txt --script walk --ticks 15 && says out '"hero": \{"x": 1, "y": 0\}'
expect 0 run hall.txt --script walk --ticks 18 && says out '"x": 1.2,'
expect 0 run hall.txt --script walk && json '[.tick, .hero.x]' '[45,3]'
expect 0 run hall.txt --script walk --ticks 100 && json '[.tick, .hero.x]' '[100,3]'
expect 0 run hall.txt --script walk --trace --time --hover 4,0
same "$(jq -s 'map(.tick) == [range(46)]' out)" true
same "$(jq -sc 'map(keys_unsorted | length) | [(.[:-1] | unique), .[-1]]' out)" '[[6],9]'
same "$(jq -sc '.[-1].foresight' out)" '{"seen":null,"caught":null,"arrives":60,"safe_from":45}'
same "$(jq -s '.[-1].tick_us | 0 <= .p50 and .p50 <= .p99 and .p99 <= .max and .max > 0' out)" true
expect 0 run hall.txt --time && json .tick_us '{"p50":0,"p99":0,"max":0}'

# play MAP SCRIPT [ARG...]
play() {
    printf '%b' "$2" >script
    expect 0 run "$1" --script script "${@:3}"
}
play hall.txt '0 click 4 0\n500 click 0 0' --ticks 900 && json '[.tick, .state]' '[60,"won"]'
play hall.txt '100 click 1 0' && json '[.tick, .hero.x]' '[115,1]'
play hall.txt '0 click 2 0\n0 queue 0 0' && json '[.tick, .hero.x]' '[60,0]'
play hall.txt '30 click 0 0\n0 click 3 0\n0 click 2 0' && json '[.tick, .hero.x]' '[60,0]'
play hall.txt '0 click 2 0\n5 click -1 0\n6 click 2000000000 9\n7 pebble 2000000000 0'
json '[.tick, .hero.x]' '[30,2]'
play hall.txt '' && json .tick 0 && says err 'no commands'
expect 0 run hall.txt --script - <walk && json .tick 45
expect 0 run hall.txt --script <(cat walk) && json .tick 45

printf 'H#.\n...\n' >hook.txt
play hook.txt '0 click 2 0' --hero greedy && json .hero '{"x":0,"y":0}'
play hook.txt '0 hero astar\n0 click 2 0' --hero greedy && json .hero '{"x":2,"y":0}'
floor 2 2 | sed '1s/./H/' >square.txt
play square.txt '0 click 1 1' && json .tick 30
play square.txt '0 click 1 1' --diagonal && json .tick 21
play square.txt 'option diagonal\n0 click 1 1' && json .tick 21

expect 0 run "$samples/yard.txt"
json '.enemies | map(.kind)' '["boss","bat","zombie","walker","guard","guard"]'
json '.enemies[3]' '{"kind":"walker","x":1,"y":7,"mode":"walk","repaths":0}'

# Foresight agrees with what then happens, and being caught is not a failure.
printf 'H.......Z\n' >ambush.txt
play ambush.txt '0 click 7 0' && json .state '"caught"'
caught=$(jq .tick out)
expect 0 run ambush.txt --hover 7,0 && json '.foresight | [.caught, .arrives]' "[$caught,null]"

# A click that is foreseen comes after the script's orders of that tick.
printf 'H#.\n...\n' >bend.txt
play bend.txt '' --ticks 0 --hover 2,0 && json .foresight.arrives 60
play bend.txt '0 hero greedy' --ticks 0 --hover 2,0 && json .foresight.arrives null

expect 0 run hall.txt --script walk --ticks 20
hash=$(jq -r .hash out)
play hall.txt "tiptoe-replay 1\n0 click 3 0\n20 end $hash" && json '[.tick, .hash]' "[20,\"$hash\"]"
expect 0 run hall.txt --script script --ticks 50 && json .hero.x 3
printf '0 click 2 0\n20 end %s\n' "$hash" >astray
expect 2 run hall.txt --script astray && says err '^astray: the replay went differently'
printf '0 click 4 0\n200 end %s\n' "$hash" >early
expect 2 run hall.txt --script early && says err "at tick 60 the state is 'won'"
printf 'tiptoe-replay 1\nlevel 00000000 The moat\n' >other
refuses "another map, 'The moat', and this is 'hall'" run hall.txt --script other
printf 'tiptoe-replay 3\nsomething new\n' >newer
refuses '^newer:1:15: .*newer Tiptoe' run hall.txt --script newer
printf '0 click 1 0\n5 jump 2 0\n' >broken
refuses "^broken:2:3: expected click, queue, pebble, toy or hero, but found 'jump'" \
    run hall.txt --script broken

# safe_from is the first tick at which the same hover is forecast neither seen nor caught.
printf 'guard: 5,2 0,2 14,2\nH.#############\n#+#############\n...............\n#####+#########\n#####.#########\n' >crossing.txt
expect 0 run crossing.txt --hover 5,4
first=$(jq .safe_from out)
expect 0 run crossing.txt --ticks "$first" --hover 5,4 && json '.foresight | [.seen, .caught]' '[null,null]'
expect 0 run crossing.txt --ticks $((first - 1)) --hover 5,4 && json '[.foresight.seen != null, .safe_from]' "[true,$first]"
expect 0 run ambush.txt --hover 7,0 && json .safe_from null
play crossing.txt '0 click 5 2' --ticks 600 && json '.seen > 0' true
