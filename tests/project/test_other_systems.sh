#!/bin/bash
# Without apt, ./play installs nothing, and names the packages in the system's own terms.
# shellcheck source=tests/cli/lib.sh
source "$TIPTOE_SOURCE/tests/cli/lib.sh"

mkdir -p checkout/assets/packaging
cp "$TIPTOE_SOURCE/play" checkout
cp "$TIPTOE_SOURCE/assets/packaging/packages.sh" checkout/assets/packaging

# advises MANAGER PATTERN, on a system that has that package manager and no compiler
advises() {
    local status=0
    mkdir "$1"
    ln -s "$(command -v dirname)" "$(command -v realpath)" "$1"
    printf '#!/bin/sh\n: >"%s"\n' "$scratch/ran" >"$1/$1"
    chmod +x "$1/$1"
    PATH=$scratch/$1 checkout/play >out 2>err || status=$?
    same "$status" 2
    says err "$2"
    [[ ! -e ran ]] || fail "$1 was run"
}

advises dnf 'sudo dnf install .* SDL2_ttf-devel .* lato-fonts$'
advises pacman 'sudo pacman -S .* sdl2_ttf .* ttf-lato$'
advises brew '^ *brew install .* sdl2_ttf .* font-lato$'
advises unknown 'equivalents of these Debian packages'
