# shellcheck shell=bash
# For tests of the command line. Source it, and work in the empty folder that it changes to.
#
#   expect STATUS ARG...     runs the game, leaving what it prints in the files out and err
#   json FILTER VALUE        jq's compact answer on `out` is VALUE
#   says FILE PATTERN        the file matches an extended regular expression
#   refuses PATTERN ARG...   status 2, nothing on standard output, and PATTERN on standard error
set -euo pipefail

# shellcheck disable=SC2034 # for the tests
samples=$TIPTOE_SOURCE/tests/cli/samples
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
unset DISPLAY WAYLAND_DISPLAY
export XDG_DATA_HOME=$scratch/data

fail() {
    echo "FAILED at line ${BASH_LINENO[-2]}: $*" >&2
    tail -n 12 out err | cut -c -300 >&2
    exit 1
}

expect() {
    local wanted=$1 status=0
    shift
    timeout 120 "$TIPTOE" "$@" >out 2>err || status=$?
    ((status == wanted)) || fail "tiptoe $* gave status $status, not $wanted"
}

same() {
    [[ $1 == "$2" ]] || fail "got '$1', not '$2'"
}

json() {
    same "$(jq -c "$1" out)" "$2"
}

says() {
    grep -Eq -- "$2" "$1" || fail "$1 does not say '$2'"
}

is_empty() {
    [[ ! -s $1 ]] || fail "$1 is not empty"
}

refuses() {
    local pattern=$1
    shift
    expect 2 "$@"
    is_empty out
    says err "$pattern"
}

# floor WIDTH HEIGHT [SYMBOL] prints a grid of one symbol.
floor() {
    awk -v width="$1" -v height="$2" -v symbol="${3:-.}" 'BEGIN {
        while (width--) row = row symbol
        while (height--) print row
    }'
}
