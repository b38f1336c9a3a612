#!/bin/bash
# The .deb and the tarball each hold a whole game, and the .deb asks for the libraries that it loads.
# shellcheck source=tests/cli/lib.sh
source "$TIPTOE_SOURCE/tests/cli/lib.sh"
[[ -e /etc/debian_version ]] || { echo "skipped: this system does not use dpkg" && exit 77; }

expect 0 render "$samples/yard.txt" built.png
(umask 077 && cpack --config "$TIPTOE_BUILD/CPackConfig.cmake" -B packages)
dpkg-deb --extract packages/tiptoe_*.deb deb
mkdir tarball
tar -xf packages/tiptoe-*.tar.gz -C tarball --strip-components 1

for TIPTOE in "$scratch"/{deb/usr,tarball}/bin/tiptoe; do
    expect 0 render "$samples/yard.txt" packaged.png
    cmp built.png packaged.png
done

dpkg-deb --field packages/*.deb Depends >out
for library in libsdl2-2.0 libsdl2-image libsdl2-ttf libglib2.0 libjansson libzstd zlib1g; do
    says out "$library"
done
same "$(grep -cE 'cmocka|tcod|-dev' out)" 0

same "$(find deb/usr ! -perm -o=r)" ''
says deb/usr/share/doc/tiptoe/copyright 'MIT License'
says deb/usr/share/doc/tiptoe/copyright 'Open Font License'
says deb/usr/share/zsh/vendor-completions/_tiptoe '^#compdef tiptoe'
gzip --test deb/usr/share/man/man6/tiptoe.6.gz
lintian --allow-root --fail-on error packages/*.deb

# The desktop offers the game for a Tiled map and for a recording.
export XDG_DATA_DIRS=$scratch/deb/usr/share PATH=$scratch/deb/usr/games:$PATH
update-mime-database deb/usr/share/mime
update-desktop-database deb/usr/share/applications
for file in "$TIPTOE_SOURCE"/{maps/tiled/abbey.tmx,tests/replays/01-first-steps.replay}; do
    gio mime "$(gio info -a standard::content-type "$file" | sed -n 's/.*content-type: //p')" >out
    says out 'tiptoe\.desktop'
done
