#!/bin/bash
# Pictures for a class, and lessons named on the command line.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

printf '....\nH~~T\n' >pond.txt
draw() { expect 0 path pond.txt 0,1 3,1 --png "$@"; }
draw whole.png --light
draw late.png --light --step 999
cmp whole.png late.png || fail 'a step past the end is not the end'
draw early.png --light --step 2
! cmp -s whole.png early.png || fail '--step changes nothing'
draw sheet.png --worksheet --algo all
[[ -s sheet-answer.png ]] || fail 'the worksheet has no answer'
! cmp -s sheet.png sheet-answer.png || fail 'the worksheet is filled in'
refuses 'add --png' path pond.txt 0,1 3,1 --step 2
refuses 'takes a count' path pond.txt 0,1 3,1 --png a.png --step two

floor 3000 2 >long.txt
expect 0 path long.txt 0,0 2999,1 --png long.png --light
refuses 'no room to write' path long.txt 0,0 9,1 --png none.png --worksheet
[[ ! -e none.png ]] || fail 'a refused worksheet was written'

expect 0 check "$TIPTOE_SOURCE"/maps/lessons/*.txt
printf 'H..T\n\nstep: Look.\nsearch: dfs\n' >own.txt
refuses 'own.txt:4:9: expected greedy' check own.txt
refuses 'own.txt:4:9: expected greedy' --lesson own.txt
refuses 'pond.txt:2:5: this map has no steps' --lesson pond.txt
refuses "no lesson '11'.*greedy, ring" --lesson 11
refuses 'its own map' pond.txt --lesson 1
