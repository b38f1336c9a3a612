#include "touch.h"

#include <math.h>

static const double SPREAD_FOR_A_STEP = 1.3; // of zoom

static SDL_Point middle_of(const Fingers *fingers)
{
    SDL_Point first = fingers->at[0], last = fingers->at[SDL_max(fingers->count - 1, 0)];
    return (SDL_Point){(first.x + last.x) / 2, (first.y + last.y) / 2};
}

static double spread_of(const Fingers *fingers)
{
    return fmax(1, hypot(fingers->at[0].x - fingers->at[1].x, fingers->at[0].y - fingers->at[1].y));
}

static Intent intent_now(const Fingers *fingers, InputKind kind)
{
    Intent intent = intent_of((Input){kind, DEVICE_TOUCH, middle_of(fingers), .clicks = 1});
    intent.pans = fingers->pinched;
    return intent;
}

static Intent put_down(Fingers *fingers, SDL_FingerID id, SDL_Point at)
{
    fingers->ids[fingers->count] = id;
    fingers->at[fingers->count++] = at;
    fingers->pinched = fingers->count == 2;
    fingers->spread = spread_of(fingers);
    return intent_now(fingers, fingers->pinched ? INPUT_MOVE : INPUT_PRESS);
}

static Intent move(Fingers *fingers, int index, SDL_Point at)
{
    SDL_Point before = middle_of(fingers);
    fingers->at[index] = at;
    Intent intent = intent_now(fingers, INPUT_MOVE);
    intent.pan = (SDL_Point){intent.input.at.x - before.x, intent.input.at.y - before.y};
    if (fingers->count == 2)
        intent.zoom = (int)(log(spread_of(fingers) / fingers->spread) / log(SPREAD_FOR_A_STEP));
    fingers->spread *= pow(SPREAD_FOR_A_STEP, intent.zoom);
    return intent;
}

static Intent lift(Fingers *fingers, int index, SDL_Point at)
{
    fingers->count--;
    fingers->ids[0] = fingers->ids[1 - index];
    fingers->at[0] = fingers->count > 0 ? fingers->at[1 - index] : at;
    return intent_now(fingers, fingers->count > 0 ? INPUT_MOVE : INPUT_RELEASE);
}

Intent fingers_read(Fingers *fingers, const SDL_TouchFingerEvent *event, SDL_Point size)
{
    // A laptop's touchpad reports fingers too, but it is already the mouse.
    bool on_screen = SDL_GetTouchDeviceType(event->touchId) <= SDL_TOUCH_DEVICE_DIRECT;
    SDL_Point at = {(int)(event->x * (float)size.x), (int)(event->y * (float)size.y)};
    int index = 0;
    while (index < fingers->count && fingers->ids[index] != event->fingerId)
        index++;
    if (index < fingers->count)
        return event->type == SDL_FINGERUP ? lift(fingers, index, at) : move(fingers, index, at);
    if (event->type == SDL_FINGERDOWN && fingers->count < 2 && on_screen)
        return put_down(fingers, event->fingerId, at);
    return intent_of((Input){0});
}
