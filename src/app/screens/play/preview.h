// Keeps a picture of what the pending order would do. It starts again when the game or the order
// changes, and otherwise goes on from where the last frame's time ran out.
#pragma once

#include "platform/clock.h"
#include "tiptoe/timeline/game.h"
#include "tiptoe/view/scene.h"

typedef enum PreviewKind {
    PREVIEW_NONE,
    PREVIEW_REFUSAL, // of a throw
    PREVIEW_PUT_OFF, // the search would stall a frame, so it waits for stillness
    PREVIEW_PLAIN,   // with foresight switched off
    PREVIEW_FORECAST,
} PreviewKind;

// Start from {0}.
typedef struct Preview {
    PreviewKind kind;
    Command order;
    const char *refusal;      // PREVIEW_REFUSAL
    const Forecast *forecast; // PREVIEW_PLAIN and PREVIEW_FORECAST
    Foresight *foresight;
    uint64_t game_changes; // when it was begun
    int64_t changed_at;    // the monotonic time of that
    bool far_is_slow;      // the latest search for a distant tile overran its frame
    bool is_outrun;        // by a moving crowd: no forecast could get anywhere before the next tick
} Preview;

void preview_free(Preview *preview);

// How long this frame's update may take. Call it first.
Deadline preview_allow_time(Preview *preview, const World *world, bool world_is_running);

// The order's tile may be NO_TILE.
void preview_update(Preview *preview, const Game *game, Command order, bool with_foresight,
                    Deadline deadline);

// Call it before drawing if the game has been replaced, or changed since the last update.
void preview_clear(Preview *preview);

bool preview_is_unfinished(const Preview *preview);

// Fills in the frame's forecast, route and aim.
void preview_show(const Preview *preview, Frame *frame);
