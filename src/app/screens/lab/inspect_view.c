// One mover's state of mind, in a world that can be stepped both ways.
#include "common/form.h"
#include "common/repath_trial.h"
#include "common/transport.h"
#include "platform/clock.h"
#include "views.h"

enum { PICK_RANGE = 14, PORTRAIT_ROW = 44, CLOCK_WIDTH = 150 };

typedef struct InspectView {
    View view;
    Transport transport;
    Ticker ticker;
    Form form;
    Route route;
    uint64_t route_changes; // game_changes when the route was worked out
    int route_subject;
} InspectView;

enum {
    MOVES_A_FRAME = 40000,              // of one enemy by one tick
    LOOK_AHEAD = 10 * TICKS_PER_SECOND, // how far the slider reaches into the future at first
};

// Stops at the world's present tick.
static void stop_at_present(InspectView *self, const Lab *lab)
{
    int tick = lab_sim(lab)->world->tick;
    self->transport = (Transport){.at = tick, .end = MAX(self->transport.end, tick + LOOK_AHEAD)};
}

// Takes the world to the tick that the transport asks for, which in a crowd may take a few frames.
// Returns whether it has further to go.
static bool follow_transport(InspectView *self, Lab *lab, double seconds)
{
    Transport *transport = &self->transport;
    Game *game = lab->session->game;
    const World *world = game_sim(game)->world;
    if (transport->playing)
        transport->at = world->tick + ticker_advance(&self->ticker, seconds);
    if (transport->at == world->tick)
        return transport->playing;

    int steps = MAX(1, MOVES_A_FRAME / (world->enemy_count + 20));
    if (transport->at < world->tick) {
        game_seek(game, transport->at, steps);
    } else {
        for (; steps > 0 && game_sim(game)->world->tick < transport->at; steps--)
            game_step(game, NULL);
    }
    session_refresh_scene(lab->session);

    world = game_sim(game)->world;
    if (world->state != WORLD_PLAYING && transport->at >= world->tick)
        *transport = (Transport){.at = world->tick, .end = transport->end};
    transport->end = MAX(transport->end, world->tick);
    return true;
}

void inspect_view_go_to(View *view, int tick)
{
    Transport *transport = &((InspectView *)view)->transport;
    transport->playing = tick < 0;
    transport->at = tick < 0 ? transport->at : tick;
}

static void choose(Lab *lab, int subject)
{
    lab->subject = subject;
    lab->subject_fresh = true;
}

static bool pointed_subject(const Lab *lab, int *subject)
{
    const Camera *camera = lab->session->view.camera;
    if (tile_is_none(pointed_tile(lab->display, camera)))
        return false;
    Position place = camera_position_at(camera, lab->display->pointer.at);
    double range = MAX(0.9, ui_px(lab->display->ui, PICK_RANGE) / camera_tile_width(camera));
    return inspect_pick(lab_sim(lab), place, range, subject);
}

static void enter(View *view)
{
    InspectView *self = (InspectView *)view;
    stop_at_present(self, view->lab);
    self->route_changes = UINT64_MAX;
}

static void handle(View *view, const Intent *intent)
{
    Lab *lab = view->lab;
    int subject;
    if (camera_control_handle(&lab->camera_control, lab->session->view.camera, intent))
        return;
    Tile pressed = is_press(intent, BUTTON_PRIMARY)
                       ? pointed_tile(lab->display, lab->session->view.camera)
                       : NO_TILE;
    if (!tile_is_none(pressed) && lab_take_answer(lab, pressed))
        return;
    if (!tile_is_none(pressed) && pointed_subject(lab, &subject))
        choose(lab, subject);
    else if (intent->action == ACTION_OVERLAY)
        lab->session->view.overlay = !lab->session->view.overlay;
    else
        transport_act(&((InspectView *)view)->transport, intent->action);
}

static bool update(View *view, double seconds)
{
    Lab *lab = view->lab;
    bool panning = camera_control_update(&lab->camera_control, lab->session->view.camera, seconds);
    return follow_transport((InspectView *)view, lab, seconds) || panning;
}

// Corners on the tile, and a label so many tiles below it.
static void draw_place(const Lab *lab, Tile tile, const char *label, int below, SDL_Color colour)
{
    const Camera *camera = lab->session->view.camera;
    if (tile_is_none(tile))
        return;
    int size = ui_px(lab->display->ui, 12);
    SDL_Rect box = camera_tile_rect(camera, tile);
    lab_art_corners(lab->art, camera, box, colour);
    box.y += below * (box.h / 2 + size);
    lab_art_badge(lab->art, camera, box, label, size, colour);
}

static void draw_corners_on(const Lab *lab, int subject, SDL_Color colour)
{
    const Camera *camera = lab->session->view.camera;
    Mover mover = inspect(lab_sim(lab), subject).mover;
    SDL_Rect box = camera_position_rect(camera, mover_position(&mover, 0));
    lab_art_corners(lab->art, camera, rect_inset(box, -box.w / 8, -box.h / 8), colour);
}

static void draw_map(InspectView *self, const Inspection *seen)
{
    Lab *lab = self->view.lab;
    Session *session = lab->session;
    if (self->route_changes != game_changes(session->game) ||
        self->route_subject != seen->subject) {
        inspect_route(lab_sim(lab), seen->subject, &self->route);
        self->route_changes = game_changes(session->game);
        self->route_subject = seen->subject;
    }
    Frame frame = lab_frame(lab, session->view.camera);
    frame.overlay = session->view.overlay;
    unsigned below = SCENE_GROUND | SCENE_ROADS | SCENE_DANGER | SCENE_ORDERS;
    scene_draw_parts(session->view.scene, &frame, below);
    lab_art_route(lab->art, session->view.camera, &self->route, COLOUR_PATH);
    scene_draw_parts(session->view.scene, &frame, SCENE_ALL & ~(below | SCENE_FEEDBACK));

    // Each label is on the side away from the other.
    int side = seen->target.y > seen->last_known.y && !tile_is_none(seen->last_known) ? -1 : 1;
    draw_place(lab, seen->last_known, "hero last known", side, COLOUR_LILAC);
    draw_place(lab, seen->target, "target", -side, COLOUR_PATH);
    int pointed;
    if (pointed_subject(lab, &pointed))
        draw_corners_on(lab, pointed, COLOUR_WHITE);
    draw_corners_on(lab, seen->subject, COLOUR_MINT);
    lab_draw_map_controls(lab, session->view.camera);
}

static void draw_title(Form *form, Lab *lab, const Inspection *seen)
{
    Ui *ui = lab->display->ui;
    SDL_Rect row = form_row(form, PORTRAIT_ROW), well = cut_left(&row, row.h);
    ui_frame(ui, well, UI_WELL);
    ui_sprite(ui, well, portrait_of(lab->display, seen->kind), 0, (SpriteStyle){0});
    cut_left(&row, ui_px(ui, UI_GAP));
    row = rect_centred(row, row.w, ui_px(ui, UI_SMALL_ROW));
    int step = button_at_right(ui, &row, (UiButton){.icon = "icon.next", .tip = "The next mover"});
    step -= button_at_right(ui, &row, (UiButton){.icon = "icon.back", .tip = "The mover before"});
    ui_label(ui, row, UI_STRONG, UI_INK, TEXT_LEFT, capitalised(seen->kind).text);
    if (step) {
        choose(lab, inspect_next_subject(lab_sim(lab), seen->subject, step));
        Mover mover = inspect(lab_sim(lab), lab->subject).mover;
        camera_look_at(lab->session->view.camera, mover_position(&mover, 0));
    }
}

static Words place_words(Tile tile)
{
    return tile_is_none(tile) ? format_words("none") : format_words("%d,%d", tile.x, tile.y);
}

static void draw_timer(Form *form, const Inspection *seen)
{
    form_fact(form, "Hero last known at", "%s", place_words(seen->last_known).text);
    form_fact(form, "Plans made", "%s", count_words(seen->repaths).text);
    if (seen->repath_every)
        form_fact(form, "Repath timer", "fires in %d tick%s", seen->repath_in,
                  seen->repath_in == 1 ? "" : "s");
    else
        form_fact(form, "Repath timer", "not planning");
    meter(form->display->ui, form_row(form, 6), seen->repath_in, seen->repath_every, COLOUR_AMBER);
}

static void draw_panel(InspectView *self, SDL_Rect side, const Inspection *seen)
{
    Lab *lab = self->view.lab;
    Form *form = &self->form;
    form_begin(form, lab->display, side);
    draw_title(form, lab, seen);
    form_fact(form, "Mode", "%s", seen->mode);
    form_fact(form, "Algorithm", "%s", seen->method);
    form_fact(form, "Target", "%s", place_words(seen->target).text);
    if (seen->has_timer)
        draw_timer(form, seen);
    form_row(form, 0);
    bool searched = !tile_is_none(seen->search.start);
    bool hero = seen->subject == SUBJECT_HERO;
    bool walks = searched && seen->search.algorithm == ALGORITHM_GREEDY;
    UiButton watch = {.label = !searched ? "Try a search"
                               : walks   ? "Watch his walk"
                               : hero    ? "Watch his search"
                                         : "Watch its search",
                      .icon = "icon.route",
                      .tip =
                          searched || hero
                              ? NULL
                              : "It has made none. See what one would make of the way to the hero.",
                      .primary = searched};
    if (ui_button(lab->display->ui, form_row(form, UI_SMALL_ROW), watch)) {
        choose(lab, seen->subject);
        lab->wanted_view = VIEW_SEARCH;
    }
    int tick = lab_sim(lab)->world->tick;
    WorldState was = lab_sim(lab)->world->state;
    if (seen->has_timer && repath_trial_draw(form, lab) && lab->in_lesson) {
        // A go that had ended is played to its new end, which may be later.
        bool had_ended = was != WORLD_PLAYING;
        self->route_changes = UINT64_MAX; // it is a new game
        inspect_view_go_to(&self->view, had_ended ? MAX(tick, self->transport.end) : tick);
    }
    form_heading(form, "Why");
    form_paragraph(form, seen->has_timer ? UI_SMALL : UI_BODY, UI_INK, seen->reason);
    form_end(form);
}

static void draw_words(const Lab *lab, SDL_Rect box)
{
    WorldState state = lab_sim(lab)->world->state;
    if (state != WORLD_PLAYING)
        say(lab->display, box, UI_INK, "The hero has %s. Step back to see how.",
            state == WORLD_WON ? "got away" : "been caught");
    else if (lab->wants_answer)
        say(lab->display, box, UI_INK_DIM, "Click a tile to answer.");
    else
        say(lab->display, box, UI_INK_DIM,
            "Click an enemy or the hero to see what it is thinking. Step the world to see that "
            "change.");
}

static void draw(View *view, Places places)
{
    InspectView *self = (InspectView *)view;
    Lab *lab = view->lab;
    Ui *ui = lab->display->ui;
    SDL_Rect side = lab_split(lab, places.body);
    Inspection seen = inspect(lab_sim(lab), lab->subject);
    draw_map(self, &seen);
    draw_panel(self, side, &seen);
    draw_words(lab, places.words);

    UiButton overlay = {.icon = "icon.overlay",
                        .tip = "Everyone's paths",
                        .key = action_key_name(lab->profile->settings, ACTION_OVERLAY),
                        .selected = lab->session->view.overlay};
    lab->session->view.overlay ^= button_at_right(ui, &places.controls, overlay);
    int tick = lab_sim(lab)->world->tick, tenths = tick * 10 / TICKS_PER_SECOND;
    ui_label(
        ui, cut_right(&places.controls, ui_px(ui, CLOCK_WIDTH)), UI_SMALL, UI_INK, TEXT_CENTRE,
        format_words("tick %s · %d.%d s", count_words(tick).text, tenths / 10, tenths % 10).text);
    transport_draw(&self->transport, lab, places.controls, "tick");
}

static void clear(View *view)
{
    route_free(&((InspectView *)view)->route);
}

View *inspect_view_new(Lab *lab)
{
    static const ViewType type = {
        .enter = enter, .handle = handle, .update = update, .draw = draw, .clear = clear};
    InspectView *self = g_new0(InspectView, 1);
    self->view = (View){&type, lab};
    return &self->view;
}
