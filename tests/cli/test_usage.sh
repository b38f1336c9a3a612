#!/usr/bin/env bash
# Help, the version, and every kind of wrong call.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

echo 'H..T' >m.txt

expect 0 --version
says out '^tiptoe [0-9]+\.[0-9]+\.[0-9]+$'
for flag in --help -h help; do
    expect 0 "$flag"
    for word in check path run render --record --script --debug --window --hero --diagonal; do
        says out "$word"
    done
    is_empty err
done
expect 0 check --help && says out 'tiptoe check' && says out --grid
expect 0 help path && says out --scen && says out --algo && says out --png
expect 0 run -h && says out --trace && says out '0 click X Y'
expect 0 render --help && says out --bare
! grep -q -- --trace out || fail "render's help lists a flag of run"

for slip in chek chack chekc checks Check; do
    refuses "did you mean 'check'" "$slip" m.txt
done
refuses "did you mean 'render'" rendr m.txt out.png --bare
refuses 'the subcommands are check, path, run, render' juggle m.txt
refuses 'Unknown option --jsno' check m.txt --jsno
refuses 'Missing argument for --ticks' run m.txt --ticks
refuses '--trace is for path and run, not for check' check m.txt --trace
refuses '--json is for check, path and solve, not for the window' m.txt --json
refuses '--record is for the window, not for run' run m.txt --record r
refuses 'check needs MAP' check
refuses 'render needs MAP OUT.png' render m.txt
refuses 'path needs MAP X,Y X,Y' path m.txt 0,0
refuses "'extra' is one argument too many" run m.txt extra
refuses "'0,0' is one argument too many" path m.txt 0,0 1,0 --scen s
refuses 'either --json or --grid' check m.txt --json --grid
refuses '--png draws one search' path m.txt --scen s --png p.png
refuses '--scen times one algorithm' path m.txt --scen s --algo all
refuses '--hero takes greedy or astar' run m.txt --hero bfs
refuses '--algo takes' path m.txt 0,0 1,0 --algo dfs
refuses '--hero takes' path m.txt 0,0 1,0 --hero dijkstra
refuses '--heuristic takes' path m.txt 0,0 1,0 --heuristic taxi
for weight in '' 0 -1 101 nan 1,5 2x; do
    refuses '--weight takes' path m.txt 0,0 1,0 --weight="$weight"
done
refuses 'bfs makes no estimate' path m.txt 0,0 1,0 --algo bfs --weight 2
refuses '--trace prints one search' path m.txt --scen s --trace
for ticks in -1 1.5 ten '' 99999999999; do
    refuses '--ticks takes a whole number' run m.txt --ticks "$ticks"
done
for size in 800 0x600 800x 800x600x2 16385x10; do
    refuses '--window takes a size.*16384' render m.txt out.png --window "$size"
done
for tile in 1 '1,' 1,2,3 a,b 1.5,0 99999999999,0; do
    refuses 'is not a tile' path m.txt 0,0 "$tile"
    refuses 'is not a tile' run m.txt --hover "$tile"
done
refuses 'the target 4,0 is off the map.*0,0 to 3,0' path m.txt 0,0 4,0
refuses 'the start 0,-1 is off the map' path m.txt 0,-1 1,0
refuses 'off the map' path m.txt -1,0 1,0
refuses '--hover 0,1 is off the map' run m.txt --hover 0,1
refuses '--hover -1,0 is off the map' render m.txt out.png --hover -1,0

# Flags may stand anywhere, and a file may be named like a flag.
expect 0 --json path --algo=BFS m.txt '0, 0' 3,0 && json .cost 3
cp m.txt ./--odd
expect 0 check --json -- --odd && json .width 4
