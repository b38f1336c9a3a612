#!/bin/bash
# Level select's thumbnails, cones and all, look the same under every renderer.
# shellcheck source=tests/window/lib.sh
source "$(dirname "$0")/lib.sh"

mkdir "$scratch/pack"
cat >"$scratch/pack/sentries.txt" <<'MAP'
guard: 1,3 facing right
guard: 14,4 facing left
H...............
................
................
................
................
................
................
...............T
MAP

# Counts the pixels that are as red as the floor under a cone.
cone_pixels() {
    import -silent -window "$window" -depth 8 rgb:- | od -An -v -tu1 -w3 |
        awk '$1 > $2 + 25 && $1 < 150 && $1 > $3 - 15 { count++ } END { print count + 0 }'
}
shows_cones() { (($(cone_pixels) > $1)); }

SDL_RENDER_DRIVER=software launch "$scratch/pack" --window 800x600
expect screen levels
wait_for shows_cones 2000
least=$(($(cone_pixels) * 9 / 10))
quit

for renderer in opengl opengles2; do
    SDL_RENDER_DRIVER=$renderer launch "$scratch/pack" --window 800x600
    grep -q libGL "/proc/$game/maps" || { echo "skipped: there is no $renderer" && exit 77; }
    wait_for shows_cones "$least"
    quit
done
