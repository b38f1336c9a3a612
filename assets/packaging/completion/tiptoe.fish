# Completion of tiptoe for fish.

# Whether the command so far is one of the named forms: a subcommand, or "window" for none.
function __tiptoe_is
    set -l form (commandline -opc)[2]
    contains -- "$form" check path run render solve generate share; or set form window
    contains -- $form $argv
end

set -l first 'test (count (commandline -opc)) = 1'
complete -c tiptoe -n $first -a check -d 'Describe a map, and find what is out of reach'
complete -c tiptoe -n $first -a path -d "Find the hero's route between two tiles"
complete -c tiptoe -n $first -a run -d 'Play a script, and print the world as JSON'
complete -c tiptoe -n $first -a generate -d "Make a new level, or a day's"
complete -c tiptoe -n $first -a solve -d 'Find a win, and print it as a recording'
complete -c tiptoe -n $first -a render -d 'Draw the frame that the window would show'
complete -c tiptoe -n $first -a share -d 'Print a code to send to a friend'

complete -c tiptoe -n 'not __tiptoe_is generate' -l hero -xa 'greedy astar' -d 'How the hero finds his way'
complete -c tiptoe -n 'not __tiptoe_is generate' -l diagonal -d 'Allow diagonal steps'
complete -c tiptoe -n 'not __tiptoe_is generate' -l solid -x -d 'A layer of a Tiled map that blocks'
complete -c tiptoe -l version -d 'Print the version'
complete -c tiptoe -l help -s h -d 'Print help'

complete -c tiptoe -n '__tiptoe_is window run render share solve' -l script -r -d 'Play a script or a recording'
complete -c tiptoe -n '__tiptoe_is window' -l lesson -r -d 'Open a lesson'
complete -c tiptoe -n '__tiptoe_is window' -l record -r -d 'Record the game'
complete -c tiptoe -n '__tiptoe_is window render' -l debug -d 'Show the path overlay'
complete -c tiptoe -n '__tiptoe_is window render' -l window -x -d "The window's size, as WxH"
complete -c tiptoe -n '__tiptoe_is run render' -l ticks -x -d 'Play until this tick'
complete -c tiptoe -n '__tiptoe_is run render' -l hover -x -d 'Foresee a click on the tile X,Y'
complete -c tiptoe -n '__tiptoe_is run' -l trace -d 'Print every tick'
complete -c tiptoe -n '__tiptoe_is run' -l time -d 'Add the microseconds that ticks took'
complete -c tiptoe -n '__tiptoe_is render' -l bare -d "Draw only the map's art"
complete -c tiptoe -n '__tiptoe_is path' -l algo -xa 'greedy bfs astar dijkstra best-first all' -d 'The search to use'
complete -c tiptoe -n '__tiptoe_is path' -l heuristic -xa 'manhattan octile euclidean none' -d 'The estimate to use'
complete -c tiptoe -n '__tiptoe_is path' -l weight -x -d 'Multiply the estimate'
complete -c tiptoe -n '__tiptoe_is path' -l step -x -d 'Draw it after so many expansions'
complete -c tiptoe -n '__tiptoe_is path' -l light -d 'Draw it for printing'
complete -c tiptoe -n '__tiptoe_is path' -l worksheet -d 'Draw a sheet to fill in, and its answer'
complete -c tiptoe -n '__tiptoe_is path' -l trace -d 'Print every expansion'
complete -c tiptoe -n '__tiptoe_is path' -l scen -r -d "Answer a Moving AI scenario's queries"
complete -c tiptoe -n '__tiptoe_is path' -l png -r -d 'Draw the search'
complete -c tiptoe -n '__tiptoe_is check path solve' -l json -d 'Print JSON'
complete -c tiptoe -n '__tiptoe_is check' -l grid -d 'Print only the grid'
complete -c tiptoe -n '__tiptoe_is solve' -l seen -d 'Accept a win in which the hero is seen'
complete -c tiptoe -n '__tiptoe_is solve' -l fair -d 'Give every order some leeway'
complete -c tiptoe -n '__tiptoe_is solve' -l treasure -d 'Take the treasure too'
complete -c tiptoe -n '__tiptoe_is solve' -l seconds -x -d 'Search for no longer than this'
complete -c tiptoe -n '__tiptoe_is solve' -l best -d 'Spend all the time on a quicker win'
complete -c tiptoe -n '__tiptoe_is generate' -l seed -x -d 'Which level'
complete -c tiptoe -n '__tiptoe_is generate' -l difficulty -xa '1 2 3 4 5' -d 'How hard'
complete -c tiptoe -n '__tiptoe_is generate' -l daily -x -d 'The level of the day YYYY-MM-DD'
