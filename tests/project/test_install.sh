#!/bin/bash
# An installed game stands alone: in any prefix, after a move, and through a symbolic link.
# shellcheck source=tests/cli/lib.sh
source "$TIPTOE_SOURCE/tests/cli/lib.sh"

expect 0 render "$samples/yard.txt" built.png
expect 0 --version
read -r _ version <out

cmake --install "$TIPTOE_BUILD" --prefix "$scratch/first" >out
prefix="$scratch/où ça"
mv first "$prefix"
mkdir links
ln -s "../où ça/bin/tiptoe" links/game

for TIPTOE in "$prefix/bin/tiptoe" "$scratch/links/game"; do
    expect 0 render "$samples/yard.txt" installed.png
    cmp built.png installed.png
done

diff -r --exclude CMakeLists.txt "$TIPTOE_SOURCE/maps" "$prefix/share/tiptoe/maps"
expect 0 render "$prefix/share/tiptoe/maps/tiled/abbey.tmx" abbey.png
is_empty err

share=$prefix/share
says "$share/doc/tiptoe/LICENSE" 'MIT License'
says "$share/tiptoe/fonts/LICENSE" 'Open Font License'
desktop-file-validate "$share/applications/tiptoe.desktop" >out
is_empty out
appstreamcli validate --no-net "$share"/metainfo/*.xml
for side in 48 128 256; do
    same "$(identify -format %wx%h "$share/icons/hicolor/${side}x$side/apps/tiptoe.png")" "${side}x$side"
done
LC_ALL=C.UTF-8 man --warnings -M "$share/man" tiptoe >out 2>err
is_empty err

says out "^Tiptoe $version "
says "$share/doc/tiptoe/CHANGELOG.md" "^## $version$"
says "$share"/metainfo/*.xml "<release version=\"$version\""

# It was the prefix's own data that it drew with, and not the checkout's.
rm "$share/tiptoe/atlas.png"
refuses 'atlas\.png' render "$samples/yard.txt" installed.png
