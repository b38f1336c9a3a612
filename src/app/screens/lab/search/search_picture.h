// Searches as a PNG, for `path --png` and the lab's export buttons. It needs no display.
#pragma once

#include "experiment.h"

typedef enum PictureStyle {
    PICTURE_DARK,      // as in the lab
    PICTURE_LIGHT,     // a handout: greys on white, with axes and a legend
    PICTURE_WORKSHEET, // the same to be filled in, with its answer in a second file
} PictureStyle;

typedef struct SearchPicture {
    const Sim *sim;
    const Experiment *experiment; // finished
    int at;                       // expansions; INT_MAX for all
    PictureStyle style;
} SearchPicture;

bool search_picture_save(SearchPicture picture, const char *path, GError **error);

// Where a worksheet's answer goes: NAME-answer.png beside NAME.png. Release with g_free.
char *search_picture_answer_path(const char *path);
