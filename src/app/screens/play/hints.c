#include "hints.h"

#include "session/solution.h"
#include "tiptoe/view/palette.h"
#include "tiptoe/view/sound.h"

enum { CARD_WIDTH = 700, BUTTON_WIDTH = 136, MARK_WIDTH = 3 }; // in units

bool hints_close(Hints *hints)
{
    bool was_open = hints->step != HINT_CLOSED;
    g_clear_pointer(&hints->search, hint_search_free);
    hints->hint = NULL;
    hints->step = HINT_CLOSED;
    hints->is_going_back = hints->playback->session->shows_hint = false;
    return was_open;
}

void hints_free(Hints *hints)
{
    hints_close(hints);
    win_free(&hints->latest);
}

static void ask(Hints *hints, HintStep step)
{
    Session *session = hints->playback->session;
    const Sim *sim = game_sim(session->game);
    hints_close(hints);
    planning_return(hints->playback->planning);
    if (session->pause == PAUSE_NONE)
        session->pause = PAUSE_UNTIL_ORDER;
    session->hinted = true;

    CommandLog past = {0};
    if (!game_was_edited(session->game))
        orders_append_to(&past, game_past(session->game));
    Win known = session_known_win(session);
    hints->search = hint_search_new((HintQuery){sim->level, sim->world,
                                                game_was_edited(session->game) ? NULL : &past,
                                                &hints->latest, &known});
    win_free(&known);
    command_log_free(&past);
    hints->step = step;
    hints->revision = game_revision(session->game);
    hints->tick = sim->world->tick;
    hints->playback->pause_at = 0;
}

static bool must_go_back(const Hints *hints)
{
    return hints->hint && hints->hint->is_found && hints->hint->from_tick < hints->tick;
}

// The commands of the win's first order.
static Orders next_order(const Hints *hints)
{
    Orders all = orders_of(&hints->hint->win.log);
    return all.count > 0 ? orders_until(all, all.items[0].tick) : all;
}

static void plan_next_order(Hints *hints)
{
    Session *session = hints->playback->session;
    Orders order = next_order(hints);
    Orders rest = orders_skip(orders_of(&hints->hint->win.log), order.count);
    planning_begin_change(hints->playback->planning);
    plan_cut(session->game, session_world(session)->tick);
    for (int i = 0; i < order.count; i++)
        plan_add(session->game, order.items[i]);
    planning_return(hints->playback->planning);
    if (rest.count > 0)
        hints->playback->pause_at = MAX(order.items[0].tick + 1, rest.items[0].tick - LEEWAY_TICKS);
    session->pause = PAUSE_NONE;
    camera_resume_following(session->view.camera);
    hints_close(hints);
}

void hints_press(Hints *hints)
{
    const Session *session = hints->playback->session;
    const Sim *sim = game_sim(session->game);
    if (session->watching || sim->world->state == WORLD_WON || hints->is_going_back)
        return;
    if (sim->level->exit_count == 0) {
        toasts_add(hints->playback->display->toasts, TOAST_NOTE,
                   "This map has no exit, so there is nothing to solve.");
    } else if (hints->step == HINT_CLOSED) {
        ask(hints, *sim->level->idea && !hints->has_told_idea ? HINT_IDEA : HINT_LANDMARK);
        hints->has_told_idea = true;
    } else if (hints->step == HINT_IDEA) {
        hints->step = HINT_LANDMARK;
    } else if (must_go_back(hints)) {
        planning_look_at(hints->playback->planning, hints->hint->from_tick);
        sound_play(hints->playback->display->sound, CUE_REWIND);
        hints->is_going_back = true;
    } else if (hints->hint && !hints->hint->is_found) {
        hints_close(hints);
    } else if (hints->hint && hints->step == HINT_LANDMARK) {
        hints->step = HINT_ORDER;
    } else if (hints->hint) {
        plan_next_order(hints);
    }
}

// An order stays on show while time runs up to it, so that the player can give it himself.
static bool is_stale(const Hints *hints)
{
    const Session *session = hints->playback->session;
    int tick = session_world(session)->tick;
    int last = session->shows_hint ? session->hint.tick + LEEWAY_TICKS : hints->tick;
    return game_revision(session->game) != hints->revision || tick < hints->tick || tick > last;
}

static void show_order(Hints *hints)
{
    Session *session = hints->playback->session;
    const Hero *hero = &session_world(session)->hero;
    session->shows_hint = true;
    session->hint = next_order(hints).items[0];
    if (session->hint.kind == COMMAND_TOY)
        session->hint.tile =
            hero->stop_count > 0 ? hero->stops[hero->stop_count - 1] : hero->mover.to;
    camera_reveal(session->view.camera, session->hint.tile);
}

static void search_on(Hints *hints)
{
    Deadline deadline = deadline_in(SOLVING_MILLISECONDS);
    do
        hints->hint = hint_search_advance(hints->search, FRAME_SLICE);
    while (!hints->hint && !deadline_has_passed(deadline));
    if (!hints->hint || !hints->hint->is_found)
        return;
    win_free(&hints->latest);
    hints->latest = win_copy(&hints->hint->win);
}

void hints_update(Hints *hints)
{
    Session *session = hints->playback->session;
    if (hints->is_going_back && !hints->playback->planning->rewinding) {
        planning_clear(hints->playback->planning);
        ask(hints, HINT_LANDMARK);
    }
    if (hints->step == HINT_CLOSED || hints->is_going_back)
        return;
    if (is_stale(hints)) {
        hints_close(hints);
        return;
    }
    if (!hints->hint)
        search_on(hints);
    if (!hints->hint || !hints->hint->is_found || must_go_back(hints))
        return;
    if (hints->step == HINT_ORDER && !session->shows_hint && next_order(hints).count > 0)
        show_order(hints);
    if (hints->step == HINT_LANDMARK && !hints->has_revealed)
        camera_reveal(session->view.camera, hints->hint->landmark.tile);
    hints->has_revealed = hints->step == HINT_LANDMARK;
}

bool hints_are_busy(const Hints *hints)
{
    return hints->is_going_back || (hints->search && !hints->hint);
}

// --- The card ---

static char *landmark_words(const Hint *hint)
{
    static const char *const words[][2] = {
        [LANDMARK_TAKE] = {"The marked ", " comes next."},
        [LANDMARK_WORK] = {"The marked ", " comes next."},
        [LANDMARK_USE] = {"A ", " belongs on the marked tile."},
        [LANDMARK_WAIT] = {"The marked tile is the place to wait.", ""},
        [LANDMARK_EXIT] = {"Only the way out is left.", ""},
    };
    const Landmark *landmark = &hint->landmark;
    return g_strconcat(hint->is_seen ? "From here you will be seen, but can still win. " : "",
                       words[landmark->kind][0], landmark->name ? landmark->name : "",
                       words[landmark->kind][1], NULL);
}

static char *order_words(const Hints *hints)
{
    Orders order = next_order(hints);
    if (order.count == 0)
        return g_strdup("He needs no more orders. Let him walk on.");
    int wait = order.items[0].tick - session_world(hints->playback->session)->tick;
    Words when = wait > 0
                     ? format_words("In %s", seconds_words((double)wait / TICKS_PER_SECOND).text)
                     : format_words("Now");
    const char *what = order.items[0].kind == COMMAND_PEBBLE ? "throw a pebble at the marked tile"
                       : order.items[0].kind == COMMAND_TOY  ? "set down a toy"
                                                             : "walk to the marked tile";
    return g_strdup_printf("%s, %s%s.", when.text, what,
                           order.count > 1 ? ", and then on by the numbered ones" : "");
}

// `*button` is what another press would do, or NULL.
static char *card_words(const Hints *hints, const char **button)
{
    const Hint *hint = hints->hint;
    *button = "Tell me more";
    if (hints->step == HINT_IDEA)
        return g_strdup(game_sim(hints->playback->session->game)->level->idea);
    if (!hint || !hint->is_found) {
        *button = NULL;
        return g_strdup(hint ? "No win was found from here, nor from the start." : "Thinking…");
    }
    if (must_go_back(hints)) {
        double back = (double)(hints->tick - hint->from_tick) / TICKS_PER_SECOND;
        *button = "Rewind";
        return hint->from_tick == 0
                   ? g_strdup("No win was found from here. There is one from the start.")
                   : g_strdup_printf("No win was found from here. There is one from %s ago.",
                                     seconds_words(back).text);
    }
    if (hints->step == HINT_LANDMARK)
        return landmark_words(hint);
    *button = next_order(hints).count > 0 ? "Do it" : "Play on";
    return order_words(hints);
}

// `number` may be 0.
static void mark_tile(const Hints *hints, Tile tile, int number)
{
    Ui *ui = hints->playback->display->ui;
    const Camera *camera = hints->playback->session->view.camera;
    int width = ui_px(ui, MARK_WIDTH);
    SDL_Rect box = camera_tile_rect(camera, tile), shown;
    if (number == 0)
        box = rect_inset(box, -width, -width);
    SDL_Rect sides[4];
    sides[0] = cut_top(&box, width);
    sides[1] = cut_bottom(&box, width);
    sides[2] = cut_left(&box, width);
    sides[3] = cut_right(&box, width);
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        if (SDL_IntersectRect(&sides[i], &camera->viewport, &shown))
            ui_fill(ui, shown, COLOUR_LILAC);
    if (number > 0 && SDL_IntersectRect(&box, &camera->viewport, &shown)) {
        ui_fill(ui, shown, colour_with_alpha(COLOUR_PLUM, 150));
        ui_label(ui, shown, UI_STRONG, UI_INK, TEXT_CENTRE, format_words("%d", number).text);
    }
}

// Returns the tile that the card should keep clear of.
static Tile draw_marks(const Hints *hints)
{
    const Session *session = hints->playback->session;
    const Hint *hint = hints->hint;
    if (session->shows_hint) {
        // Of two stops on one tile, the earlier shows.
        Orders order = next_order(hints);
        for (int i = order.count - 1; i > 0; i--) {
            bool is_repeat = false;
            for (int earlier = 0; earlier < i; earlier++)
                is_repeat |= tile_equal(order.items[earlier].tile, order.items[i].tile);
            if (!is_repeat)
                mark_tile(hints, order.items[i].tile, i + 1);
        }
        mark_tile(hints, session->hint.tile, 0);
        return session->hint.tile;
    }
    if (hints->step != HINT_LANDMARK || !hint || !hint->is_found || must_go_back(hints))
        return session_world(session)->hero.mover.to;
    mark_tile(hints, hint->landmark.tile, 0);
    return hint->landmark.tile;
}

void hints_draw(Hints *hints)
{
    if (hints->step == HINT_CLOSED || hints->is_going_back || is_stale(hints))
        return;
    Display *display = hints->playback->display;
    Ui *ui = display->ui;
    const Camera *camera = hints->playback->session->view.camera;
    SDL_Rect area = camera->viewport, focus = camera_tile_rect(camera, draw_marks(hints));
    const char *button;
    g_autofree char *words = card_words(hints, &button);
    TextStyle style = ui_style(ui, UI_BODY, UI_INK);
    int gap = ui_px(ui, UI_GAP), row = ui_px(ui, UI_ROW);
    int width = MIN(ui_px(ui, CARD_WIDTH), area.w - 2 * gap);
    int text_room = width - 5 * gap - 2 * row - ui_px(ui, BUTTON_WIDTH);
    int height = MIN(text_wrapped_size(display->text, style, text_room, words).y, area.h / 2);

    NoticeEdge edge = focus.y > area.y + area.h / 2 ? NOTICE_AT_TOP : NOTICE_AT_BOTTOM;
    SDL_Rect box = notice_place(ui, &area, edge, width, MAX(height, row) + 2 * gap);
    ui_panel(ui, box, UI_NOTICE);
    box = rect_inset(box, gap, gap);
    ui_icon(ui, rect_centred(cut_left(&box, row), row, row), "icon.hint");
    cut_left(&box, gap);
    SDL_Rect text = cut_left(&box, text_room);
    text_draw_wrapped(display->text, style, rect_centred(text, text.w, height), words);
    box = rect_centred(box, box.w, row);
    bool closes = ui_button(ui, cut_right(&box, row),
                            (UiButton){.icon = "icon.close", .tip = "Close", .key = "Esc"});
    UiButton more = {button, .primary = true,
                     .key = action_key_name(hints->playback->settings, ACTION_HINT)};
    if (button && ui_button(ui, rect_inset(box, gap, 0), more))
        hints_press(hints);
    else if (closes)
        hints_close(hints);
}
