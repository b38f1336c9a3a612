#!/bin/bash
# A student goes through all ten lessons at 1366 × 768, gets some tasks wrong and all of them right,
# and exports a worksheet.
# shellcheck source=tests/window/lib.sh
source "$(dirname "$0")/lib.sh"
export HOME=$scratch

answer() {
    local left top size tile
    for tile in "$@"; do
        IFS=, read -r left top size <<<"$(state shown)"
        click $((left + ${tile%,*} * size + size / 2)) $((top + ${tile#*,} * size + size / 2))
    done
}

# go_to_task LESSON STEP clicks on to that step.
go_to_task() {
    local step
    if (($1 > 1)); then
        expect task 'done'
        click 1300 70
    fi
    expect lesson "$1"
    for ((step = 2; step <= $2; step++)); do
        click 1300 70
        expect step "$step"
    done
    expect task open
}

launch --window 1366x768 --lesson greedy
go_to_task 1 3
answer 8,3 && expect task wrong
answer 8,5
go_to_task 2 3
answer 4,4 && expect task wrong
answer 6,4 4,4 5,5 5,3 7,4 6,5
go_to_task 3 3
answer 6,4 6,6 5,4 5,6 4,4
go_to_task 4 3
answer 11,9 && expect task wrong
answer 8,7
go_to_task 5 3
expect state won
click 1205 438 # Calm, at its quickest
expect state caught
go_to_task 6 4
answer 7,7
go_to_task 7 3
answer 2,1 4,1 5,4 5,1 1,1
go_to_task 8 3
click 1290 342 && expect task off-limits # None
click 1168 70 && expect task open        # Reset
click 1264 378                           # a weight of 1.5
go_to_task 9 3
click 1150 342 && expect task wrong # Euclidean
click 1290 306                      # Octile
go_to_task 10 4
answer 9,2
expect task 'done'

click 1300 744 # Worksheet
wait_for test -s "$HOME/tiptoe-worksheet-1-answer.png"
click 1300 70
expect view Lessons
quit
