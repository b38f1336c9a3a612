# shellcheck shell=sh
# The packages that ./play, tests/run and assets/packaging/make need, and how to get them.

GAME_PACKAGES="gcc libc6-dev make cmake pkg-config libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev
    libglib2.0-dev libjansson-dev zlib1g-dev libzstd-dev fonts-lato libfontconfig-dev libfribidi-dev"

TEST_PACKAGES="ninja-build git libcmocka-dev libtcod-dev clang-format clang-tidy shellcheck jq
    xvfb xauth xdotool x11-utils openbox imagemagick locales tiled file dpkg-dev man-db
    desktop-file-utils appstream lintian shared-mime-info libglib2.0-bin zsh fish
    fonts-dejavu-core fonts-wqy-microhei fonts-lohit-deva"

CROSS_PACKAGES="ninja-build meson dpkg-dev"
WEB_PACKAGES="emscripten"
WINDOWS_PACKAGES="gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32 icoutils zip"

export GAME_PACKAGES TEST_PACKAGES CROSS_PACKAGES WEB_PACKAGES WINDOWS_PACKAGES

# The command that installs the game's packages on a system without apt, if it is one that we know.
install_command() {
    if command -v dnf >/dev/null; then
        echo "sudo dnf install gcc make cmake pkgconf-pkg-config SDL2-devel SDL2_image-devel" \
            "SDL2_ttf-devel glib2-devel jansson-devel zlib-devel libzstd-devel fontconfig-devel" \
            "fribidi-devel harfbuzz-devel lato-fonts"
    elif command -v pacman >/dev/null; then
        echo "sudo pacman -S --needed gcc make cmake pkgconf sdl2-compat sdl2_image sdl2_ttf" \
            "glib2 jansson zlib zstd fontconfig fribidi ttf-lato"
    elif command -v brew >/dev/null; then
        echo "brew install cmake pkgconf sdl2 sdl2_image sdl2_ttf glib jansson zstd fontconfig" \
            "fribidi font-lato"
    else
        return 1
    fi
}

can_build_game() {
    command -v cc >/dev/null && command -v make >/dev/null && command -v cmake >/dev/null &&
        pkg-config --exists sdl2 SDL2_image SDL2_ttf glib-2.0 jansson zlib libzstd 2>/dev/null &&
        find /usr/share/fonts /usr/local/share/fonts /Library/Fonts "$HOME/Library/Fonts" \
            -name Lato-Semibold.ttf 2>/dev/null | grep -q .
}

# Installs those of the listed packages that are missing. Without apt it only says what is needed.
need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        can_build_game && return
        if install=$(install_command); then
            printf 'Install what Tiptoe needs, then try again:\n    %s\n' "$install" >&2
        else
            echo "Install your system's equivalents of these Debian packages, then try again:" >&2
            echo "    $1" >&2
        fi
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
