#!/usr/bin/env bash
# Maps as people type them are read as they were meant, or the message names the cause.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

# reads_as FILE ROW...
reads_as() {
    expect 0 check "$1" --grid
    same "$(xargs <out)" "${*:2}"
}

reads_as "$samples/typed/spaces.txt" '#########' '#.......#' '#.H...T.#' '#.......#' '#########'
is_empty err
reads_as "$samples/typed/semicolons.txt" .... .H.T .... && is_empty err
reads_as "$samples/typed/hash-comment.txt" '#####' '#H.T#' '#####' && is_empty err
refuses 'short-first-row.txt:1:5: this row is 4 wide' check "$samples/typed/short-first-row.txt"

# Where spaces could be read either way, it says which it took.
expect 1 check "$samples/typed/gaps.txt"
says err 'gaps.txt:1:1: the spaces in the rows were passed over, so the map is 5 wide'
printf '#H .#\n#..T#\n' >mixed.txt
reads_as mixed.txt '#H..#' '#..T#' && says err 'read as floor, so the map is 5 wide'
printf '# H . #\n# . T #\n' >airy.txt
reads_as airy.txt '#H.#' '#.T#' && is_empty err
printf '# H . #\n#   T #\n' >holed.txt
refuses '^holed.txt:2:8: this row is 3 wide' check holed.txt
