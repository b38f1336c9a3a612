// How medals and times are shown.
#pragma once

#include "tiptoe/io/progress.h"
#include "tiptoe/view/ui.h"

#include "platform/display.h"

typedef struct MedalInfo {
    const char *name, *sprite, *rule;
} MedalInfo;

const MedalInfo *medal_info(Medal medal);

// Bright if it is won, and otherwise an empty setting.
void medal_draw(Display *display, SDL_Rect box, Medal medal, bool won);

typedef struct TimeText {
    char text[32];
} TimeText;

// Such as "1:05.4". It is rounded up, so that a time over par never reads as par.
TimeText time_text(gint64 ticks);
