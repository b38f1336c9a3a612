#!/usr/bin/env bash
# Files that are missing, odd or past a limit, and output that cannot be written.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

echo 'H..T' >good.txt
for extension in txt map tmx tmj; do
    refuses "^missing.$extension: there is no such file" check "missing.$extension"
    mkdir "folder.$extension"
    refuses 'it is a folder' run "folder.$extension"
    mkfifo "pipe.$extension"
    refuses 'a device or a pipe' check "pipe.$extension"
    ln -s /dev/zero "device.$extension"
    refuses 'a device or a pipe' check "device.$extension"
    ln -s "loop.$extension" "loop.$extension"
    refuses "^loop.$extension: cannot read it" check "loop.$extension"
    : >"empty.$extension"
    refuses "^empty.$extension" check "empty.$extension"
    printf '\x89PNG\r\n\x1a\n\0\0\0\rIHDR' >"binary.$extension"
    refuses "^binary.$extension" check "binary.$extension"
    truncate -s 257M "huge.$extension"
    refuses 'limit of (256|32) MB' check "huge.$extension"
done
refuses 'no such file' run missing.txt
refuses 'no such file' path missing.txt 0,0 1,0
refuses 'no such file' render missing.txt out.png
refuses 'no such file' run good.txt --script missing
refuses 'it is a folder' run good.txt --script folder.txt
refuses '^binary.txt:1:1: this is not UTF-8' run good.txt --script binary.txt
refuses 'limit of 256 MB' run good.txt --script huge.txt

floor 4096 1 >m.txt && expect 0 check m.txt --json && json .width 4096
floor 1 4096 >m.txt && expect 0 check m.txt --json && json .height 4096
floor 4097 1 >m.txt && refuses '^m.txt:1:4097: .*limit of 4096' check m.txt
floor 1 4097 >m.txt && refuses '^m.txt:4097:1: .*limit of 4096' check m.txt
printf 'type octile\nheight 99999999999\nwidth 2\nmap\n' >m.map
refuses '^m.map:2:8: .*limit of 4096' check m.map
# The start of a long file is enough: had these been read whole, their zeros would be the fault.
floor 4097 1 >m.txt && truncate -s 200M m.txt && refuses 'more columns than the limit' check m.txt
floor 100 4098 >m.txt && truncate -s 200M m.txt && refuses 'more rows than the limit' check m.txt
truncate -s 200M m.map && refuses '^m.map:2:8: .*limit of 4096' check m.map
echo '{' >m.tmj && truncate -s 200M m.tmj && refuses 'limit of 32 MB' check m.tmj
{ floor 1000 50 Z && floor 1000 1; } >m.txt
expect 0 check m.txt && says out '50000 zombies'
echo 'guard: 0,50' >>m.txt && refuses '^m.txt:50:1000: .*limit of 50,?000' check m.txt

# Users' text reaches the terminal as text, in any locale.
name=$'caf\xc3\xa9 %s%n.txt'
printf 'name: Z\xc3\xbcrich %%s \033[2J\nH.T\n' >"$name"
for locale in C C.UTF-8; do
    LC_ALL=$locale expect 0 check "$name"
    same "$(head -n 1 out)" $'Z\xc3\xbcrich %s \xef\xbf\xbd[2J (text map)'
done
expect 2 check $'\033]0;title\a\xff.txt'
! grep -q $'[\033\a]' err || fail 'a control character reached the terminal'

# A reader that leaves early ends a long run, quietly.
timeout 120 "$TIPTOE" run good.txt --trace --ticks 1000000000 2>err | head -n 1 >out
json .tick 0
is_empty err

if [[ -c /dev/full ]]; then
    for call in 'check good.txt' 'run good.txt --trace --ticks 1000000000' --help; do
        status=0
        # shellcheck disable=SC2086 # the call is several words
        timeout 120 "$TIPTOE" $call >/dev/full 2>err || status=$?
        same "$status" 2
        says err 'cannot write to standard output: No space left'
    done
fi

# A picture goes through a link or to standard output, and replaces neither.
expect 0 render good.txt plain.png --bare
ln -s target.png link.png
expect 0 render good.txt link.png --bare
[[ -L link.png ]] || fail 'the link was replaced'
cmp target.png plain.png
expect 0 render good.txt /dev/stdout --bare && cmp out plain.png
"$TIPTOE" render good.txt /dev/stdout --bare | cmp - plain.png
refuses 'its folder does not exist' render good.txt nowhere/out.png
mkdir folder.png && refuses 'it is a folder' render good.txt folder.png

# No output takes the place of a map or a script.
echo '0 click 1 0' >typed.replay
refuses 'ends in .png' render good.txt good.txt
refuses 'ends in .png' path good.txt 0,0 1,0 --png good.txt
refuses 'not a recording' good.txt --record good.txt
refuses 'not a recording' good.txt --record typed.replay
same "$(cat good.txt)" 'H..T'
expect 0 render good.txt LOUD.PNG --bare
: >empty.replay
cp "$TIPTOE_SOURCE"/tests/replays/01-*.replay old.replay
for name in empty old new; do
    refuses 'missing.txt: there is no such file' missing.txt --record "$name.replay"
done

# A limit on the size of files is an error, and not a death by signal. It would also cut short
# a coverage build's counts, so those go aside.
(export GCOV_PREFIX=$PWD GCOV_ERROR_FILE=/dev/null && ulimit -f 1 &&
    refuses 'large\.png: cannot write it' render good.txt large.png)
