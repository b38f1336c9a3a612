// Sound, picture and play on the left, and the keys on the right.
#include <stdlib.h>

#include "menu.h"
#include "platform/host.h"
#include "tiptoe/view/sound.h"

typedef struct SettingsScreen {
    Menu menu;
    Action listening;     // for its new key, or ACTION_NONE
    int height, scrolled; // of the page
    bool unsaved;         // the volume is saved on leaving, not at each step of a drag
} SettingsScreen;

static void save(SettingsScreen *screen)
{
    profile_save_settings(screen->menu.profile, screen->menu.display->toasts);
    screen->unsaved = false;
}

static void listen_for(SettingsScreen *screen, Action action)
{
    screen->listening = action;
    screen->menu.screen.wants_every_key = action != ACTION_NONE;
}

static void section(Ui *ui, SDL_Rect *column, const char *name)
{
    ui_label(ui, cut_top(column, ui_px(ui, 26)), UI_STRONG, UI_INK_GOOD, TEXT_LEFT, name);
}

static bool toggle(Ui *ui, SDL_Rect *column, const char *label, const char *note, bool *value)
{
    bool changed = ui_toggle(ui, cut_top(column, ui_px(ui, 36)), label, value);
    if (note)
        ui_paragraph(ui, column, UI_SMALL, UI_INK_DIM, note);
    return changed;
}

static bool draw_volume(SettingsScreen *screen, SDL_Rect row, const char *label, int *volume)
{
    Ui *ui = screen->menu.display->ui;
    g_autofree char *figure = g_strdup_printf("%d%%", *volume);
    ui_label(ui, cut_left(&row, ui_px(ui, 80)), UI_BODY, UI_INK, TEXT_LEFT, label);
    ui_label(ui, cut_right(&row, ui_px(ui, 52)), UI_BODY, UI_INK_DIM, TEXT_RIGHT, figure);
    bool changed = ui_slider(ui, row, volume, 0, 100);
    screen->unsaved |= changed;
    return changed;
}

typedef struct Steps {
    int count;
    int values[5];
    const char *labels[5];
} Steps;

static const Steps SPEEDS = {5, {50, 75, 100, 150, 200}, {"50%", "75%", "100%", "150%", "200%"}};
static const Steps TEXT_SIZES = {3, {100, 120, 140}, {"Normal", "Large", "Largest"}};

// A value that was typed into the file shows as the nearest step.
static bool choose_step(Ui *ui, SDL_Rect *column, const char *label, const Steps *steps, int *value)
{
    int chosen = 0;
    for (int i = 1; i < steps->count; i++)
        if (abs(steps->values[i] - *value) < abs(steps->values[chosen] - *value))
            chosen = i;
    ui_label(ui, cut_top(column, ui_px(ui, 34)), UI_BODY, UI_INK, TEXT_LEFT, label);
    bool changed =
        ui_choice(ui, cut_top(column, ui_px(ui, 32)), steps->labels, steps->count, &chosen);
    cut_top(column, ui_px(ui, 6));
    if (changed)
        *value = steps->values[chosen];
    return changed;
}

// These two return how far down they have drawn.
static int draw_general(SettingsScreen *screen, SDL_Rect column)
{
    Ui *ui = screen->menu.display->ui;
    Settings *settings = screen->menu.profile->settings;
    section(ui, &column, "Sound");
    ui_prefer_next(ui);
    if (draw_volume(screen, cut_top(&column, ui_px(ui, 36)), "Volume", &settings->volume))
        sound_play(screen->menu.display->sound, CUE_PRESS);
    draw_volume(screen, cut_top(&column, ui_px(ui, 36)), "Music", &settings->music_volume);
    bool changed = toggle(ui, &column, "Mute", NULL, &settings->muted);
    ui_rule(ui, cut_top(&column, ui_px(ui, 24)));
    section(ui, &column, "Screen");
    changed |= toggle(ui, &column, "Full screen", NULL, &settings->full_screen);
    changed |= toggle(ui, &column, "Reduced motion", "Stills the effects, and the camera’s glide.",
                      &settings->reduced_motion);
    changed |= choose_step(ui, &column, "Text size", &TEXT_SIZES, &settings->text_size);
    ui_rule(ui, cut_top(&column, ui_px(ui, 20)));
    section(ui, &column, "Play");
    changed |= toggle(ui, &column, "Foresight", "Shows where you would be seen, before you click.",
                      &settings->foresight);
    changed |= toggle(ui, &column, "Pause before a capture", NULL, &settings->capture_warning);
    cut_top(&column, ui_px(ui, 6));
    changed |= choose_step(ui, &column, "Game speed", &SPEEDS, &settings->speed);
    ui_paragraph(ui, &column, UI_SMALL, UI_INK_DIM, "Times and medals go by the game’s own clock.");
    if (changed)
        save(screen);
    return column.y;
}

static int draw_keys(SettingsScreen *screen, SDL_Rect column)
{
    Ui *ui = screen->menu.display->ui;
    Settings *settings = screen->menu.profile->settings;
    int button_width = ui_px(ui, 140);
    SDL_Rect heading = cut_top(&column, ui_px(ui, 26));
    SDL_Rect reset = cut_right(&heading, button_width);
    section(ui, &heading, "Keys");
    cut_top(&column, ui_px(ui, 10));
    int pitch = ui_px(ui, 29);
    for (Action action = 0; action < ACTION_REBINDABLE_COUNT; action++) {
        SDL_Rect row = rect_inset(cut_top(&column, pitch), 0, ui_px(ui, 1));
        bool listening = screen->listening == action;
        UiButton key = {.label = listening ? "Press a key…" : action_key_name(settings, action),
                        .selected = listening};
        if (ui_button(ui, cut_right(&row, button_width), key))
            listen_for(screen, listening ? ACTION_NONE : action);
        ui_label(ui, row, UI_BODY, listening ? UI_INK_GOOD : UI_INK, TEXT_LEFT,
                 action_info(action)->label);
    }
    if (ui_button(ui, reset, (UiButton){"Reset keys", .disabled = settings->binding_count == 0})) {
        settings->binding_count = 0;
        listen_for(screen, ACTION_NONE);
        save(screen);
    }
    return column.y;
}

static void draw_transfer(const Menu *menu, SDL_Rect row)
{
    Ui *ui = menu->display->ui;
    int gap = ui_px(ui, 8);
    if (ui_button(ui, rect_column(row, 0, 2, gap), (UiButton){.label = "Export progress"}))
        profile_export(menu->profile, menu->display->toasts);
    if (!ui_button(ui, rect_column(row, 1, 2, gap), (UiButton){.label = "Import progress"}))
        return;
    if (host_can_pick_files())
        host_pick_files();
    else
        toasts_add(menu->display->toasts, TOAST_NOTE, "Drop the exported file on this window");
}

static void draw(Screen *base)
{
    SettingsScreen *screen = (SettingsScreen *)base;
    if (!menu_begin(&screen->menu))
        return;
    Ui *ui = screen->menu.display->ui;
    SDL_Rect page = menu_scrolling_panel(&screen->menu, 780, 740);
    SDL_Rect header = menu_header(&screen->menu, &page, "Settings");
    if (screen->listening != ACTION_NONE)
        ui_label(ui, header, UI_BODY, UI_INK_GOOD, TEXT_RIGHT,
                 "Press the new key, or Esc to cancel");
    else
        draw_transfer(&screen->menu,
                      rect_inset(cut_right(&header, ui_px(ui, 320)), 0, ui_px(ui, 3)));
    page =
        ui_scroll_begin(ui, rect_inset(page, ui_px(ui, 4), 0), screen->height, &screen->scrolled);
    page.h = SDL_MAX_SINT16;
    int left = draw_general(screen, rect_column(page, 0, 2, ui_px(ui, 40)));
    int right = draw_keys(screen, rect_column(page, 1, 2, ui_px(ui, 40)));
    screen->height = MAX(left, right) - page.y;
    ui_scroll_end(ui);
}

static void handle(Screen *base, const Intent *intent)
{
    SettingsScreen *screen = (SettingsScreen *)base;
    if (screen->listening == ACTION_NONE) {
        menu_handle(base, intent);
        return;
    }
    if (intent->input.kind != INPUT_KEY_DOWN || intent->input.repeat)
        return;
    bool cancels = intent->input.device != DEVICE_KEYBOARD ||
                   (intent->input.key == WIDGET_KEY_BACK && screen->listening != ACTION_MENU);
    if (!cancels) {
        const char *refusal =
            rebind(screen->menu.profile->settings, screen->listening, intent->key);
        sound_play(screen->menu.display->sound, refusal ? CUE_REFUSE : CUE_PRESS);
        if (refusal)
            toasts_add(screen->menu.display->toasts, TOAST_NOTE, "%s", refusal);
        else
            save(screen);
    }
    listen_for(screen, ACTION_NONE);
}

static void free_screen(Screen *base)
{
    SettingsScreen *screen = (SettingsScreen *)base;
    if (screen->unsaved)
        save(screen);
    menu_free(base);
}

Screen *settings_screen_new(ScreenContext context)
{
    static const ScreenType type = {
        .name = "settings", .handle = handle, .draw = draw, .free = free_screen};
    SettingsScreen *screen = menu_new(sizeof *screen, &type, context);
    screen->listening = ACTION_NONE;
    return &screen->menu.screen;
}
