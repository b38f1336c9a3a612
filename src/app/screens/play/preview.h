// Keeps a picture of what the pending order would do, and of when it would be safe. It starts again
// when the game or the order changes, and otherwise goes on from where the last frame's time ran
// out.
#pragma once

#include "platform/clock.h"
#include "tiptoe/timeline/safe_moments.h"
#include "tiptoe/view/scene.h"

// Among so many, no whole forecast could finish before the next tick threw it away.
enum { CROWD = 300 };

typedef enum PreviewKind {
    PREVIEW_NONE,
    PREVIEW_REFUSAL, // of a throw
    PREVIEW_PUT_OFF, // the search would stall a frame, so it waits for stillness
    PREVIEW_PLAIN,   // with foresight switched off
    PREVIEW_FORECAST,
} PreviewKind;

// What to preview.
typedef struct PreviewRequest {
    Situation situation;
    uint64_t revision; // of the game
    Command order;     // its tile may be NO_TILE
    bool replaces_plan, with_foresight;
    bool pointer_rests;
    bool running; // the world is going forward
} PreviewRequest;

// Start from {0}.
typedef struct Preview {
    PreviewKind kind;
    Command order; // with the tick that it would be given at
    uint64_t revision;
    int later_orders;
    const char *refusal;      // PREVIEW_REFUSAL
    const Forecast *forecast; // PREVIEW_PLAIN and PREVIEW_FORECAST
    Foresight *foresight;
    int64_t changed_at; // the monotonic time at which it was begun
    bool far_is_slow;   // the latest search for a distant tile overran its frame
    bool is_nearby;     // the forecast is a short one, of the part of a moving crowd that is near

    SafeMoments *safe; // for a click, or NULL
    SafeProgress safe_progress;
    int64_t safe_microseconds; // spent on them since the world last moved
} Preview;

void preview_free(Preview *preview);

// Does a frame's share of the work.
void preview_update(Preview *preview, PreviewRequest request);

// Does all of it, however long that takes.
void preview_finish(Preview *preview, PreviewRequest request);

// The first tick at which the requested click is safe, or -1. It may take a few frames' time.
int preview_find_safe_tick(Preview *preview, PreviewRequest request);

// Call it before drawing if the game has been replaced, or changed since the last update.
void preview_clear(Preview *preview);

bool preview_is_unfinished(const Preview *preview);

// Fills in the frame's forecast, route and aim.
void preview_show(const Preview *preview, Frame *frame);
