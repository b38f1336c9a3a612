#!/bin/bash
# tiptoe generate.
# shellcheck source=tests/cli/lib.sh
. "$TIPTOE_SOURCE/tests/cli/lib.sh"

# Its first line makes it again, whichever seed was picked.
expect 0 generate --difficulty 1
mv out level.txt
read -ra call <level.txt
expect 0 "${call[@]:2}"
cmp out level.txt
says level.txt '^par: '
expect 0 check level.txt
is_empty err

expect 0 generate --daily 2027-01-04
mv out monday.txt
says monday.txt 'difficulty 2$'
expect 0 generate --daily ' 2027-1-4'
cmp out monday.txt
expect 0 solve monday.txt --fair

# A released day's level must not change, in any build. If this fails, the cause is in the rooms,
# the solver or the rules: keep the old behaviour for the days that are past.
is_still() {
    expect 0 generate --daily "$1"
    same "$1: $(grep -v '^idea:' out | cksum)" "$1: $2"
}
is_still 2027-01-04 '393166966 712'
is_still 2027-01-05 '188082524 662'
is_still 2027-01-09 '2242449556 737'

refuses 'from 1 to 5' generate --difficulty 6
refuses 'whole number' generate --seed -1
refuses 'YYYY-MM-DD' generate --daily 2027-02-29
refuses 'YYYY-MM-DD' generate --daily 04-01-2027
refuses 'give it alone' generate --daily 2027-01-04 --seed 1
refuses 'one argument too many' generate level.txt
refuses 'not for generate' generate --diagonal
