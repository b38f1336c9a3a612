// The screens around the game. Each borrows what it is given.
#pragma once

#include "screens/stack.h"
#include "session/session.h"
#include "tiptoe/io/progress.h"

Screen *title_screen_new(Director *director, Display *display, Profile *profile);
Screen *level_select_new(Director *director, Display *display, Profile *profile);
Screen *help_screen_new(Director *director, Display *display, Profile *profile);
Screen *settings_screen_new(Director *director, Display *display, Profile *profile);
Screen *ending_screen_new(Director *director, Display *display, Profile *profile);
Screen *pause_menu_new(Director *director, Display *display, Profile *profile, Session *session);

// What a win earned.
typedef struct Award {
    bool counts;   // false for an edited level, a replay, or other rules
    Standing win;  // this go alone
    Standing past; // the best before it
} Award;

// Call it at the winning tick: it saves the win, and tells the player if it cannot.
Award award_win(Profile *profile, const Session *session, Toasts *toasts);

Screen *results_screen_new(Director *director, Display *display, Profile *profile, Session *session,
                           Award award);
