#!/bin/bash
# With no display the window is refused in plain words, and `render` works.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
export XDG_DATA_HOME=$scratch/data XDG_RUNTIME_DIR=$scratch
cd "$scratch"

fail() { echo "FAILED: $*" >&2 && exit 1; }

refuses() {
    local words=$1 status=0
    shift
    timeout 60 "$TIPTOE" "$@" 2>errors || status=$?
    if ((status != 2)) || ! grep -q "$words" errors; then
        fail "tiptoe $* gave $status: $(<errors)"
    fi
}

# The width and height in a PNG's header.
size_of() { od -An -tu4 --endian=big -j16 -N8 "$1" | xargs; }

printf 'guard: 6,1\nH.......\n........\n' >'à côté.txt'
echo '0 click 2 1' >walk
refuses render 'à côté.txt'
refuses nowhere 'à côté.txt' --record nowhere/go.replay
refuses nowhere render 'à côté.txt' nowhere/out.png
ln -s walk link.png
refuses 'not one' render 'à côté.txt' link.png
refuses hover render 'à côté.txt' out.png --hover 8,0

"$TIPTOE" render 'à côté.txt' plain.png
[[ $(size_of plain.png) == '1280 720' ]] || fail "the usual size is $(size_of plain.png)"
"$TIPTOE" render 'à côté.txt' again.png
cmp plain.png again.png
for change in --debug '--hover 3,1' '--script walk' '--script walk --ticks 7'; do
    # shellcheck disable=SC2086 # several words
    "$TIPTOE" render 'à côté.txt' changed.png $change
    cmp -s plain.png changed.png && fail "$change changed nothing"
done

"$TIPTOE" render 'à côté.txt' dot.png --window 1x1
[[ $(size_of dot.png) == '1 1' ]] || fail "--window was ignored"
"$TIPTOE" render 'à côté.txt' bare.png --bare
[[ $(size_of bare.png) == '128 32' ]] || fail "the bare art is $(size_of bare.png)"
printf '%01025d\n' 0 | tr 0 . >long.txt
refuses 16384 render long.txt out.png --bare
[[ ! -e $XDG_DATA_HOME ]] || fail "something was saved"

# The forecast is read out with a decimal point whatever the locale.
localedef -i de_DE -f UTF-8 "$scratch/de_DE.UTF-8"
"$TIPTOE" render 'à côté.txt' point.png --hover 3,1 --debug
LOCPATH=$scratch LC_ALL=de_DE.UTF-8 "$TIPTOE" render 'à côté.txt' comma.png --hover 3,1 --debug
cmp point.png comma.png
