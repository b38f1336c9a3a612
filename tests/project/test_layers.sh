#!/bin/bash
# Includes point one way: a layer may use only the layers and libraries listed for it.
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
check editor 'base|nav|sim|editor'
check scenery scenery
check io 'base|nav|sim|timeline|scenery|io' 'glib|jansson|zlib|zstd|fcntl|unistd|sys/'
check view 'base|nav|sim|timeline|scenery|view' SDL

if grep -rnE '#\s*include\s*"(\.\./)+(base|nav|sim|timeline|editor|scenery|io|view|app)/' src; then
    echo "A layer's private headers are its own."
    status=1
fi
exit $status
