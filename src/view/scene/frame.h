// Questions that several layers ask of a Frame.
#pragma once

#include "tiptoe/view/scene.h"

// The forecast on show, of a throw or of a walk, if it foresees that he is seen or caught.
static inline const Forecast *frame_bad_news(const Frame *frame)
{
    const Forecast *forecast = frame->pebble_forecast ? frame->pebble_forecast : frame->forecast;
    bool playing = frame->sim->world->state == WORLD_PLAYING;
    return playing && forecast && forecast->ghosts ? forecast : NULL;
}

// Once the game is over, nothing moves on.
static inline double frame_ahead(const Frame *frame)
{
    return frame->sim->world->state == WORLD_PLAYING ? frame->ahead : 0;
}

static inline Position frame_position(const Frame *frame, const Mover *mover)
{
    return mover_position(mover, frame_ahead(frame));
}

// A capture, or failing that a sighting.
static inline Moment forecast_worst(const Forecast *forecast)
{
    return forecast->caught.tick >= 0 ? forecast->caught : forecast->seen;
}
