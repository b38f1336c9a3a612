#include "status.h"

enum { ICON_SIDE = 32, ICON_GAP = 2, FIGURE_GAP = 18 }; // in units

typedef struct Figure {
    const char *icon; // or NULL
    const char *tip;
    UiInk ink;
    char words[48];
} Figure;

// Digits differ in width, so room is made for noughts, and the row keeps still as the clock runs.
static int steady_width(Display *display, const char *words)
{
    g_autofree char *widest = g_strdelimit(g_strdup(words), "123456789", '0');
    return text_width(display->text, ui_style(display->ui, UI_STRONG, UI_INK), widest) + 2;
}

static void draw_figure(Display *display, SDL_Rect *area, const Figure *figure)
{
    Ui *ui = display->ui;
    int icon_width = figure->icon ? ui_px(ui, ICON_SIDE + ICON_GAP) : 0;
    SDL_Rect box = cut_right(area, icon_width + steady_width(display, figure->words));
    cut_right(area, ui_px(ui, FIGURE_GAP));
    ui_tip(ui, box, figure->tip, NULL);
    if (figure->icon)
        ui_icon(ui, cut_left(&box, icon_width), figure->icon);
    ui_label(ui, box, UI_STRONG, figure->ink, TEXT_LEFT, figure->words);
}

static Figure clock_figure(int tick, int par)
{
    Figure figure = {.tip = par > 0 ? "Time, and the par that earns a medal" : "Time",
                     .ink = par > 0 && tick > par ? UI_INK_DIM : UI_INK};
    // As on the result card, so that the two agree on whether par was met.
    g_snprintf(figure.words, sizeof figure.words, "%s%s%s", time_text(tick).text,
               par > 0 ? " / par " : "", par > 0 ? time_text(par).text : "");
    return figure;
}

static Figure count_figure(const char *icon, const char *tip, int count)
{
    Figure figure = {icon, tip, count > 0 ? UI_INK : UI_INK_DIM, ""};
    g_snprintf(figure.words, sizeof figure.words, "%d", count);
    return figure;
}

static Figure gem_figure(int gems, int all)
{
    Figure figure = {"gem", "Gems: the gate opens when you have them all",
                     gems == all ? UI_INK_GOOD : UI_INK, ""};
    g_snprintf(figure.words, sizeof figure.words, "%d / %d", gems, all);
    return figure;
}

static Figure stealth_figure(const World *world)
{
    if (world->alerts > 0)
        return (Figure){NULL, "Someone has seen you on this go", UI_INK_DANGER, "Seen"};
    return (Figure){NULL, "Nobody has seen you yet", UI_INK_GOOD, "Unseen"};
}

void status_draw(Display *display, SDL_Rect area, const Session *session, const Sim *shown)
{
    const Level *level = shown->level;
    const World *world = shown->world;
    const Hero *hero = &world->hero;

    Figure figures[7] = {clock_figure(world->tick, level->par), stealth_figure(world)};
    int count = 2;
    if (level->toys > 0)
        figures[count++] = count_figure("icon.toy", "Wind-up toys", hero->toys);
    if (level->pebbles > 0)
        figures[count++] = count_figure("icon.pebble", "Pebbles", hero->pebbles);
    if (level->lock_count > 0 || hero->keys > 0)
        figures[count++] = count_figure("key", "Keys", hero->keys);
    if (level->gem_count > 0)
        figures[count++] = gem_figure(hero->gems, level->gem_count);
    if (level->treasure_count > 0)
        figures[count++] =
            count_figure("treasure", "Treasure: not needed, but worth a medal", hero->treasures);
    for (int i = 0; i < count; i++)
        draw_figure(display, &area, &figures[i]);

    g_autofree char *name =
        session->source.campaign_level >= 0
            ? g_strdup_printf("%d. %s", session->source.campaign_level + 1, level->name)
            : g_strdup(level->name);
    ui_label(display->ui, area, UI_STRONG, UI_INK, TEXT_LEFT, name);
}
