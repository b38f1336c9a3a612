// The menus, and what they have in common: a dimmed still of the screen beneath, a framed page, and
// the keys that close it. Each menu begins with a Menu, as a Menu begins with a Screen.
#pragma once

#include "screens/common/screen.h"

Screen *title_screen_new(ScreenContext context);
Screen *level_select_new(ScreenContext context);
Screen *help_screen_new(ScreenContext context);
Screen *settings_screen_new(ScreenContext context);
Screen *ending_screen_new(ScreenContext context);
Screen *pause_menu_new(ScreenContext context);
Screen *results_screen_new(ScreenContext context);
Screen *series_menu_new(ScreenContext context);
Screen *solution_search_new(ScreenContext context);
Screen *story_card_new(ScreenContext context);
Screen *loss_warning_new(ScreenContext context); // for the request that would lose the edits
Screen *old_recording_new(ScreenContext context);

enum { MENU_ITEM_HEIGHT = UI_ROW + 6 }; // in units, with the gap below it

typedef struct Menu {
    Screen screen;
    Display *display;
    Profile *profile;
    Session *session;    // or NULL
    bool over_menu;      // whose backdrop serves for both
    SDL_Point last_item; // the corner of the one last chosen, to which the focus comes back
    SDL_Texture *backdrop;
    SDL_Point backdrop_size;
    int backdrop_resets;
} Menu;

// A zeroed block of `size` bytes that begins with a Menu.
void *menu_new(size_t size, const ScreenType *type, ScreenContext context);

// Draws the backdrop. Returns false if that is all there is to draw, as another menu is on top.
bool menu_begin(Menu *menu);

// A panel of so many units in the middle of the window. Returns the room inside it.
SDL_Rect menu_panel(Menu *menu, int width, int height);

// The same for a page that scrolls: a low window cuts it short, and does not shrink it.
SDL_Rect menu_scrolling_panel(Menu *menu, int width, int height);

// Cuts a row off the top of `*page`, with a title and a button to go back. Returns what is left of
// the row between them.
SDL_Rect menu_header(Menu *menu, SDL_Rect *page, const char *title);

// A button as wide as `*column`, cut off its top.
bool menu_item(Menu *menu, SDL_Rect *column, UiButton button);

// The same, two to a row, and an odd one out takes the whole row. Returns the one chosen, or -1.
int menu_item_pairs(Menu *menu, SDL_Rect *column, const UiButton *buttons, int count);

// The level being played, afresh, with a replay to race as a ghost, which may be NULL.
void menu_play_again(Menu *menu, const char *ghost);

// A row of the medals that a level offers.
void medals_draw(Display *display, SDL_Rect row, const LevelScore *score);

// The same in half of the row, and in the rest the par, if not 0, and the best time.
void score_draw(Display *display, SDL_Rect row, const LevelScore *score, int par);

// Bright if it is won, and otherwise an empty setting.
void medal_draw(Display *display, SDL_Rect box, Medal medal, bool won);

// For a ScreenType, or to call from one's own.
void menu_handle(Screen *screen, const Intent *intent);
void menu_free(Screen *screen);
