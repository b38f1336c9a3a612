#!/bin/bash
# The game follows the window manager out of full screen, and saves in the usual place when
# XDG_DATA_HOME is empty.
# shellcheck source=tests/window/lib.sh
source "$(dirname "$0")/lib.sh"
command -v openbox >/dev/null || exit 77

cat >"$scratch/rc.xml" <<'XML'
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard><keybind key="A-F11"><action name="ToggleFullscreen"/></keybind></keyboard>
</openbox_config>
XML
openbox --config-file "$scratch/rc.xml" --startup "touch $scratch/managed" 2>/dev/null &
manager=$!
wait_for test -e "$scratch/managed"

mkdir "$scratch/home" "$scratch/home/.local"{,/share}
settings=$scratch/home/.local/share/tiptoe/settings.ini
HOME=$scratch/home XDG_DATA_HOME='' launch
press F11
expect size 1920x1080
wait_for grep -qs 'full.screen=true' "$settings"
press alt+F11
expect size 1280x720
wait_for grep -qs 'full.screen=false' "$settings"
press F11
expect size 1920x1080
quit
