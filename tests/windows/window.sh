#!/bin/bash
# Under Wine: a first launch, a win of level 1 by clicks, and its medal in AppData after a restart.
# shellcheck source=tests/window/lib.sh
source "$TIPTOE_SOURCE/tests/window/lib.sh"
# shellcheck source=tests/windows/wine.sh
source "$TIPTOE_SOURCE/tests/windows/wine.sh"
native=$TIPTOE
use_program tiptoe.exe
export SDL_VIDEODRIVER=windows
saves=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Roaming/tiptoe
rm -rf "$saves"

is_over() { ! state_is state playing; }
has_reached() { is_over || state_is paused 1 || (($(state tick) >= $1)); }
has_stops() { is_over || state_is stops "$1"; }

follow_replay() {
    local tick command x y
    while read -r tick command x y; do
        [[ $command == click || $command == queue ]] || continue
        wait_for has_reached "$tick"
        ! is_over || return 0
        click_tile "$x" "$y"
        wait_for has_stops 1
        wait_for has_stops 0
    done <"$TIPTOE_SOURCE/tests/replays/01-first-steps.replay"
}

launch
expect screen play
expect level 1
# On a busy machine a click may come too late, and the hero be caught.
for _ in 1 2 3 4 5; do
    press r
    expect tick 0
    follow_replay
    wait_for is_over
    ! state_is state won || break
done
expect screen results
quit
grep -qx 'no-rewind=true' "$saves"/progress/*.win || fail "no medal was saved in AppData"

launch
expect screen title
press Return
expect level 2

# A code comes by the clipboard.
printf 'H.*.T\n' >"$scratch/corridor.txt"
"$native" share "$scratch/corridor.txt" | xclip -selection clipboard
has_pasted() { state_is tiles 5x1 || { press ctrl+v && false; }; }
wait_for has_pasted
quit
