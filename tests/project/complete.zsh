# complete.zsh FOLDER LINE prints LINE with all of its completions put in, by a real line editor.
zmodload zsh/zpty
export FOLDER=$1 LINE=$2 ZDOTDIR=$PWD TERM=vt100

cat >.zshrc <<'RC'
fpath=($FOLDER $fpath)
autoload compinit && compinit -u -D
insert_all() { _main_complete; compstate[insert]=all }
zle -C insert-all complete-word insert_all
zle-line-init() { LBUFFER=$LINE; zle insert-all; print -r -- $BUFFER >completed; exit }
zle -N zle-line-init
RC

zpty editor zsh --no-globalrcs -i
while zpty -r editor screen; do :; done
cat completed
rm completed
