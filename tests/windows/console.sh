#!/bin/bash
# The subcommands print under Wine just what they print here, and the package is whole.
# shellcheck source=tests/cli/lib.sh
source "$TIPTOE_SOURCE/tests/cli/lib.sh"
"$TIPTOE_SOURCE/tests/support/calls.sh" .
expect 0 --version
read -r _ version <out
expect 0 render "$samples/yard.txt" native.png

# shellcheck source=tests/windows/wine.sh
source "$TIPTOE_SOURCE/tests/windows/wine.sh"
use_program tiptoe.com

count=0
while read -ra words; do
    count=$((count + 1))
    expect 0 "${words[@]}" </dev/null
    cmp out "expected/$count" || fail "'${words[*]}' prints something else on Windows"
done <calls
echo "$count calls print the same."

mkdir 'où ça 地図'
cp -r "$TIPTOE_SOURCE"/maps/tiled/* "$samples/yard.txt" 'où ça 地図'
expect 0 render 'où ça 地図\abbey.tmx' 'où ça 地図\été.png'
is_empty err
same "$(identify -format %m 'où ça 地図/été.png')" PNG
expect 0 render 'où ça 地図/yard.txt' windows.png
compare -metric RMSE -fuzz 2% native.png windows.png null: 2>out || true
awk -F '[()]' '{ exit $2 > 0.02 }' out || fail "the frame is not the one drawn here"
refuses '^où ça 地図.nulle part\.txt: there is no such file' check 'où ça 地図/nulle part.txt'
printf '0 click 2 1\r\n' | expect 0 run 'où ça 地図/yard.txt' --script -
json '[.hero.x, .hero.y]' '[2,1]'

use_program tiptoe.exe
expect 0 --version
same "$(<out)" "tiptoe $version"

x86_64-w64-mingw32-objdump -p "$installed/tiptoe.exe" >out
says out 'Subsystem.*Windows GUI'
wrestool --list "$installed/tiptoe.exe" >out
says out 'type=group_icon'
wrestool --extract --raw --type=version "$installed/tiptoe.exe" | strings -el >out
says out "^$version$"
wrestool --extract --raw --type=24 "$installed/tiptoe.exe" >out
says out PerMonitorV2
for name in 'MIT License' 'Open Font License' 'GNU LESSER' FreeType harfbuzz jansson libsdl2-ttf; do
    says "$installed/licences.txt" "$name"
done
