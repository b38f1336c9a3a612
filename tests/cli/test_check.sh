#!/usr/bin/env bash
# tiptoe check: counts, the grid, and what is out of reach.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

expect 0 check "$samples/yard.txt"
is_empty err
says out '^The yard'
says out '14 x 9'
says out '1 exit, 1 gem, 1 key, 1 compass, 1 locked door'
says out '2 guards'
expect 0 check "$samples/yard.txt" --grid
same "$(<out)" "$(tail -n 9 "$samples/yard.txt")"

printf 'h . # .\n~ = # t\n' >cut-off.txt
expect 1 check cut-off.txt --json
same "$(<out)" '{"width": 4, "height": 2, "start": [0, 0], "walkable": 5, "reachable": 3}'
says err 'the exit at 3,1 is out of reach'
expect 1 check cut-off.txt --grid
same "$(<out)" $'H.#.\n~=#T'
expect 1 check cut-off.txt
says out '^cut-off '
says out 'the exit is out of reach'

# verdict STATUS GRID [WARNING]
verdict() {
    printf '%b' "$2" >m.txt
    expect "$1" check m.txt
    if (($# > 2)); then says err "$3"; else is_empty err; fi
}
verdict 0 'H..'
says out 'Free play'
verdict 0 'H+%~T'
verdict 1 'HT=*' 'the gem at 3,0'
verdict 1 'H.#*' 'the gem at 3,0'
verdict 1 'HL.T' 'the exit at 3,0'
verdict 0 'KKHL.L*T'
verdict 1 'KHL.L*T' 'the keys do not suffice'
verdict 1 'HLKT' 'the key at 2,0'
verdict 0 'HT#C' 'the compass at 3,0'
verdict 0 'HT#T' 'the exit at 3,0'
verdict 1 'diagonal: yes\nH#\n#T' 'the exit at 1,1'
verdict 1 "H#$(floor 25 1 '*')" '15 more'

floor 5 3 >open.txt
expect 0 check open.txt --json && json .start '[2,1]'
expect 0 check open.txt --diagonal --hero greedy && says out 'greedy, in eight directions'
expect 0 check open.txt --solid Walls && says err 'only Tiled maps have layers'

# The extension picks the reader, in any letter case.
cp "$samples/court.map" COURT.MAP
expect 0 check COURT.MAP --json && json '[.width, .height, .walkable, .reachable]' '[6,4,14,13]'
cp "$samples/court.map" court.txt
refuses '^court.txt:1:2: unknown symbol' check court.txt
cp open.txt open.map
refuses '^open.map:1:1: .*Moving AI' check open.map

# Several maps, or a folder of them, in natural order and with the worst status.
mkdir pack
echo 'H.T' | tee pack/2.txt 'pack/a "b".txt' >pack/.hidden.txt
echo 'H#T' >pack/10.txt
printf 'My pack\n=======\nThree levels.\n' >pack/README.txt
echo '{"name": "tiles"}' >pack/tiles.json
expect 1 check pack --json
same "$(jq -sc 'map(.map)' out)" '["pack/2.txt","pack/10.txt","pack/a \"b\".txt"]'
expect 0 check pack/2.txt pack/2.txt && says out '^==> pack/2.txt'
printf 'H..\n.?.\n..T\n' >pack/1.txt
expect 2 check pack && says err '^pack/1.txt:2:2' && says out 'pack/10.txt'
