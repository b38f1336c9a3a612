# shellcheck shell=sh
# The Debian and Ubuntu packages that ./play and tests/run need, and how to get them.

GAME_PACKAGES="gcc libc6-dev make cmake pkg-config libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev
    libglib2.0-dev libjansson-dev zlib1g-dev libzstd-dev fonts-lato"

TEST_PACKAGES="ninja-build git libcmocka-dev libtcod-dev clang-format clang-tidy shellcheck jq
    xvfb xauth xdotool x11-utils openbox imagemagick locales tiled file dpkg-dev man-db
    desktop-file-utils appstream zsh fish"

export GAME_PACKAGES TEST_PACKAGES

# Installs those of the listed packages that are missing. Without apt it only says what is needed.
need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        pkg-config --exists sdl2 SDL2_image SDL2_ttf glib-2.0 jansson zlib libzstd 2>/dev/null &&
            command -v cmake >/dev/null && return
        echo "Install your system's equivalents of these Debian packages, then try again:" >&2
        echo "    $1" >&2
        return 2
    fi

    missing=
    for package in $1; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0

    set -- env DEBIAN_FRONTEND=noninteractive apt-get -q
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install$missing" >&2
            return 2
        fi
        set -- sudo "$@"
    fi
    echo "Installing missing packages:$missing" >&2
    # A list that cannot be refreshed may still be good enough. Standard input is the game's.
    "$@" update </dev/null >&2 || true
    # shellcheck disable=SC2086 # one word a package
    "$@" install -y --no-install-recommends $missing </dev/null >&2
}
