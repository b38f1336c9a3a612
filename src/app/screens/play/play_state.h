// The play screen's state, which play.c, play_input.c and play_draw.c share.
#pragma once

#include "cards.h"
#include "hints.h"
#include "hud.h"
#include "playback.h"
#include "pointer_orders.h"
#include "preview.h"
#include "screens/common/camera_control.h"
#include "screens/common/screen.h"
#include "timeline_bar.h"

enum { PLANNING_MILLISECONDS = 2 }; // of a frame

typedef enum Victory { VICTORY_NONE, VICTORY_CHEERING, VICTORY_SHOWN } Victory;

typedef struct Play {
    Screen screen;
    Display *display;
    Profile *profile;
    Session *session;

    Playback playback;
    Planning planning;
    TimelineBar bar;
    Hints hints;

    PointerOrders orders;
    CameraControl camera_control;
    Preview preview;
    bool fast_button_held;
    SDL_Point pointed_at; // in the latest update
    Victory victory;
    double cheered_seconds;
    char *next_level;   // in the campaign, or NULL
    bool view_changing; // the camera is moving, or the map has just been reloaded
} Play;

static inline bool play_has_next_level(const Play *play)
{
    return play->next_level && !play->session->watching;
}

static inline double play_tick_fraction(const Play *play)
{
    return session_world(play->session)->state == WORLD_PLAYING &&
                   !planning_looks_ahead(&play->planning)
               ? play->playback.ticker.ahead
               : 0;
}

// play_input.c
void play_handle(Screen *screen, const Intent *intent);
void play_obey_hud(Play *play, const HudInput *input);
void play_obey_card(Play *play, CardChoice choice);
void play_give_order(Play *play, Command command);
void play_show_results(Play *play);
void play_start_afresh(Play *play); // the game may have been changed or replaced
Tile play_pointed_tile(const Play *play);
PreviewRequest play_preview_request(Play *play, CommandKind kind, Tile tile);

// play_draw.c
void play_draw(Screen *screen);
