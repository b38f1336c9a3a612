#compdef tiptoe

local -a common=(
    '--hero=[how the hero finds his way]:mode:(greedy astar)'
    '--diagonal[allow diagonal steps]'
    '*--solid=[a layer of a Tiled map that blocks]:layer: '
    '(- :)--version[print the version]'
    '(- :)'{-h,--help}'[print help]'
)
local -a subcommands=(
    'check:describe a map, and find what is out of reach'
    "path:find the hero's route between two tiles"
    'run:play a script, and print the world as JSON'
    "generate:make a new level, or a day's"
    'solve:find a win, and print it as a recording'
    'render:draw the frame that the window would show'
    'share:print a code to send to a friend'
)
local map='1:map:_files'
local script='--script=[play a script or a recording]:script:_files'
local ticks='--ticks=[play until this tick]:tick: '
local hover='--hover=[foresee a click on this tile]:X,Y: '
local debug='--debug[show the path overlay]'
local window="--window=[the window's size]:WxH: "

local subcommand
if ((CURRENT > 2 && ${subcommands[(I)${(b)words[2]}:*]})); then
    subcommand=$words[2]
    shift words
    ((CURRENT--))
fi

case $subcommand in
check)
    _arguments $common '*:map:_files' '(--grid)--json[print JSON]' '(--json)--grid[print only the grid]'
    ;;
path)
    _arguments $common $map '2:from X,Y: ' '3:to X,Y: ' '--json[print JSON]' \
        '--algo=[the search to use]:algorithm:(greedy bfs astar dijkstra best-first all)' \
        '--heuristic=[the estimate to use]:heuristic:(manhattan octile euclidean none)' \
        '--weight=[multiply the estimate]:weight: ' '(--scen)--trace[print every expansion]' \
        "(--png 2 3)--scen=[answer a Moving AI scenario's queries]:scenario:_files" \
        '--step=[draw it after so many expansions]:expansions: ' '--light[draw it for printing]' \
        '--worksheet[draw a sheet to fill in, and its answer]' \
        '(--scen)--png=[draw the search]:picture:_files'
    ;;
run)
    _arguments $common $map $script $ticks $hover '--trace[print every tick]' \
        '--time[add the microseconds that ticks took]'
    ;;
generate)
    _arguments ${(M)common:#\(- :\)*} '(--daily)--seed=[which level]:seed: ' \
        '(--daily)--difficulty=[how hard]:difficulty:(1 2 3 4 5)' \
        '(--seed --difficulty)--daily=[the level of that day]:YYYY-MM-DD: '
    ;;
solve)
    _arguments $common '*:map:_files' $script '--json[print JSON]' \
        '--seen[accept a win in which the hero is seen]' '--fair[give every order some leeway]' \
        '--treasure[take the treasure too]' '--seconds=[search for no longer than this]:seconds: ' \
        '--best[spend all the time on a quicker win]'
    ;;
render)
    _arguments $common $map '2:picture:_files' $script $ticks $hover $debug $window \
        "--bare[draw only the map's art]"
    ;;
share)
    _arguments $common $map $script
    ;;
*)
    local status_so_far=1
    ((CURRENT == 2)) && _describe subcommand subcommands && status_so_far=0
    _arguments $common $map $script $debug $window '--record=[record the game]:recording:_files' \
        '--lesson=[open a lesson]:lesson:_files' ||
        return status_so_far
    ;;
esac
