#include "draft.h"

#include <stdio.h>
#include <string.h>

#include "layout.h"
#include "tiptoe/sim/look.h"
#include "tiptoe/solver/generator.h"

enum { MAX_PASSAGES = 4, MAX_WIDTH = 38, MAX_HEIGHT = 19 };

// The tiers of a level's rooms. Passages are shuffled.
static const struct {
    const char *passages, *vaults;
} menus[MAX_DIFFICULTY] = {{"00", "0"}, {"01", "1"}, {"001", "1"}, {"012", "1"}, {"122", "2"}};

static const char *const adjectives[PLACE_COUNT][12] = {
    [PLACE_DUNGEON] = {"Sunken", "Forgotten", "Damp", "Lower", "Old", "Echoing", "Cold", "Hidden",
                       "Black", "Mossy", "Silent", "Deep"},
    [PLACE_GARDEN] = {"Moonlit", "Overgrown", "Ivy", "Dewy", "Walled", "Willow", "Midnight",
                      "Thorny", "Misty", "Rose", "Winding", "Green"},
    [PLACE_FOUNDRY] = {"Brass", "Clockwork", "Sooty", "Iron", "Ticking", "Rusty", "Copper",
                       "Smoking", "Riveted", "Molten", "Idle", "Tin"},
    [PLACE_HOUSE] = {"Gilded", "Velvet", "East", "West", "Marble", "Dusty", "Grand", "Private",
                     "Crimson", "Upper", "Shuttered", "Duke's"},
};

static bool has_symbol(const Room *room, char symbol)
{
    for (int y = 0; y < ROOM_MAX_HEIGHT && room->rows[y]; y++)
        if (strchr(room->rows[y], symbol))
            return true;
    return false;
}

// A gadget that could be wasted in the wrong room would make a level tiresome, not hard.
static bool go_together(const Room *a, const Room *b)
{
    return a != b && !(a->pebbles + a->toys > 0 && b->pebbles + b->toys > 0);
}

// Any of that role and tier that goes with the layout's rooms.
static const Room *pick_room(const Layout *layout, Dice *dice, RoomRole role, int tier)
{
    const Room *picked = room_at(0); // there is always another
    for (int i = 0, seen = 0; i < room_count(); i++) {
        const Room *room = room_at(i);
        bool suits = room->role == role && room->tier == tier;
        for (int j = 0; j < layout->count; j++)
            suits &= go_together(layout->rooms[j].room, room);
        if (suits && dice_roll(dice, ++seen) == 0)
            picked = room;
    }
    return picked;
}

static int add_room(Layout *layout, Dice *dice, RoomRole role, int tier, int parent)
{
    const Room *room = pick_room(layout, dice, role, tier);
    layout->rooms[layout->count] = (PlacedRoom){
        .room = room, .parent = parent, .prize = item_symbol(ITEM_GEM), .way = TERRAIN_DOOR};
    return layout->count++;
}

// The rooms from the start to the exit are numbered in that order.
static void add_way_through(Layout *layout, Dice *dice, const char *tiers)
{
    char shuffled[MAX_PASSAGES] = {0};
    int count = (int)strlen(tiers), last = add_room(layout, dice, ROOM_START, 0, -1);
    for (int i = 0; i < count; i++) {
        int place = dice_roll(dice, i + 1);
        shuffled[i] = shuffled[place];
        shuffled[place] = tiers[i];
    }
    int turn = count > 2 ? 1 + dice_roll(dice, count - 1) : 0;
    for (int i = 0; i < count; i++) {
        if (turn > 0 && i == turn)
            last = add_room(layout, dice, ROOM_LANDING, 0, last);
        last = add_room(layout, dice, ROOM_PASSAGE, shuffled[i] - '0', last);
    }
    add_room(layout, dice, ROOM_EXIT, 0, last);
}

static bool has_gem_besides(const Layout *layout, int except)
{
    for (int i = 0; i < layout->count; i++)
        if (i != except && has_symbol(layout->rooms[i].room, '@') &&
            layout->rooms[i].prize == item_symbol(ITEM_GEM))
            return true;
    return false;
}

// The vault may hold what opens a later room, if that leaves the level a gem.
static void choose_prize(Layout *layout, Dice *dice, int vault, int exit)
{
    PlacedRoom *placed = &layout->rooms[vault];
    PlacedRoom *later = &layout->rooms[placed->parent + 1 + dice_roll(dice, exit - placed->parent)];
    int choice = dice_roll(dice, 3);
    if (choice == 0 || later->way != TERRAIN_DOOR || !has_gem_besides(layout, vault))
        return;
    bool is_lever = choice == 1 && vault == exit + 1; // the first vault only, as they share a link
    placed->prize = (char)(is_lever ? terrain_symbol(TERRAIN_LEVER) : item_symbol(ITEM_KEY));
    later->way = is_lever ? TERRAIN_GATE : TERRAIN_LOCK;
}

static bool add_vaults(Layout *layout, Dice *dice, const char *tiers)
{
    int exit = layout->count - 1, first = exit > 1 ? dice_roll(dice, exit - 1) : 0;
    for (int i = 0; i < exit - 1 && *tiers; i++) {
        int host = 1 + (first + i) % (exit - 1);
        if (has_symbol(layout->rooms[host].room, 'c'))
            choose_prize(layout, dice, add_room(layout, dice, ROOM_VAULT, *tiers++ - '0', host),
                         exit);
    }
    return *tiers == '\0';
}

// The ideas of the rooms that need one, in the order that he comes to them, or else of the first.
static void tell_ideas(Level *level, const Layout *layout)
{
    char ideas[512] = "";
    for (int place = 1; place < layout->count; place++) {
        for (int i = place; i < layout->count; i++) {
            const PlacedRoom *placed = &layout->rooms[i];
            size_t length = strlen(ideas);
            if (placed->room->tier > 0 &&
                (placed->room->role == ROOM_VAULT ? placed->parent : i) == place)
                snprintf(ideas + length, sizeof ideas - length, "%s%s", length ? " " : "",
                         placed->room->idea);
        }
    }
    level_set_idea(level, *ideas ? ideas : layout->rooms[1].room->idea);
}

// The hardest room names the level.
static void describe(Level *level, const Layout *layout, Dice *dice)
{
    const Room *hardest = layout->rooms[1].room;
    for (int i = 2; i < layout->count; i++)
        if (layout->rooms[i].room->tier > hardest->tier)
            hardest = layout->rooms[i].room;
    Look look = {.place = (Place)dice_roll(dice, PLACE_COUNT)};
    look.variant = 1 + dice_roll(dice, place_variant_count(look.place));
    char name[64];
    snprintf(name, sizeof name, "The %s %s",
             adjectives[look.place][dice_roll(dice, sizeof adjectives[0] / sizeof(char *))],
             hardest->noun);
    level_set_name(level, name);
    level_set_look(level, look_text(look).text);
    tell_ideas(level, layout);
}

Level *draft_level(Dice *dice, int difficulty)
{
    Layout layout = {0};
    add_way_through(&layout, dice, menus[difficulty - 1].passages);
    if (!add_vaults(&layout, dice, menus[difficulty - 1].vaults) ||
        !layout_fit(&layout, dice, MAX_WIDTH, MAX_HEIGHT))
        return NULL;
    Level *level = layout_draw(&layout, dice);
    if (level)
        describe(level, &layout, dice);
    return level;
}
