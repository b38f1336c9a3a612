#!/usr/bin/env bash
# tiptoe path: routes worked out by hand, the comparison, the sketch and the picture.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

printf 'H.#T\n' >wall.txt
expect 1 path wall.txt 0,0 3,0 --algo greedy --json
json keys_unsorted '["arrived","cost","expanded","route"]'
json '[.arrived, .cost, .route]' '[false,1,[[0,0],[1,0]]]'
expect 1 path wall.txt 0,0 3,0 --json && json .route '[[0,0],[1,0]]'
expect 1 path wall.txt 0,0 2,0 && says out 'cannot stand on 2,0'
expect 0 path wall.txt 1,0 1,0 --json && json '[.arrived, .cost, .route]' '[true,0,[[1,0]]]'
refuses 'the start 2,0 is blocked' path wall.txt 2,0 0,0

# Wading is the fewest steps, and going round is the cheapest.
printf 'hero: greedy\nH~~.\n....\n' >pond.txt
expect 0 path pond.txt 0,0 3,0 --algo bfs --json && json '[.cost, (.route | length)]' '[7,4]'
expect 0 path pond.txt 0,0 3,0 --json
json .route '[[0,0],[0,1],[1,1],[2,1],[3,1],[3,0]]'
says out '"cost": 5,'
expect 0 path pond.txt 0,0 3,0 --hero greedy --json && json .cost 7
expect 0 path pond.txt 0,0 3,0 --diagonal --json && json .cost 3.828427
expect 0 path pond.txt 0,0 3,0
same "$(head -n 2 out)" $'S~~X\noooo'
says out 'astar arrives at 3,0: steps 5, cost 5,'

expect 0 path pond.txt 0,0 3,0 --algo dijkstra --json && json .cost 5
expect 0 path pond.txt 0,0 3,0 --heuristic euclidean --json && json .cost 5
expect 0 path pond.txt 0,0 3,0 --weight 5 --json && json .cost 7
expect 0 path pond.txt 0,0 3,0 --algo best-first && says out '2 more than the cheapest route'
expect 0 path pond.txt 0,0 3,0 --weight 5 --png weighted.png
expect 0 path pond.txt 0,0 3,0 --trace
same "$(jq -sc 'map([.step, .tile, .f])' out)" \
    '[[1,[0,0],3],[2,[0,1],5],[3,[1,1],5],[4,[2,1],5],[5,[3,1],5],[6,[3,0],5]]'
same "$(jq -sc '.[0].added | map([.tile, .g, .h])' out)" '[[[1,0],3,2],[[0,1],1,4]]'
expect 1 path wall.txt 0,0 3,0 --algo dijkstra --trace --json
same "$(jq -sc '[length, .[1].parent, .[2].expanded]' out)" '[3,[0,0],2]'

# It is the hero's own walk: he picks up a key, spends it, and passes over the exit.
printf 'HKL.T\n' >key.txt
expect 0 path key.txt 0,0 4,0 --json && json '[.arrived, .cost]' '[true,4]'
printf 'HTKL.L.\n' >keys.txt
expect 1 path keys.txt 0,0 6,0 --json && json '.route[-1]' '[4,0]'

# Above 4,096 tiles the router may choose another of two equal routes than plain A* does.
{ printf '%-65s\n' . ..# H.# ..# | tr ' ' . && floor 65 60; } >large.txt
echo '0 click 4 2' >click.txt
expect 0 run large.txt --script click.txt --trace
walked=$(jq -c '.hero | [.x, .y] | map(round)' out | uniq | jq -sc .)
expect 0 path large.txt 0,2 4,2 --json && json .route "$walked"

printf '.#\n..\n' >corner.txt
expect 0 path corner.txt 0,0 1,1 --diagonal --json && json .cost 2

floor 21 21 >open.txt
expect 0 path open.txt 10,10 20,10 --algo all --json
json 'map_values(.cost)' '{"greedy":10,"bfs":10,"astar":10}'
# BFS visits at least the 181 tiles within nine steps; the others keep to the line.
json '[.bfs.expanded >= 181, (.astar.expanded, .greedy.expanded | . >= 10 and . <= 11)]' \
    '[true,true,true]'
printf '.#.\n...\n' >hook.txt
expect 0 path hook.txt 0,0 2,0 --algo all
says out '^greedy +no +0 +0 '
says out '^astar +yes +4 +4 '
expect 1 path wall.txt 0,0 3,0 --algo all

floor 200 3 >wide.txt
expect 0 path wide.txt 100,1 102,1 && says out '^\.\.SoX\.\.$' && says out 'tiles 98,0 to 104,2'
expect 0 path wide.txt 0,0 199,0 && says out 'too large to draw'

is_png() {
    same "$(head -c 4 "$1" | tail -c 3)" PNG
}
expect 0 path hook.txt 0,0 2,0 --png one.png --json && json .cost 4 && is_png one.png
expect 0 path hook.txt 0,0 2,0 --png all.png --algo all && is_png all.png
! cmp -s one.png all.png || fail 'the comparison is the same picture as one search'
expect 1 path wall.txt 0,0 3,0 --png short.png && is_png short.png
refuses 'its folder does not exist' path hook.txt 0,0 2,0 --png nowhere/out.png
