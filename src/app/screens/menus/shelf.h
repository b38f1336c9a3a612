// The cards that level select shows at one time: a chapter, the extras, or a folder of maps.
#pragma once

#include "menu.h"
#include "thumbnail.h"

typedef enum ShelfKind {
    SHELF_CHAPTER,
    SHELF_LESSONS,
    SHELF_EXTRAS,
    SHELF_OWN, // the player's folder of maps
    SHELF_PACK,
    SHELF_DELETED,
} ShelfKind;

typedef struct LevelCard {
    char *path;
    char *cover; // for a card that opens a pack, its first map; otherwise NULL
    int pack_size;
    Thumbnail thumbnail;
    LevelScore score;
    bool locked;
    bool in_view; // only these keep their pictures
} LevelCard;

// Start from {0}.
typedef struct Shelf {
    ShelfKind kind;
    char *folder;  // of the last three kinds
    GArray *cards; // of LevelCard: packs, and then levels
    guint scored;  // the cards before this one have their scores
    int suggested; // the card that the keyboard starts on, or -1
    int insisted;  // the locked card that was last chosen, or -1
    bool is_shut;  // a chapter that is not open yet
    int scrolled;
} Shelf;

// `chapter` or `folder` is for the kinds that have one.
void shelf_fill(Shelf *shelf, const Profile *profile, ShelfKind kind, int chapter,
                const char *folder);
void shelf_clear(Shelf *shelf);

// Reads a little more of its maps, so that the screen opens at once.
void shelf_update(Shelf *shelf, const Menu *menu);
bool shelf_is_loading(const Shelf *shelf, const Display *display);

Tally shelf_tally(const Shelf *shelf);

// What the player has done to a card that changes the shelf. Playing a level is asked of the
// screen.
typedef struct ShelfChoice {
    const char *pack;  // to open
    const char *moved; // a map to delete, or on the shelf of deleted ones to restore
} ShelfChoice;

ShelfChoice shelf_draw(Shelf *shelf, Menu *menu, SDL_Rect page);
