# shellcheck shell=bash
# Unzips the package for Windows in a folder with a space and an accent, for the tests here.
# Source it after one of the other lib.sh, for their $scratch.
#
# $installed is that folder, and $TIPTOE its tiptoe.com or tiptoe.exe, as chosen by `use_program`.
export LC_ALL=C.UTF-8

installed="${scratch:?}/Mes jeux préférés/Tiptoe"
unzip -q "$TIPTOE_SOURCE/build-windows/tiptoe-windows.zip" -d "${installed%/*}"

use_program() {
    TIPTOE=$scratch/start
    printf '#!/bin/bash\nexec wine %q "$@"\n' "$installed/$1" >"$TIPTOE"
    chmod +x "$TIPTOE"
}
