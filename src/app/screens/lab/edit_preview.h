// The map as the Edit view shows it: with routes, what is out of reach, waypoints, and ghosts where
// the level puts whatever has since moved or been taken.
#pragma once

#include "common/lab.h"

// Each chaser's route takes a search, so in a crowd only some are shown.
enum { PREVIEW_MAX_CHASERS = 16 };

// Start from {0}.
typedef struct EditPreview {
    Reach reach;
    int stranded; // items out of reach
    Route hero;   // to his target, or else to the exit
    Route chasers[PREVIEW_MAX_CHASERS];
    int chaser_count;
    bool reach_known, routes_known, reach_turn;
} EditPreview;

// After an edit.
void edit_preview_forget(EditPreview *preview);
bool edit_preview_is_stale(const EditPreview *preview);

// Before drawing. So that a stroke stays smooth, reach and routes then take a frame each in turn,
// and on a huge map they wait for its end.
void edit_preview_update(EditPreview *preview, const Lab *lab, bool in_stroke);

void edit_preview_clear(EditPreview *preview);

// `patrol` is the one being drawn, or -1.
void edit_preview_draw(const EditPreview *preview, const Lab *lab, int patrol);
