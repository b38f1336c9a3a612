// Each search as a few lines of pseudocode, and the way through them that one expansion took. That
// is read off the tape, so it is what the real search did.
#pragma once

#include "experiment.h"
#include "tiptoe/view/lab_art.h"

typedef enum CodeLine {
    CODE_START,
    CODE_LOOP,
    CODE_TAKE,
    CODE_ARRIVE,
    CODE_NEIGHBOURS,
    CODE_COST,
    CODE_TEST,
    CODE_ADD,
    CODE_FAIL,
    CODE_LINE_COUNT,
} CodeLine;

// NULL for a line that the algorithm does without.
const char *pseudocode_text(Algorithm algorithm, CodeLine line);
int pseudocode_depth(CodeLine line);

// Where the first search of an experiment stands.
typedef struct CodePlace {
    CodeLine line;
    Tile neighbour; // that the line is about, or NO_TILE
    SearchMoment moment;
} CodePlace;

CodePlace pseudocode_place(const Experiment *experiment);

// Runs one more line, or with -1 takes one back.
void pseudocode_step(Experiment *experiment, int lines);
