// The map as the Edit view shows it: with routes, what is out of reach, waypoints, and ghosts where
// the level puts whatever has since moved or been taken.
#pragma once

#include "desk.h"

// Each chaser's route takes a search, so in a crowd only some are shown.
enum { PREVIEW_MAX_CHASERS = 16 };

// Start from {0}.
typedef struct EditPreview {
    Reach reach;
    int stranded; // items out of reach
    Route hero;   // to his target, or else to the exit
    Route chasers[PREVIEW_MAX_CHASERS];
    int chaser_count;
} EditPreview;

void edit_preview_measure(EditPreview *preview, const Desk *desk);
void edit_preview_clear(EditPreview *preview);

// `patrol` is the one being drawn, or -1.
void edit_preview_draw(const EditPreview *preview, const Desk *desk, int patrol);
