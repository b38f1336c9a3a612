#!/usr/bin/env bash
# A level of the later pieces, made from our tilesets, plays exactly as its text map does.
# shellcheck source=tests/cli/lib.sh
source "$TIPTOE_SOURCE/tests/cli/lib.sh"
cp "$TIPTOE_SOURCE"/maps/tiled/*.{tsx,png} .

cat >level.txt <<'MAP'
toys: 2
repath: 2 0.5
links: 1,0 2,0 / 3,0 4,0 5,0
H_|!|-.$T
#########
I..G...D.
MAP
cat >level.tmx <<'MAP'
<map orientation="orthogonal" width="9" height="3" tilewidth="16" tileheight="16">
 <properties>
  <property name="toys" type="int" value="2"/><property name="repath" value="2 0.5"/>
  <property name="author" value="Ann"/><property name="look" value="garden 2"/>
 </properties>
 <tileset firstgid="1" source="terrain.tsx"/><tileset firstgid="101" source="fixtures.tsx"/>
 <tileset firstgid="201" source="cast.tsx"/><tileset firstgid="301" source="more-cast.tsx"/>
 <layer name="map" width="9" height="3"><data encoding="csv">
  2,103,101,104,101,102,2,2,2, 1,1,1,1,1,1,1,1,1, 105,2,2,2,2,2,2,2,2</data></layer>
 <layer name="who" width="9" height="3"><data encoding="csv">
  201,0,0,0,0,0,0,301,202, 0,0,0,0,0,0,0,0,0, 0,0,0,302,0,0,0,0,0</data></layer>
 <objectgroup>
  <object id="1" gid="303" x="112" y="48" width="24" height="24"/>
  <object id="2" type="link" x="24" y="8"><polyline points="0,0 8,16 16,0"/></object>
  <object id="3" type="link" x="56" y="8"><polyline points="0,0 16,0"/></object>
  <object id="4" type="link" x="88" y="8"><polyline points="0,0 -32,0"/></object>
 </objectgroup>
</map>
MAP
printf '0 toy\n1 click 1 0\n40 click 3 0\n120 click 8 0\n' >script

for map in level.txt level.tmx; do
    expect 0 check "$map" --grid
    is_empty err
    mv out "$map.grid"
    expect 0 run "$map" --script script --trace --ticks 400
    mv out "$map.trace"
done
cmp level.txt.grid level.tmx.grid
cmp level.txt.trace level.tmx.trace
same "$(jq -s 'any(.hero.x > 2)' level.tmx.trace)" true
