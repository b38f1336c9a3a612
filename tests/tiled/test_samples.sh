#!/usr/bin/env bash
# Small maps in the manner of other people's, and files that are not maps at all.
# shellcheck source=tests/cli/lib.sh
source "$TIPTOE_SOURCE/tests/cli/lib.sh"
cp -r "$TIPTOE_SOURCE"/tests/tiled/samples/. .

# walls ROWS ARG...: the grid, with a slash after each row, and floor where the hero stands.
walls() {
    local rows=$1
    shift
    expect 0 check --grid "$@"
    is_empty err
    same "$(tr 'H\n' './' <out)" "$rows"
}

starts() {
    expect 0 check "$1" --json
    json "$2" "$3"
}

walls '#######/#..#..#/#..#.##/#######/' blocking-layers.tmx
walls '...#../...#../...#../...#../' blocker-objects.tmx
walls '##..../....../....../....##/' two-solid-layers.tmx --solid pond --solid trees
walls '....../....../....../....#./' layer-offset.tmx
walls '#...../....../....../.....#/' tile-object.tmx
walls '....../....../....../.####./' big-tile.tmx
walls '##..../....../....../....../' project/map.tmx
cp layer-offset.tmx layer-offset.xml
walls '....../....../....../....#./' layer-offset.xml

starts void.tmx .reachable 6
starts under-foreground.tmx .start '[1,1]'
starts blocker-objects.tmx .start '[0,0]'

expect 0 check two-solid-layers.tmx --solid pond
says out "Passed over.*'ground', 'trees'"
refuses "no layer 'bog' for --solid" check two-solid-layers.tmx --solid bog --solid pond

# A recording keeps every layer that was given.
printf 'option solid pond\noption solid trees\n0 click 0 0\n300 click 5 3\n' >script
expect 0 run two-solid-layers.tmx --script script --trace
same "$(jq -s 'any(.hero | [.x, .y] | . == [0, 0] or . == [5, 3])' out)" false
grep -v option script >bare-script
expect 0 run two-solid-layers.tmx --script bare-script
json '[.hero.x, .hero.y]' '[5,3]'

# The box round what is drawn, on a ground of one colour.
drawn() {
    convert "$1" -background '#ff00ff' -flatten -bordercolor "$2" -border 1 -trim -format "$3" info:
}
expect 0 render turned-fit.tmx turned.png --bare
same "$(drawn turned.png '#ff00ff' '%w %h %[fx:page.x-1] %[fx:page.y-1]')" '16 8 0 4'

# pixels FILE WxH+X+Y COLOUR counts those of one colour in a part of a picture.
pixels() {
    convert "$1" -alpha off -crop "$2" +repage -fill black +opaque "$3" -fill white -opaque "$3" \
        -format '%[fx:round(mean*w*h)]' info:
}

# Its tiles lie outside their image, so the map is one colour. 1.0 drew it 336 pixels high.
expect 0 render half-size.tmx half.png --window 1280x720
(($(pixels half.png 1x590+300+46 '#23233b') > 550)) || fail 'the map does not fill the window'

# Under the foreground, in the middle of the window, he has a white outline.
echo '0 click 3 3' >script
expect 0 render under-foreground.tmx away.png --window 1280x720
expect 0 render under-foreground.tmx under.png --window 1280x720 --script script
same "$(pixels away.png 120x120+580+285 '#f6f3ea')" 0
(($(pixels under.png 120x120+580+285 '#f6f3ea') > 500)) || fail 'he cannot be seen under the roof'

refuses 'LDtk, which can export Tiled maps' check world.ldtk
cp world.ldtk world.json
refuses 'LDtk, which can export Tiled maps' check world.json
echo '{"maps": [{"fileName": "void.tmx", "x": 0, "y": 0}], "type": "world"}' >all.world
refuses 'a Tiled world.*open one of the maps' check all.world
refuses "a Tiled project.*open one of the project's maps" check project/game.tiled-project
refuses 'a Tiled tileset.*open a map that uses it' check "$TIPTOE_SOURCE/maps/tiled/terrain.tsx"
echo '{"columns": 4, "tilecount": 4, "type": "tileset"}' >tiles.json
refuses 'a Tiled tileset' check tiles.json
refuses 'a picture' check plain.png
cp void.tmx void.txt
refuses 'a Tiled map by another name; make it end in .tmx' check void.txt
printf '%s\n' 1111111 1..P..1 1.....1 1111111 >other.txt
refuses "another game's level.*# for wall" check other.txt
printf '%s\n' '####' '#.?#' '####' >slip.txt
refuses "unknown symbol '\?'" check slip.txt
if grep -q 'another game' err; then fail 'one wrong symbol is only a slip'; fi

# Tiptoe 1.0 made these recordings, and read both maps otherwise. They play, and say why they differ.
expect 2 run layer-offset.tmx --script layer-offset.replay
says err 'recorded by Tiptoe 1.0, which found other walls or another start'
json '[.tick, .hero.x, .hero.y]' '[43,1,2]'
expect 2 run void.tmx --script void.replay
says err 'played on the map as it is read now'
says err 'went differently.*now read differently'
refuses 'recorded on another map' run layer-offset.tmx --script void.replay
