#!/usr/bin/env bash
# tiptoe share, and codes in the place of a map.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

for replay in "$TIPTOE_SOURCE"/tests/replays/[0-9]*.replay; do
    map=$TIPTOE_SOURCE/maps/$(basename "$replay" .replay).txt
    expect 0 share "$map" --script "$replay"
    code=$(<out)
    [[ $code =~ ^tiptoe:[0-9A-Za-z]+$ ]] || fail "$code is not one line of letters and digits"
    expect 0 check "$map" --json
    if (($(jq '.width * .height' out) <= 600 && ${#code} > 600)); then
        fail "$map takes ${#code} characters"
    fi
    expect 0 run "$code"
    same "$(jq -r '"\(.tick) end \(.hash) \(.state)"' out)" "$(grep -E '^[0-9]+ end ' "$replay") won"
done

expect 0 run "$(<"$TIPTOE_SOURCE/tests/stored/2.0/first-steps.code")"
json '[.tick, .state]' '[704,"won"]'

printf 'name: Hall\nH..T\n' >hall.txt
expect 0 share hall.txt && code=$(<out)
expect 0 check "$code" --grid && same "$(<out)" 'H..T'
expect 0 path "$code" 0,0 2,0 --json && json .cost 2
expect 0 run "$code" && json .tick 0
expect 0 run "$code" --script <(echo '0 click 3 0') && json .state '"won"'
expect 0 render "$code" hall.png
expect 0 share "$code" && same "$(<out)" "$code"
fold -w 20 <<<"$code" | sed 's/^/> /' >mail.txt
expect 0 check mail.txt --grid && same "$(<out)" 'H..T'
refuses 'cut short, and lacks 5 of its characters' check "${code:0:-5}"
refuses 'edited during this go' share "$TIPTOE_SOURCE/tests/stored/2.0/with-an-edit.replay"

expect 0 solve "$code" && says err '^the share code: won'
printf 'Hello Ann,\n%s\n' "$code" >letter.txt
refuses 'message with a share code' check letter.txt

# An idea that would not fit is left out, and that is said.
{ echo "idea: $(seq 1000 7 2900 | xargs)" && cat hall.txt; } >wordy.txt
expect 0 share wordy.txt && says err 'idea is left out' && same "$(<out)" "$code"
expect 0 share hall.txt && is_empty err

# Standard input gives a map, a recording or a code.
expect 0 solve - <hall.txt && cp out hall.replay
expect 0 run - <hall.replay && json .state '"won"'
expect 0 check - --grid <<<"$code" && same "$(<out)" 'H..T'
expect 0 run - --script hall.replay <hall.txt && json .state '"won"'
expect 1 check - <<<'H|T' && says err 'works this gate'
refuses '^-:1:2: unknown symbol' check - <<<'H?T'
refuses 'not both' run - --script - <hall.txt
