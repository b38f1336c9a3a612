#include "hud.h"

// In units. Two bars leave room for 13 rows of tiles at three times their size in 720 pixels.
enum {
    BAR_HEIGHT = 44,
    BUTTON_WIDTH = 40,
    BUTTON_GAP = 4,
    MODE_WIDTH = 76,
    READOUT_WIDTH = 236,
    WIDE_WINDOW = 1100, // narrower than this, the hint gets a row of its own
};

static const char USUAL_HINT[] =
    "Point at a tile to see what would happen, and click to walk there.";

typedef struct Layout {
    SDL_Rect top, bottom, viewport;
} Layout;

static bool is_wide(const Display *display)
{
    return display->width >= ui_px(display->ui, WIDE_WINDOW);
}

static Layout lay_out(const Display *display)
{
    int bar = ui_px(display->ui, BAR_HEIGHT);
    Layout layout = {.viewport = {0, 0, display->width, display->height}};
    layout.top = cut_top(&layout.viewport, bar);
    layout.bottom = cut_bottom(&layout.viewport, is_wide(display) ? bar : 2 * bar);
    return layout;
}

SDL_Rect hud_viewport(const Display *display)
{
    return lay_out(display).viewport;
}

// Draws a bar, and returns the room inside it.
static SDL_Rect draw_bar(Ui *ui, SDL_Rect bar)
{
    ui_panel(ui, rect_inset(bar, -ui_px(ui, UI_GAP), 0), UI_PANEL);
    return rect_inset(bar, ui_px(ui, BUTTON_GAP), ui_px(ui, BUTTON_GAP));
}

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
    int seconds = tick / TICKS_PER_SECOND, par_seconds = par / TICKS_PER_SECOND;
    int length =
        g_snprintf(figure.words, sizeof figure.words, "%d:%02d", seconds / 60, seconds % 60);
    if (par > 0)
        g_snprintf(figure.words + length, sizeof figure.words - (size_t)length, " / par %d:%02d",
                   par_seconds / 60, par_seconds % 60);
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

static void draw_status(Display *display, SDL_Rect area, const Session *session)
{
    const Level *level = game_sim(session->game)->level;
    const World *world = session_world(session);
    const Hero *hero = &world->hero;

    Figure figures[5] = {clock_figure(world->tick, level->par), stealth_figure(world)};
    int count = 2;
    if (level->pebbles > 0)
        figures[count++] = count_figure("icon.pebble", "Pebbles", hero->pebbles);
    if (level->lock_count > 0 || hero->keys > 0)
        figures[count++] = count_figure("key", "Keys", hero->keys);
    if (level->gem_count > 0)
        figures[count++] = gem_figure(hero->gems, level->gem_count);
    for (int i = 0; i < count; i++)
        draw_figure(display, &area, &figures[i]);

    g_autofree char *name =
        session->source.campaign_level >= 0
            ? g_strdup_printf("%d. %s", session->source.campaign_level + 1, level->name)
            : g_strdup(level->name);
    ui_label(display->ui, area, UI_STRONG, UI_INK, TEXT_LEFT, name);
}

// A row of buttons, filled from one end.
typedef struct Row {
    Ui *ui;
    const Settings *settings;
    SDL_Rect area;
    SDL_Rect (*cut)(SDL_Rect *area, int width);
    HudInput *input;
} Row;

static SDL_Rect next_box(Row *row, int units)
{
    SDL_Rect box = row->cut(&row->area, ui_px(row->ui, units));
    row->cut(&row->area, ui_px(row->ui, BUTTON_GAP));
    return box;
}

static void action_button(Row *row, Action action, UiButton button)
{
    button.key = action_key_name(row->settings, action);
    if (!button.tip)
        button.tip = action_info(action)->label;
    if (ui_button(row->ui, next_box(row, button.label ? MODE_WIDTH : BUTTON_WIDTH), button))
        row->input->action = action;
}

static void tool_button(Row *row, CommandKind tool, UiButton button)
{
    button.selected = row->input->tool == tool;
    if (ui_button(row->ui, next_box(row, BUTTON_WIDTH), button))
        row->input->tool = button.selected ? COMMAND_CLICK : tool;
}

static void draw_top(Row row, Display *display, const Hud *hud)
{
    action_button(&row, ACTION_MENU, (UiButton){.icon = "icon.menu"});
    row.cut = cut_right;
    action_button(&row, ACTION_HELP, (UiButton){.icon = "icon.help"});
    action_button(&row, ACTION_LAB,
                  (UiButton){.icon = "icon.lab", .tip = "Path lab: watch anyone think, or edit"});
    action_button(&row, ACTION_OVERLAY,
                  (UiButton){.icon = "icon.overlay", .selected = hud->session->view.overlay});
    draw_status(display, rect_inset(row.area, ui_px(row.ui, UI_GAP), 0), hud->session);
}

static void draw_time_buttons(Row *row, const Session *session)
{
    bool paused = session->pause != PAUSE_NONE;
    action_button(row, ACTION_PAUSE,
                  (UiButton){.icon = paused ? "icon.play" : "icon.pause",
                             .tip = paused ? "Play on" : "Pause, and plan in peace",
                             .selected = paused});
    UiButton rewind = {.icon = "icon.rewind",
                       .tip = "Hold to rewind",
                       .key = action_key_name(row->settings, ACTION_REWIND)};
    row->input->rewind_held = ui_hold_button(row->ui, next_box(row, BUTTON_WIDTH), rewind);
    action_button(row, ACTION_RESTART, (UiButton){.icon = "icon.restart"});
}

static void draw_order_buttons(Row *row, const Session *session)
{
    const World *world = session_world(session);
    bool off = session->watching || world->state != WORLD_PLAYING;
    bool greedy = world->hero.algorithm == ALGORITHM_GREEDY;
    tool_button(row, COMMAND_PEBBLE,
                (UiButton){.icon = "icon.pebble",
                           .tip = "Throw a pebble",
                           .key = "Right click",
                           .disabled = off || world->hero.pebbles == 0});
    tool_button(row, COMMAND_QUEUE,
                (UiButton){.icon = "icon.add_stop",
                           .tip = "Add stops to the walk",
                           .key = "Shift + click",
                           .disabled = off});
    action_button(row, ACTION_HERO_MODE,
                  (UiButton){.label = algorithm_title(world->hero.algorithm),
                             .tip = greedy ? "He steps straight at the target. Switch to A*"
                                           : "He takes the cheapest route. Switch to greedy",
                             .disabled = off});
}

// On one line if it fits, or else on two small ones.
static void draw_hint(Display *display, SDL_Rect box, const Session *session)
{
    const char *hint = game_sim(session->game)->level->hint;
    if (!*hint)
        hint = session->source.file->note ? session->source.file->note : USUAL_HINT;
    TextStyle style = ui_style(display->ui, UI_BODY, UI_INK);
    if (text_width(display->text, style, hint) > box.w)
        style = ui_style(display->ui, UI_SMALL, UI_INK);
    int height = text_wrapped_size(display->text, style, box.w, hint).y;
    if (height > box.h)
        ui_tip(display->ui, box, hint, NULL);
    text_draw_wrapped(display->text, style, rect_centred(box, box.w, height), hint);
}

static void draw_bottom(Row row, Display *display, const Hud *hud)
{
    Ui *ui = display->ui;
    SDL_Rect own_row = cut_top(&row.area, is_wide(display) ? 0 : ui_px(ui, BAR_HEIGHT));
    draw_time_buttons(&row, hud->session);
    next_box(&row, UI_GAP);
    draw_order_buttons(&row, hud->session);

    SDL_Rect rest = rect_inset(row.area, ui_px(ui, UI_GAP), 0);
    ui_label(ui, cut_right(&rest, ui_px(ui, READOUT_WIDTH)), UI_STRONG, hud->readout.ink,
             TEXT_RIGHT, hud->readout.words);
    draw_hint(display, is_wide(display) ? rest : rect_inset(own_row, ui_px(ui, UI_GAP), 0),
              hud->session);
}

HudInput hud_draw(Display *display, const Hud *hud)
{
    Layout layout = lay_out(display);
    HudInput input = {.action = ACTION_NONE, .tool = hud->tool};
    Row row = {.ui = display->ui, .settings = hud->settings, .cut = cut_left, .input = &input};
    row.area = draw_bar(display->ui, layout.top);
    draw_top(row, display, hud);
    row.area = draw_bar(display->ui, layout.bottom);
    draw_bottom(row, display, hud);
    return input;
}
