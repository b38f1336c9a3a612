#!/bin/bash
# With BUILD_TESTING off the build asks for no test package, and the game's target brings its data.
# shellcheck source=tests/cli/lib.sh
source "$TIPTOE_SOURCE/tests/cli/lib.sh"

cmake -S "$TIPTOE_SOURCE" -B build -G Ninja -DBUILD_TESTING=OFF >out
same "$(grep -ciE '^[a-z_]*(cmocka|tcod)' build/CMakeCache.txt)" 0
grep -q '^CMAKE_BUILD_TYPE:STRING=Release$' build/CMakeCache.txt || fail "it is not optimised"

ninja -C build -t commands tiptoe >out
says out 'pack_art .*share/tiptoe'
diff -r --exclude 'atlas.*' "$TIPTOE_DATA" build/share/tiptoe
