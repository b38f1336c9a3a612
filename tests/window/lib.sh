# shellcheck shell=bash
# Drives the real window on a display of its own. Source it from a test.
#
#   launch [ARG...]     starts the game at 1280x720 and waits for its first frame
#   point X Y           moves the pointer to a pixel;  point_at_tile X Y  to a tile's middle
#   click X Y           clicks a pixel;                click_tile X Y [BUTTON]
#   press KEY...        presses keys, by xdotool's names
#   state NAME          one fact from the game's latest frame;  expect NAME VALUE  waits for it
#   wait_for COMMAND    repeats a command until it succeeds, and fails the test if it never does
#   screenshot FILE     saves the window;              pixel X Y  prints its colour as RRGGBB
#   switch_copy         sets this game aside, to launch a second or go back to the first
#   quit                presses Ctrl+Q;                expect_exit  waits for status 0
#
# $scratch is a folder that is removed at the end, and $saves is where the game saves.
set -euo pipefail

for tool in Xvfb xdotool import; do
    command -v "$tool" >/dev/null || { echo "skipped: $tool is not installed" && exit 77; }
done

scratch=$(mktemp -d)
export XDG_DATA_HOME=$scratch/data
# shellcheck disable=SC2034 # for the tests
saves=$XDG_DATA_HOME/tiptoe
export SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=${TIPTOE_RENDERER:-software}
export SDL_FRAMEBUFFER_ACCELERATION=0 G_MESSAGES_DEBUG=tiptoe
# D-Bus, which SDL loads, keeps a buffer until exit.
echo 'leak:libdbus-1.so' >"$scratch/leaks"
export LSAN_OPTIONS=suppressions=$scratch/leaks:print_suppressions=0
game='' window='' other_game='' other_window='' server='' manager=''

clean_up() {
    for process in $game $other_game $manager $server; do
        kill "$process" 2>/dev/null || true
        wait "$process" 2>/dev/null || true
    done
    rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
    echo "FAILED at line ${BASH_LINENO[-2]}: $*" >&2
    tail -n 5 "$scratch/log" >&2 || true
    exit 1
}

wait_for() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < deadline)) || fail "never came true: $*"
        sleep 0.03
    done
}

Xvfb -displayfd 3 -screen 0 "${screen_size:-1920x1080}x24" -nolisten tcp -noreset \
    3>"$scratch/display" 2>/dev/null &
server=$!
wait_for test -s "$scratch/display"
DISPLAY=:$(<"$scratch/display")
export DISPLAY

# The game logs a line of NAME=VALUE words whenever one of them changes.
state() {
    grep -a ' screen=.*;$' "$scratch/log" | tail -n 1 | grep -o " $1=[^ ;]*" | cut -d= -f2
}

state_is() { [[ $(state "$1") == "$2" ]]; }
expect() { wait_for state_is "$1" "$2"; }

find_window() {
    ! has_ended || fail "the game did not start"
    window=$(xdotool search --all --onlyvisible --pid "$game" --name Tiptoe 2>/dev/null)
}

# shellcheck disable=SC2120 # its arguments are optional
launch() {
    xdotool mousemove 1919 1079
    : >"$scratch/log"
    # OpenGL's driver leaks, and is unloaded before a suppression could name it.
    local leaks=0
    [[ $SDL_RENDER_DRIVER != software ]] || leaks=1
    ASAN_OPTIONS=detect_leaks=$leaks "$TIPTOE" --window 1280x720 "$@" >>"$scratch/log" 2>&1 &
    game=$!
    wait_for find_window
    wait_for grep -aq ' screen=' "$scratch/log"
    wait_for xdotool windowfocus --sync "$window"
}

switch_copy() {
    local was_game=$game was_window=$window
    game=$other_game window=$other_window other_game=$was_game other_window=$was_window
    touch "$scratch/other-log"
    mv "$scratch/log" "$scratch/was-log"
    mv "$scratch/other-log" "$scratch/log"
    mv "$scratch/was-log" "$scratch/other-log"
    [[ -z $window ]] || xdotool windowraise "$window" windowfocus --sync "$window"
}

point() { xdotool mousemove --window "$window" "$1" "$2"; }
click() { xdotool mousemove --window "$window" "$1" "$2" click "${3:-1}"; }
press() { xdotool key "$@"; }

# The pixel in the middle of a tile, as "X Y".
tile_pixel() {
    local left top size
    IFS=, read -r left top size <<<"$(state map)"
    echo "$((left + $1 * size + size / 2)) $((top + $2 * size + size / 2))"
}

# The pixel of a tick on the timeline, as "X Y".
tick_pixel() {
    local left right row first span
    IFS=, read -r left right row first span <<<"$(state timeline)"
    echo "$((left + (($1 - first) * (right - left) + span / 2) / span)) $row"
}

point_at_tile() {
    local x y
    read -r x y <<<"$(tile_pixel "$1" "$2")"
    point "$x" "$y"
}

click_tile() {
    point_at_tile "$1" "$2"
    xdotool click "${3:-1}"
}

screenshot() { import -silent -window "$window" "$1"; }

pixel() {
    import -silent -window "$window" -crop "1x1+$1+$2" -depth 8 rgb:- | od -An -tx1 | tr -d ' '
}

has_ended() { ! kill -0 "$game" 2>/dev/null; }

expect_exit() {
    wait_for has_ended
    wait "$game" || fail "the game ended with status $?"
    game=''
}

quit() {
    press ctrl+q
    expect_exit
}
