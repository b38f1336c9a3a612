#!/bin/bash
# Every way of leaving saves the recording, and the window manager's comings and goings pause play.
# shellcheck source=tests/window/lib.sh
source "$(dirname "$0")/lib.sh"

map=$scratch/room.txt
printf 'H....\n.....\n' >"$map"

walk() {
    rm -f "$scratch/go.replay"
    launch "$map" --record "$scratch/go.replay"
    click_tile 2 1
    expect hero 2,1
}

expect_recording() {
    expect_exit
    grep -q 'click 2 1' "$scratch/go.replay" || fail "nothing was recorded"
}

for signal in INT TERM HUP; do
    walk
    press space
    expect paused 1
    kill -s "$signal" "$game"
    expect_recording
done

command -v openbox >/dev/null || exit 0
# Openbox would swallow a click that came while it was animating the window's return.
cat >"$scratch/rc.xml" <<'XML'
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><animateIconify>no</animateIconify></theme>
  <keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
</openbox_config>
XML
openbox --config-file "$scratch/rc.xml" --startup "touch $scratch/managed" 2>/dev/null &
manager=$!
wait_for test -e "$scratch/managed"
walk
xdotool windowminimize "$window"
expect minimised 1
expect paused 1
xdotool windowactivate --sync "$window"
expect minimised 0
click_tile 4 0
expect hero 4,0
press alt+F4 # the same request as the close button's
expect_recording
