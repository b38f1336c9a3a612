# shellcheck shell=bash
# lay_out_seeds TARGET fills the current folder with the files that Tiled's seeds refer to, and its
# subfolder corpus/ with the target's seeds. They are all the project's own.

lay_out_seeds() (
    shopt -s nullglob
    root=$(dirname "${BASH_SOURCE[0]}")/../..
    case $1 in
    text_map) seeds=("$root"/tests/cli/samples/*.txt "$root"/maps/0*.txt) ;;
    lesson) seeds=("$root"/maps/lessons/*.txt) ;;
    moving_ai) seeds=("$root"/tests/cli/samples/*.map) ;;
    scenario) seeds=("$root"/tests/cli/samples/*.scen) ;;
    replay) seeds=("$root"/tests/cli/samples/*.replay "$root"/tests/{replays/0,stored/2.0/}*.replay) ;;
    share_code) seeds=("$root"/tests/stored/*/*.code "$root"/tests/fuzz/seeds/*.bytes) ;;
    bundle) seeds=("$root"/tests/io/saves/*.progress) ;;
    progress) seeds=("$root"/tests/io/saves/*/progress/*.win) ;;
    tiled_tmx) seeds=("$root"/tests/fuzz/seeds/*.tmx "$root"/maps/tiled/*.tmx) ;;
    tiled_tmj) seeds=("$root"/tests/fuzz/seeds/*.tmj) ;;
    tiled_project) seeds=("$root"/tests/fuzz/seeds/*.project) ;;
    tiled_parts) seeds=("$root"/tests/fuzz/seeds/*.{tsx,tsj,tx,tj,png}) ;;
    *) echo "no seeds are listed for the target '$1'" >&2 && return 1 ;;
    esac
    mkdir -p corpus
    cp "${seeds[@]}" corpus/
    cp "$root"/tests/fuzz/seeds/* "$root"/maps/tiled/*.tsx .
    cp classes.project game.tiled-project
)
