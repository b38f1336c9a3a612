#!/usr/bin/env bash
# Every query of the public Moving AI scenarios has its published length.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

[[ -d ${TIPTOE_TEST_MAPS:-}/movingai ]] || { echo "skipped: TIPTOE_TEST_MAPS is not set" && exit 77; }

export LC_ALL=C
for map in "$TIPTOE_TEST_MAPS"/movingai/*.map; do
    expect 0 path "$map" --scen "$map.scen" --diagonal --json
    jq -r 'select(has("cost")).cost' out >costs
    # The map is read again here, so that "no route" is accepted only where an end is blocked.
    tail -n +2 "$map.scen" | tr -d '\r' | grep . | paste - costs | awk '
        NR == FNR { row[FNR - 5] = $0; next }
        function is_open(x, y) { return substr(row[y], x + 1, 1) ~ /[.GS]/ }
        {
            queries++
            if (!is_open($5, $6) || !is_open($7, $8)) right = $10 == "null"
            else right = NF == 10 && $10 != "null" && ($10 - $9) ^ 2 <= 0.011 ^ 2
            if (!right) { print "wrong:", $0; wrong++ }
        }
        END { print queries, "queries,", wrong + 0, "wrong"; exit wrong || !queries }
    ' "$map" - || fail "$map"
done
