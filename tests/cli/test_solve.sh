#!/bin/bash
# tiptoe solve, and the count of keys that it shares with check.
# shellcheck source=tests/cli/lib.sh
. "$TIPTOE_SOURCE/tests/cli/lib.sh"
maps=$TIPTOE_SOURCE/maps

# Its recording wins in the ordinary game, and is the same each time.
expect 0 solve "$maps/04-tall-grass.txt"
says err 'won unseen in [0-9.]+ s'
cp out win.replay
expect 0 solve "$maps/04-tall-grass.txt"
cmp out win.replay
expect 0 run "$maps/04-tall-grass.txt" --script win.replay
json .state '"won"'

# The sentry needs the pebble, and the walker is shut away.
printf '%s\n' 'pebbles: 1' 'guard: 8,2 facing left' 'walker: 0,4 3,4 bounce' \
    'H%%%%%%.##' '%#####%.##' '%%%%%%%..T' '##########' '....######' >sentry.txt
expect 0 solve sentry.txt --fair --json
json '[.result, .fair, .seen, .par * 60 >= .ticks]' '["won",true,false,true]'
json '[.lazy.straight, .lazy.safe, .no_difference]' '[false,false,["walker 0,4"]]'
json '[.pieces[].effect]' '["hinders","none","needed"]'
expect 0 solve "$maps/01-first-steps.txt" --json --hero astar
json .lazy '{"straight":true,"safe":true,"bold":true}'

# A script's orders come first, and one that has wasted the pebble leaves nothing to find.
echo '0 click 0 2' >start
expect 0 solve sentry.txt --script start
says out '^0 click 0 2$'
echo '0 pebble 0 1' >start
expect 1 solve sentry.txt --script start --json
json .result '"unknown"'

printf '%s\n' 'H..T..V' >bat.txt
expect 1 solve bat.txt
says err 'proves nothing'
expect 0 solve bat.txt --seen --json
json .seen true

printf '%s\n' '$.H.T' >treasure.txt
expect 0 solve treasure.txt --treasure --best --json
json .ticks 90
expect 1 solve treasure.txt bat.txt
says out '^treasure.txt: won'
says out '^bat.txt: no win'

printf '%s\n' '###########' '#H.K.L.L.T#' '###########' >one-key-two-locks.txt
expect 1 check one-key-two-locks.txt
says out 'the keys do not suffice'
expect 1 solve one-key-two-locks.txt --json
json '[.result, .reason]' '["impossible","the keys do not suffice for the locks"]'

# Thirty cells and fifteen keys are too many to try.
{
    printf '*#%.0s' {1..30} && echo
    printf 'L#%.0s' {1..30} && echo
    printf 'K...%.0s' {1..14} && echo 'KH.T'
} >cells.txt
expect 0 check cells.txt
says out '^Undecided'
says err 'too many ways'

# Ctrl+C gives the best so far. The signal waits until the game is ready to catch it.
if [[ -r /proc/self/status ]]; then
    set -m
    "$TIPTOE" solve "$maps/11-the-treasury.txt" --best --seconds 600 --json >out 2>err &
    until (($(sed -n 's/^SigCgt:\s*/0x/p' /proc/$!/status) & 2)) && [[ /proc/$!/exe -ef $TIPTOE ]]; do
        sleep 0.05
    done
    sleep 0.2
    kill -INT $!
    wait $! || (($? == 1))
    json '.result == "won" or .result == "unknown"' true
fi

refuses 'takes a number' solve bat.txt --seconds soon
refuses 'takes a number' solve bat.txt --seconds 0
refuses 'is for solve' check bat.txt --fair
refuses 'nowhere.txt' solve nowhere.txt
