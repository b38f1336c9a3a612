// One mover's state of mind, in a world that can be stepped both ways.
#include "form.h"
#include "portrait.h"
#include "timeline.h"
#include "views.h"

enum { PICK_RANGE = 14, PORTRAIT_ROW = 52, CLOCK_WIDTH = 150 };

typedef struct InspectView {
    View view;
    Timeline timeline;
    Form form;
    Route route;
    uint64_t route_changes; // game_changes when the route was worked out
    int route_subject;
} InspectView;

static void choose(Desk *desk, int subject)
{
    desk->subject = subject;
    desk->subject_fresh = true;
}

static bool pointed_subject(const Desk *desk, int *subject)
{
    const Camera *camera = desk->session->camera;
    if (tile_is_none(desk_hover(desk, camera)))
        return false;
    SDL_Point pointer = desk->stage->pointer.at, origin = camera_origin(camera);
    Position place = {(pointer.x - origin.x) / camera_tile_width(camera) - 0.5,
                      (pointer.y - origin.y) / camera_tile_height(camera) - 0.5};
    double range = MAX(0.9, ui_px(desk->stage->ui, PICK_RANGE) / camera_tile_width(camera));
    return inspect_pick(desk_sim(desk), place, range, subject);
}

static void enter(View *view)
{
    InspectView *self = (InspectView *)view;
    timeline_enter(&self->timeline, view->desk);
    self->route_changes = UINT64_MAX;
}

static void event(View *view, const SDL_Event *input)
{
    Desk *desk = view->desk;
    int subject;
    if (desk_steer(desk, desk->session->camera, input))
        return;
    if (is_press(input, SDL_BUTTON_LEFT) && pointed_subject(desk, &subject))
        choose(desk, subject);
    else if (action_pressed(desk->profile->settings, input) == ACTION_OVERLAY)
        desk->session->overlay = !desk->session->overlay;
    else
        transport_event(&((InspectView *)view)->timeline.transport, desk->profile->settings, input);
}

static bool update(View *view, double seconds)
{
    Desk *desk = view->desk;
    bool panning = camera_control_update(&desk->camera_control, desk->session->camera, seconds);
    return timeline_update(&((InspectView *)view)->timeline, desk, seconds) || panning;
}

// Corners on the tile, and a label so many tiles below it.
static void draw_place(const Desk *desk, Tile tile, const char *label, int below, SDL_Color colour)
{
    const Camera *camera = desk->session->camera;
    if (tile_is_none(tile))
        return;
    int size = ui_px(desk->stage->ui, 12);
    SDL_Rect box = camera_tile_rect(camera, tile);
    lab_art_corners(desk->art, camera, box, colour);
    box.y += below * (box.h / 2 + size);
    lab_art_badge(desk->art, camera, box, label, size, colour);
}

static void draw_corners_on(const Desk *desk, int subject, SDL_Color colour)
{
    const Camera *camera = desk->session->camera;
    Mover mover = inspect(desk_sim(desk), subject).mover;
    SDL_Rect box = camera_position_rect(camera, mover_position(&mover, 0));
    lab_art_corners(desk->art, camera, rect_inset(box, -box.w / 8, -box.h / 8), colour);
}

static void draw_map(InspectView *self, const Inspection *seen)
{
    Desk *desk = self->view.desk;
    Session *session = desk->session;
    if (self->route_changes != game_changes(session->game) ||
        self->route_subject != seen->subject) {
        inspect_route(desk_sim(desk), seen->subject, &self->route);
        self->route_changes = game_changes(session->game);
        self->route_subject = seen->subject;
    }
    Frame frame = desk_frame(desk, session->camera);
    frame.overlay = session->overlay;
    unsigned below = SCENE_GROUND | SCENE_ROADS | SCENE_DANGER | SCENE_ORDERS;
    scene_draw_parts(session->scene, &frame, below);
    lab_art_route(desk->art, session->camera, &self->route, COLOUR_PATH);
    scene_draw_parts(session->scene, &frame, SCENE_ALL & ~(below | SCENE_FEEDBACK));

    // Each label is on the side away from the other.
    int side = seen->target.y > seen->last_known.y && !tile_is_none(seen->last_known) ? -1 : 1;
    draw_place(desk, seen->last_known, "hero last known", side, COLOUR_LILAC);
    draw_place(desk, seen->target, "target", -side, COLOUR_PATH);
    int pointed;
    if (pointed_subject(desk, &pointed))
        draw_corners_on(desk, pointed, COLOUR_WHITE);
    draw_corners_on(desk, seen->subject, COLOUR_MINT);
    desk_draw_map_controls(desk, session->camera);
}

static void draw_title(Form *form, Desk *desk, const Inspection *seen)
{
    Ui *ui = desk->stage->ui;
    SDL_Rect row = form_row(form, PORTRAIT_ROW), well = cut_left(&row, row.h);
    ui_frame(ui, well, UI_WELL);
    ui_sprite(ui, well, portrait_of(desk->stage, seen->kind), 0, (SpriteStyle){0});
    cut_left(&row, ui_px(ui, UI_GAP));
    row = rect_centred(row, row.w, ui_px(ui, UI_SMALL_ROW));
    int step = button_at_right(ui, &row, (UiButton){.icon = "icon.next", .tip = "The next mover"});
    step -= button_at_right(ui, &row, (UiButton){.icon = "icon.back", .tip = "The mover before"});
    ui_label(ui, row, UI_STRONG, UI_INK, TEXT_LEFT, capitalised(seen->kind).text);
    if (step) {
        choose(desk, inspect_next_subject(desk_sim(desk), seen->subject, step));
        Mover mover = inspect(desk_sim(desk), desk->subject).mover;
        camera_look_at(desk->session->camera, mover_position(&mover, 0));
    }
}

static Words place_words(Tile tile)
{
    return tile_is_none(tile) ? format_words("none") : format_words("%d,%d", tile.x, tile.y);
}

static const char *guide_words(const Inspection *seen)
{
    switch (seen->guide) {
    case GUIDE_PLAN:
        return algorithm_title(seen->search.algorithm);
    case GUIDE_ROAD:
        return "waypoints";
    case GUIDE_MARKS:
        return "marked tiles";
    default:
        return "none";
    }
}

static void draw_timer(Form *form, const Inspection *seen)
{
    form_fact(form, "Hero last known at", "%s", place_words(seen->last_known).text);
    form_fact(form, "Plans made", "%s", count_words(seen->repaths).text);
    if (seen->repath_every)
        form_fact(form, "Repath timer", "%d of %d ticks left", seen->repath_in, seen->repath_every);
    else
        form_fact(form, "Repath timer", "not planning");
    meter(form->stage->ui, form_row(form, 6), seen->repath_in, seen->repath_every, COLOUR_AMBER);
}

static void draw_panel(InspectView *self, SDL_Rect side, const Inspection *seen)
{
    Desk *desk = self->view.desk;
    Form *form = &self->form;
    form_begin(form, desk->stage, side);
    draw_title(form, desk, seen);
    form_fact(form, "Mode", "%s", seen->mode);
    form_fact(form, "Algorithm", "%s", guide_words(seen));
    form_fact(form, "Target", "%s", place_words(seen->target).text);
    if (seen->subject != SUBJECT_HERO)
        draw_timer(form, seen);
    form_row(form, 0);
    bool searched = !tile_is_none(seen->search.start);
    bool hero = seen->subject == SUBJECT_HERO;
    UiButton watch = {.label = !searched ? "Try a search"
                               : hero    ? "Watch his search"
                                         : "Watch its search",
                      .icon = "icon.route",
                      .tip = searched || hero ? NULL
                                              : "It has made none. See how it would find the hero.",
                      .primary = searched};
    if (ui_button(desk->stage->ui, form_row(form, UI_ROW), watch)) {
        choose(desk, seen->subject);
        desk->wanted_view = VIEW_SEARCH;
    }
    form_heading(form, "Why");
    form_paragraph(form, UI_BODY, UI_INK, seen->reason);
    form_end(form);
}

static void draw(View *view, Places places)
{
    InspectView *self = (InspectView *)view;
    Desk *desk = view->desk;
    Ui *ui = desk->stage->ui;
    SDL_Rect side = desk_split(desk, places.body);
    Inspection seen = inspect(desk_sim(desk), desk->subject);
    draw_map(self, &seen);
    draw_panel(self, side, &seen);
    say(desk->stage, places.words, UI_INK_DIM,
        "Click an enemy or the hero to see what it is thinking. Step the world to see that "
        "change.");

    UiButton overlay = {.icon = "icon.overlay",
                        .tip = "Everyone's paths",
                        .key = action_key_name(desk->profile->settings, ACTION_OVERLAY),
                        .selected = desk->session->overlay};
    desk->session->overlay ^= button_at_right(ui, &places.controls, overlay);
    int tick = desk_sim(desk)->world->tick, tenths = tick * 10 / TICKS_PER_SECOND;
    ui_label(
        ui, cut_right(&places.controls, ui_px(ui, CLOCK_WIDTH)), UI_SMALL, UI_INK, TEXT_CENTRE,
        format_words("tick %s · %d.%d s", count_words(tick).text, tenths / 10, tenths % 10).text);
    transport_draw(&self->timeline.transport, desk, places.controls, "tick");
}

static void clear(View *view)
{
    route_free(&((InspectView *)view)->route);
}

View *inspect_view_new(Desk *desk)
{
    static const ViewType type = {
        .enter = enter, .event = event, .update = update, .draw = draw, .clear = clear};
    InspectView *self = g_new0(InspectView, 1);
    self->view = (View){&type, desk};
    return &self->view;
}
