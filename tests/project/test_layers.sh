#!/bin/bash
# Includes point one way: a layer may use only the layers and libraries listed for it.
# Within app and view no files or folders include each other in a circle.
set -euo pipefail
cd "$TIPTOE_SOURCE"

standard='<(assert|ctype|errno|float|inttypes|limits|math|std[a-z]+|string)\.h>'
status=0

# check LAYER LAYERS [LIBRARIES], each a pattern
check() {
    local allowed="\"tiptoe/($2)/|$standard|<(${3:-none})"
    local wrong
    wrong=$(grep -rnE '^\s*#\s*include\s*(<|"tiptoe/|"\.\./\.\./|"SDL|"glib)' "src/$1" \
        "include/tiptoe/$1" | grep -vE "$allowed" || true)
    [ -z "$wrong" ] || { echo "The $1 layer may not include this:"$'\n'"$wrong" && status=1; }
}

check base base
check nav 'base|nav'
check sim 'base|nav|sim'
check timeline 'base|nav|sim|timeline'
check solver 'base|nav|sim|solver'
check editor 'base|nav|sim|editor'
check scenery scenery
check io 'base|nav|sim|timeline|scenery|io' 'glib|jansson|zlib|zstd|fcntl|unistd|sys/'
check view 'base|nav|sim|timeline|scenery|view' 'SDL|fontconfig/|fribidi|hb\.h'

if grep -rnE '#\s*include\s*"(\.\./)+(base|nav|sim|timeline|solver|editor|scenery|io|view|app)/' src; then
    echo "A layer's private headers are its own."
    status=1
fi

# Prints "FROM TO", as paths without extensions, for each include of one of the layer's own headers.
# Public headers are the layer's interface, and belong to no folder.
includes() {
    local file name target
    grep -roE '^#include "[^"]+"' "$1" | sed 's/:#include "/ /; s/"$//' | while read -r file name; do
        for target in "${file%/*}/$name" "$1/$name"; do
            [ -e "$target" ] || continue
            [[ $name != *../* ]] || target=$(realpath --relative-to=. "$target")
            echo "${file%.*} ${target%.*}"
            break
        done
    done
}

for layer in src/app src/view; do
    files=$(includes "$layer")
    if ! tsort <<<"$files" >/dev/null || ! sed -E 's,/[^/ ]*( |$),\1,g' <<<"$files" | tsort >/dev/null; then
        echo "Those parts of $layer include each other in a circle."
        status=1
    fi
done

if includes src/app | grep -P '^(src/app/screens/\w+/)\S+ (?!\1)src/app/screens/(?!common/)'; then
    echo "A screen asks for the next by value, and includes no other."
    status=1
fi

if grep -rnE 'SDLK_|SDL_SCANCODE|SDL_Get(Mod|Keyboard|Mouse)State|SDL_(KEY|MOUSE|FINGER|CONTROLLER)' \
    src include --exclude-dir=platform; then
    echo "Only app/platform reads SDL's input. The rest get intents."
    status=1
fi

read -ra flags <<<"$(pkg-config --cflags sdl2 glib-2.0)"
if ! find include -name '*.h' -printf '#include "%P"\n' | sort |
    "${CC:-cc}" -std=c17 -fsyntax-only -Werror -Iinclude "${flags[@]}" -xc -; then
    echo "The public headers do not compile together."
    status=1
fi
exit $status
