#include "hud.h"

#include "platform/device_words.h"
#include "status.h"

// In units. The bars leave room for 12.5 rows of tiles at three times their size in 720 pixels.
enum {
    BAR_HEIGHT = 44,
    TIMELINE_HEIGHT = 32,
    BUTTON_WIDTH = 40,
    BUTTON_GAP = 4,
    READOUT_WIDTH = 300,
    READOUT_STEP = 75,
    HINT_HEIGHT = 34,
    WIDE_WINDOW = 1000, // narrower than this, the hint gets a row of its own
};

static const char USUAL_HINT[] =
    "Point at a tile to see what would happen, and click to walk there.";

typedef struct HudAreas {
    SDL_Rect top, bottom, viewport;
} HudAreas;

static bool is_wide(const Display *display)
{
    return display->width >= ui_px(display->ui, WIDE_WINDOW);
}

static HudAreas lay_out(const Display *display)
{
    int bar = ui_px(display->ui, BAR_HEIGHT);
    HudAreas layout = {.viewport = {0, 0, display->width, display->height}};
    layout.top = cut_top(&layout.viewport, bar);
    layout.bottom = cut_bottom(
        &layout.viewport,
        bar + ui_px(display->ui, TIMELINE_HEIGHT + (is_wide(display) ? 0 : HINT_HEIGHT)));
    return layout;
}

SDL_Rect hud_viewport(const Display *display)
{
    return lay_out(display).viewport;
}

// Draws a bar, and returns the room inside it. Presses pass through, to reach the timeline.
static SDL_Rect draw_bar(Ui *ui, SDL_Rect bar)
{
    ui_frame(ui, rect_inset(bar, -ui_px(ui, UI_GAP), 0), UI_PANEL);
    return rect_inset(bar, ui_px(ui, BUTTON_GAP), ui_px(ui, BUTTON_GAP));
}

// A row of buttons, filled from one end.
typedef struct ButtonRow {
    Ui *ui;
    const Settings *settings;
    SDL_Rect area;
    SDL_Rect (*cut)(SDL_Rect *area, int width);
    HudInput *input;
} ButtonRow;

static SDL_Rect next_box(ButtonRow *row, int units)
{
    SDL_Rect box = row->cut(&row->area, ui_px(row->ui, units));
    row->cut(&row->area, ui_px(row->ui, BUTTON_GAP));
    return box;
}

static void action_button(ButtonRow *row, Action action, UiButton button)
{
    if (!button.key)
        button.key = action_key_name(row->settings, action);
    if (!button.tip)
        button.tip = action_info(action)->label;
    if (ui_button(row->ui, next_box(row, BUTTON_WIDTH), button))
        row->input->action = action;
}

static void tool_button(ButtonRow *row, CommandKind tool, UiButton button)
{
    button.selected = row->input->tool == tool;
    if (ui_button(row->ui, next_box(row, BUTTON_WIDTH), button))
        *row->input =
            (HudInput){.action = ACTION_NONE, .tool = button.selected ? COMMAND_CLICK : tool};
}

static void draw_top(ButtonRow row, Display *display, const Hud *hud)
{
    action_button(&row, ACTION_MENU, (UiButton){.icon = "icon.menu"});
    row.cut = cut_right;
    action_button(&row, ACTION_HELP, (UiButton){.icon = "icon.help"});
    action_button(&row, ACTION_LAB,
                  (UiButton){.icon = "icon.lab", .tip = "Path lab: watch anyone think, or edit"});
    action_button(&row, ACTION_OVERLAY,
                  (UiButton){.icon = "icon.overlay", .selected = hud->session->view.overlay});
    action_button(&row, ACTION_HINT,
                  (UiButton){.icon = "icon.hint",
                             .tip = "A hint from here; it costs the No regrets medal",
                             .disabled = hud->session->watching});
    status_draw(display, rect_inset(row.area, ui_px(row.ui, UI_GAP), 0), hud->session, hud->shown);
}

// The first level needs no plan, so it keeps those buttons back until the player pauses.
static bool offers_planning(const Session *session)
{
    return session->source.campaign_level != 0 || session->pause == PAUSE_HELD ||
           game_has_future(session->game);
}

static void draw_time_buttons(ButtonRow *row, const Session *session)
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
    UiButton fast = {.icon = "icon.fast_forward",
                     .tip = "Hold to run time fast",
                     .key = action_key_name(row->settings, ACTION_FAST_FORWARD)};
    row->input->fast_held =
        offers_planning(session) && ui_hold_button(row->ui, next_box(row, BUTTON_WIDTH), fast);
    action_button(row, ACTION_RESTART, (UiButton){.icon = "icon.restart"});
}

static void draw_order_buttons(ButtonRow *row, const Hud *hud)
{
    const World *world = hud->shown->world;
    bool off = world->state != WORLD_PLAYING;
    bool greedy = world->hero.algorithm == ALGORITHM_GREEDY;
    if (hud->shown->level->pebbles > 0)
        tool_button(row, COMMAND_PEBBLE,
                    (UiButton){.icon = "icon.pebble",
                               .tip = "Throw a pebble",
                               .key = "Right click",
                               .disabled = off || world->hero.pebbles == 0});
    if (hud->shown->level->toys > 0)
        tool_button(
            row, COMMAND_TOY,
            (UiButton){.icon = "icon.toy",
                       .tip = "See who would come to a toy here, then click the map to set it down",
                       .key = action_key_name(row->settings, ACTION_TOY),
                       .disabled = off || world->hero.toys == 0});
    tool_button(row, COMMAND_QUEUE,
                (UiButton){.icon = "icon.add_stop",
                           .tip = "Add stops to the walk",
                           .key = "Shift + click",
                           .disabled = off});
    UiButton wait = {.icon = "icon.go_when_safe",
                     .tip = "Click a tile, and he goes as soon as it is safe",
                     .key = action_key_name(row->settings, ACTION_GO_WHEN_SAFE),
                     .selected = hud->when_safe,
                     .disabled = off};
    if (hud->planning->future && (hud->when_safe || offers_planning(hud->session)) &&
        ui_button(row->ui, next_box(row, BUTTON_WIDTH), wait))
        *row->input =
            (HudInput){.action = ACTION_NONE, .tool = COMMAND_CLICK, .when_safe = !hud->when_safe};
    action_button(
        row, ACTION_HERO_MODE,
        (UiButton){.icon = greedy ? "icon.next" : "icon.route",
                   .tip = greedy
                              ? "He heads straight for a click (greedy). Switch to finding the way"
                              : "He finds the way round walls (A*). Switch to heading straight",
                   .disabled = off});
}

// They show only once there is a plan to work on.
static void draw_plan_buttons(ButtonRow *row, const Planning *planning)
{
    const PlanHistory *history = &planning->history;
    bool none = planning_selected(planning) < 0;
    if (planning->session->pause == PAUSE_NONE ||
        (none && history->undo.count + history->redo.count == 0))
        return;
    next_box(row, UI_GAP);
    action_button(
        row, ACTION_UNDO,
        (UiButton){.icon = "icon.undo", .key = "Ctrl+Z", .disabled = history->undo.count == 0});
    action_button(
        row, ACTION_REDO,
        (UiButton){.icon = "icon.redo", .key = "Ctrl+Y", .disabled = history->redo.count == 0});
    action_button(
        row, ACTION_DELETE_ORDER,
        (UiButton){.icon = "icon.delete", .tip = "Delete the lit order", .disabled = none});
    action_button(row, ACTION_ORDER_EARLIER,
                  (UiButton){.icon = "icon.minus",
                             .tip = "The lit order a little earlier",
                             .disabled = none});
    action_button(
        row, ACTION_ORDER_LATER,
        (UiButton){.icon = "icon.plus", .tip = "The lit order a little later", .disabled = none});
}

// At the timeline's end, while time stands still. Returns the room that they leave.
static SDL_Rect draw_cursor_buttons(ButtonRow row, const Planning *planning)
{
    static const struct {
        Action action;
        const char *icon, *tip;
    } buttons[] = {{ACTION_TO_END, "icon.step_forward", "To the end of the plan"},
                   {ACTION_STEP_FORWARD, "icon.next", "A moment on"},
                   {ACTION_STEP_BACK, "icon.back", "A moment back"},
                   {ACTION_TO_START, "icon.step_back", "Back to the present"}};
    row.cut = cut_right;
    for (size_t i = 0; i < G_N_ELEMENTS(buttons) && planning->future; i++) {
        UiButton button = {.icon = buttons[i].icon,
                           .tip = buttons[i].tip,
                           .key = action_key_name(row.settings, buttons[i].action)};
        SDL_Rect box = next_box(&row, TIMELINE_HEIGHT - BUTTON_GAP);
        if (planning->session->pause == PAUSE_HELD && ui_button(row.ui, box, button))
            row.input->action = buttons[i].action;
    }
    return row.area;
}

static void draw_readout(ButtonRow *row, const Display *display, const Readout *readout)
{
    Text *text = display->text;
    Ui *ui = row->ui;
    const char *go = control_name(controls_in_use(display, row->settings), ACTION_GO_WHEN_SAFE);
    Words advice = readout->safe_later && go
                       ? format_words("%s: press %s to go then", readout->advice.text, go)
                       : readout->advice;
    // In steps, so that the hint beside it keeps still as the figures change.
    int step = ui_px(ui, READOUT_STEP),
        width = text_width(text, ui_style(ui, UI_STRONG, UI_INK), readout->words);
    UiFont font = width > ui_px(ui, READOUT_WIDTH) ? UI_SMALL : UI_STRONG;
    width = MAX(width, text_width(text, ui_style(ui, UI_SMALL, UI_INK), advice.text));
    SDL_Rect box = cut_right(&row->area, MIN((width / step + 1) * step, ui_px(ui, READOUT_WIDTH)));
    if (*advice.text)
        ui_label(ui, cut_bottom(&box, box.h * 4 / 9), UI_SMALL,
                 readout->safe_later ? UI_INK_GOOD : UI_INK_DIM, TEXT_RIGHT, advice.text);
    ui_label(ui, box, font, readout->ink, TEXT_RIGHT, readout->words);
}

// On one line if it fits, or else on two small ones.
static void draw_hint(Display *display, SDL_Rect box, const Hud *hud)
{
    const Session *session = hud->session;
    const char *advice = hud->message ? hud->message : game_sim(session->game)->level->hint;
    UiInk ink = hud->message ? UI_INK_ACCENT : UI_INK;
    if (!*advice)
        advice = session->source.file->note ? session->source.file->note : USUAL_HINT;
    g_autofree char *hint = words_for_controls(controls_in_use(display, hud->settings), advice);
    TextStyle style = ui_style(display->ui, UI_BODY, ink);
    if (text_width(display->text, style, hint) > box.w)
        style = ui_style(display->ui, UI_SMALL, ink);
    int height = text_wrapped_size(display->text, style, box.w, hint).y;
    if (height > box.h)
        ui_tip(display->ui, box, hint, NULL);
    text_draw_wrapped(display->text, style, rect_centred(box, box.w, height), hint);
}

static void draw_bottom(ButtonRow row, Display *display, const Hud *hud)
{
    Ui *ui = display->ui;
    ButtonRow strip = row;
    strip.area = cut_top(&row.area, ui_px(ui, TIMELINE_HEIGHT - BUTTON_GAP));
    cut_top(&row.area, ui_px(ui, BUTTON_GAP));
    SDL_Rect timeline = draw_cursor_buttons(strip, hud->planning);
    ButtonRow words = row;
    words.area = cut_top(&row.area, is_wide(display) ? 0 : ui_px(ui, HINT_HEIGHT));
    draw_time_buttons(&row, hud->session);
    next_box(&row, UI_GAP);
    if (hud->session->watching) {
        UiButton take_over = {.label = "Take over", .tip = "Play on from here yourself"};
        row.input->take_over = ui_button(
            ui, cut_left(&row.area, ui_button_width(ui, take_over, row.area.h)), take_over);
    } else {
        draw_order_buttons(&row, hud);
        draw_plan_buttons(&row, hud->planning);
    }
    words.area = rect_inset(is_wide(display) ? row.area : words.area, ui_px(ui, UI_GAP), 0);
    if (*hud->readout.words)
        draw_readout(&words, display, &hud->readout);
    if (hud->message || session_world(hud->session)->state == WORLD_PLAYING)
        draw_hint(display, words.area, hud);
    row.input->timeline = timeline;
    ui_frame(ui, hud->session->pause == PAUSE_HELD ? timeline : strip.area, UI_WELL);
}

// The first level before anything has been done in it, when no tool and no timeline is of use.
static bool is_first_screen(const Hud *hud)
{
    const Session *session = hud->session;
    const PlanHistory *history = &hud->planning->history;
    return session->source.campaign_level == 0 && session->pause == PAUSE_UNTIL_ORDER &&
           hud->shown->world->tick == 0 && !session->watching && !session->hinted &&
           history->undo.count + history->redo.count == 0;
}

static void draw_first_bottom(ButtonRow row, Display *display, const Hud *hud)
{
    int height = ui_px(row.ui, BAR_HEIGHT - 2 * BUTTON_GAP);
    row.area = rect_centred(row.area, row.area.w - 2 * ui_px(row.ui, UI_GAP), height);
    if (*hud->readout.words)
        draw_readout(&row, display, &hud->readout);
    draw_hint(display, row.area, hud);
}

HudInput hud_draw(Display *display, const Hud *hud)
{
    HudAreas layout = lay_out(display);
    HudInput input = {.action = ACTION_NONE, .tool = hud->tool, .when_safe = hud->when_safe};
    ButtonRow row = {
        .ui = display->ui, .settings = hud->settings, .cut = cut_left, .input = &input};
    row.area = draw_bar(display->ui, layout.top);
    draw_top(row, display, hud);
    row.area = draw_bar(display->ui, layout.bottom);
    (is_first_screen(hud) ? draw_first_bottom : draw_bottom)(row, display, hud);
    return input;
}
