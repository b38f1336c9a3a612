#!/bin/bash
# usage: calls.sh FOLDER
#
# Lays out calls of the game whose output must be the same on every system, hashes and all: each
# campaign replay, the stored recordings, and the making, solving and playing of ten generated levels.
# FOLDER/calls has one call a line, to be made in FOLDER, and FOLDER/expected/N what $TIPTOE prints
# for line N.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
mkdir -p "$1"/{expected,inputs}
cd "$1"
count=0

call() {
    echo "$*" >>calls
    count=$((count + 1))
    "$TIPTOE" "$@" >"expected/$count"
}

# replay MAP RECORDING
replay() {
    cp "$1" "inputs/$count.txt"
    cp "$2" "inputs/$count.replay"
    call run "inputs/$count.txt" --script "inputs/$count.replay" --trace
}

for recording in "$root"/tests/replays/*.replay; do
    replay "$root/maps/$(basename "$recording" .replay).txt" "$recording"
done
for recording in "$root"/tests/stored/1.0/recordings/*.replay; do
    replay "${recording%.replay}.txt" "$recording"
done
for recording in "$root"/tests/stored/*/*.replay; do
    cp "$recording" "inputs/$count.replay"
    call run "inputs/$count.replay" --trace
done

for seed in {1..10}; do
    call generate --seed "$seed" --difficulty $((seed % 5 + 1))
    level=expected/$count
    call solve "$level" 2>/dev/null # its summary
    replay "$level" "expected/$count"
done
