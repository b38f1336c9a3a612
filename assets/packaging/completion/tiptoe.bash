# shellcheck shell=bash
# Completion of tiptoe for bash.

_tiptoe() {
    local word=$2 before=$3 flags choices=''
    # Bash splits --flag=value into three words.
    if [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    case ${COMP_WORDS[1]} in
    check) flags='--json --grid' ;;
    path) flags='--algo --heuristic --weight --trace --scen --png --step --light --worksheet --json' ;;
    generate) flags='--seed --difficulty --daily' ;;
    solve) flags='--script --seen --fair --treasure --seconds --best --json' ;;
    run) flags='--script --ticks --trace --hover --time' ;;
    render) flags='--script --ticks --hover --debug --window --bare' ;;
    share) flags='--script' ;;
    *) flags='--script --record --lesson --debug --window' ;;
    esac

    COMPREPLY=()
    case $before in
    --algo) choices='greedy bfs astar dijkstra best-first all' ;;
    --heuristic) choices='manhattan octile euclidean none' ;;
    --hero) choices='greedy astar' ;;
    --ticks | --step | --seed | --difficulty | --daily | --seconds | --weight | --hover | --window | --solid) return ;;
    *)
        if [[ $word == -* ]]; then
            choices="$flags --version --help"
            [[ ${COMP_WORDS[1]} == generate ]] || choices+=' --hero --diagonal --solid'
        else
            ((COMP_CWORD > 1)) || choices='check path run render solve generate share'
            mapfile -t COMPREPLY < <(compgen -f -- "$word")
        fi
        ;;
    esac
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o filenames -F _tiptoe tiptoe
