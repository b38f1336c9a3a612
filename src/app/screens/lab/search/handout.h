// Searches on a white page for a grey printer, with axes and a legend.
#pragma once

#include "experiment.h"

typedef enum Sheet {
    SHEET_HANDOUT,
    SHEET_QUESTION, // the bare map, and a table of expansions to fill in
    SHEET_ANSWER,   // the same, filled in
} Sheet;

typedef struct Handout {
    const Sim *sim;
    const Experiment *experiment; // finished
    int at;                       // expansions; INT_MAX for all
} Handout;

bool handout_save(Handout handout, Sheet sheet, const char *path, GError **error);
