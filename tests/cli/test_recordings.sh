#!/usr/bin/env bash
# Recordings outlive the code and the map: those that releases wrote still end as they did.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"
stored=$TIPTOE_SOURCE/tests/stored

# ends_as_recorded RECORDING ARG...
ends_as_recorded() {
    expect 0 run "${@:2}"
    same "$(jq -r '"\(.tick) end \(.hash)"' out)" "$(grep ' end ' "$1")"
}

played=0
for replay in "$stored"/1.0/recordings/*.replay; do
    ends_as_recorded "$replay" "${replay%.replay}.txt" --script "$replay"
    played=$((played + 1))
done
for win in "$stored"/1.0/save-folder/progress/*.win; do
    printf '%b' "$(sed -n 's/^replay=//p' "$win")" >best.replay
    ends_as_recorded best.replay "$TIPTOE_SOURCE/maps/$(sed -n 's/^level=//p' "$win")" \
        --script best.replay
    json .state '"won"'
    played=$((played + 1))
done
same $played 13
ends_as_recorded best.replay best.replay
refuses "does not hold its map, '00-small'; give that too" --script "$stored"/1.0/recordings/00-*.replay
sed -i 's/^464 click/465 click/' best.replay
expect 2 run "$TIPTOE_SOURCE"/maps/01-*.txt --script best.replay && says err 'in Tiptoe 1.0'

# Format 2 needs no map, under any name.
go=$stored/2.0/with-an-edit.replay
ends_as_recorded "$go" "$go"
ends_as_recorded "$go" --script "$go"
cp "$go" go.txt && ends_as_recorded "$go" go.txt
expect 0 check "$go" --json && json .width 6
expect 0 render "$go" go.png

# The map as it began, and as it was saved after the edit, are both its own.
printf 'name: Hall\nH....T\n......\n' >began.txt
printf 'name: Renamed\nH.#..T\n......\n' >saved.txt
for map in began.txt saved.txt; do
    ends_as_recorded "$go" $map --script "$go" && is_empty err
done
printf 'name: Hall\nH...#T\n....##\n' >later.txt
ends_as_recorded "$go" later.txt --script "$go" && says err 'later.txt has changed since'
printf 'H.T\n' >other.txt
refuses "another map, 'Hall', and this is 'other'.*or none" run other.txt --script "$go"
refuses 'other options' run "$go" --diagonal
grep -vE '^level| end ' "$go" | sed '/edit/,/}/d' >script.replay
expect 0 run later.txt --script script.replay && json .state '"playing"'

sed '0,/^H\./s//H~/' "$go" >tampered.replay
expect 2 run tampered.replay && says err 'the map that it holds has been changed'
sed 's/^rules .*/rules 99/' "$go" >newer.replay
refuses 'rules version 99.*newer Tiptoe' run newer.replay

# No picture replaces a file of the map's, under any name.
cp "$TIPTOE_SOURCE"/maps/tiled/* .
ln -s terrain.png link.png
refuses 'which the map uses' render abbey.tmx terrain.png
refuses 'which the map uses' render abbey.tmx ./link.png --bare
refuses 'which the map uses' path abbey.tmx 1,1 2,2 --png cast.png
cmp terrain.png "$TIPTOE_SOURCE/maps/tiled/terrain.png"
