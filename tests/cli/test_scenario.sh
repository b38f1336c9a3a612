#!/usr/bin/env bash
# tiptoe path --scen, on a scenario worked out by hand.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

cp "$samples"/court.map* .
expect 0 path court.map --scen court.map.scen --diagonal --json
is_empty err
same "$(jq -sc 'map(keys_unsorted) | .[0], (.[1:] | unique)' out)" \
    $'["setup_ms"]\n[["cost","steps","us"]]'
same "$(jq -sc '.[1:] | map([.cost, .steps])' out)" \
    '[[1.414214,1],[6.414214,6],[0,0],[null,0],[null,0]]'
expect 0 path court.map --scen court.map.scen --diagonal && says out '3 of 5 match'
expect 0 path court.map --scen - <court.map.scen && says out '1 of 5 match' && says out --diagonal

costs() {
    expect 0 path court.map --scen court.map.scen --json --algo "$1"
    same "$(jq -sc '.[1:] | map(.cost)' out)" "$2"
}
costs astar '[2,7,0,null,null]'
costs bfs '[2,7,0,null,null]'
costs greedy '[2,null,0,null,null]'

bad() {
    printf '%b' "$1" >bad.scen
    refuses "^bad.scen:$2" path court.map --scen bad.scen
}
bad '' '1:1: the file is empty'
bad 'version 1\n0 m 6 4 0 0 1' '2:1: a query needs nine fields'
bad 'version 1\n0 m 6 4 0 x 1 1 1' "2:11: expected a whole number, but found 'x'"
bad 'version 1\n0 m 6 4 0 0 1 1 1,5' '2:17: expected a length'
bad 'version 1\n0 m 6 4 0 0 6 1 1' '2:13: 6,1 is off the map'
bad 'version 1\n0 m 9 9 0 0 1 1 1' '2:5: .* 9 x 9, but the map is 6 x 4'
refuses 'no such file' path court.map --scen missing.scen

# Water is wall here, though the benchmark lets it be crossed from other water.
printf 'type octile\nheight 1\nwidth 5\nmap\n.@WW.\n' >lake.map
refuses 'the start 2,0 is water' path lake.map 2,0 3,0
refuses 'the start 1,0 is blocked' path lake.map 1,0 0,0
printf 'version 1\n0 lake.map 5 1 2 0 3 0 1\n0 lake.map 5 1 1 0 0 0 1\n' >lake.scen
expect 0 path lake.map --scen lake.scen
says err '1 of the queries start on water'
