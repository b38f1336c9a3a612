#include "experiment_controls.h"

#include "commentary.h"
#include "form.h"
#include "tiptoe/io/settings.h"
#include "transport.h"

enum { GRAB_RANGE = 12, COUNTER_WIDTH = 124, SPEED_WIDTH = 156 };

void controls_enter(ExperimentControls *controls, bool compares)
{
    Lab *lab = controls->lab;
    Experiment *experiment = &controls->experiment;
    const Sim *sim = lab_sim(lab);
    Inspection subject = inspect(sim, lab->subject);
    SearchQuery wanted = tile_is_none(subject.search.start) ? subject.trial : subject.search;
    bool fresh = lab->subject_fresh && !tile_is_none(wanted.start);
    bool own = fresh && !tile_is_none(subject.search.start);
    bool asked = experiment->grid.cells != NULL;
    SearchQuery query = fresh ? wanted : experiment->query;

    experiment_set_grid(experiment, sim_grid(sim));
    const Grid *grid = &experiment->grid;
    if (!(fresh || asked) || !grid_contains(grid, query.start) ||
        !grid_contains(grid, query.goal)) {
        query = experiment_default_query(sim);
        query.algorithm = experiment->query.algorithm;
        own = false;
    }
    experiment_ask(experiment, query, compares);
    experiment->whose = own ? subject.kind : NULL;
    if (!lab->profile->settings->reduced_motion)
        experiment_play_from_start(experiment);
    lab->subject_fresh = false;
    controls->held = END_NONE;
}

static Transport transport_of(const Experiment *experiment)
{
    return (Transport){experiment_at(experiment), experiment_length(experiment),
                       experiment->playing};
}

static void obey(Experiment *experiment, Transport transport)
{
    bool at_end = transport.at >= transport.end;
    experiment->playing = transport.playing;
    experiment->at = !at_end ? transport.at : transport.playing ? 0 : INT_MAX;
}

static bool is_near(const Lab *lab, const Camera *camera, Tile tile)
{
    SDL_Rect box = camera_tile_rect(camera, tile);
    int range = ui_px(lab->display->ui, GRAB_RANGE);
    box = rect_inset(box, MIN(0, box.w / 2 - range), MIN(0, box.h / 2 - range));
    return SDL_PointInRect(&lab->display->pointer.at, &box);
}

static void move_held_end(ExperimentControls *controls, const Camera *camera)
{
    Experiment *experiment = &controls->experiment;
    SearchQuery query = experiment->query;
    Tile *end = controls->held == END_START ? &query.start : &query.goal;
    Tile tile = pointed_tile(controls->lab->display, camera);
    if (controls->held == END_NONE || tile_equal(tile, *end) ||
        !can_stand(&experiment->grid, query.gait.mobility, tile))
        return;
    *end = tile;
    experiment_ask(experiment, query, experiment->compares);
}

void controls_handle(ExperimentControls *controls, const Camera *camera, const Intent *intent)
{
    Lab *lab = controls->lab;
    Transport transport = transport_of(&controls->experiment);
    if (transport_act(&transport, intent->action)) {
        obey(&controls->experiment, transport);
    } else if (is_press(intent, BUTTON_PRIMARY) &&
               !tile_is_none(pointed_tile(lab->display, camera))) {
        bool start = is_near(lab, camera, controls->experiment.query.start);
        controls->held = start ? END_START : END_GOAL;
    } else if (is_release(intent, BUTTON_PRIMARY)) {
        move_held_end(controls, camera);
        controls->held = END_NONE;
    }
}

bool controls_update(ExperimentControls *controls, const Camera *camera, double seconds)
{
    move_held_end(controls, camera);
    return experiment_update(&controls->experiment, seconds);
}

void controls_draw_playback(ExperimentControls *controls, SDL_Rect row)
{
    Ui *ui = controls->lab->display->ui;
    Experiment *experiment = &controls->experiment;
    Words rate = format_words("%s / s", count_words(experiment_rate(experiment)).text);
    int change =
        stepper(ui, cut_right(&row, ui_px(ui, SPEED_WIDTH)), rate.text, "Slower", "Faster");
    if (change)
        experiment_change_speed(experiment, change);

    Transport transport = transport_of(experiment);
    Words counter =
        format_words("%s of %s", count_words(transport.at).text, count_words(transport.end).text);
    int width = ui_px(ui, transport.end < 10000 ? COUNTER_WIDTH : COUNTER_WIDTH * 4 / 3);
    ui_label(ui, cut_right(&row, width), UI_SMALL, UI_INK, TEXT_CENTRE, counter.text);
    if (transport_draw(&transport, controls->lab, row, "expansion"))
        obey(experiment, transport);
}

// Someone who has this mobility, for a button's picture.
static const char *wearer_of(Mobility mobility)
{
    if (mobility == MOBILITY_WALKING)
        return "hero";
    for (int kind = 0; kind < enemy_kind_count(); kind++)
        if (enemy_kind(kind)->mobility == mobility)
            return enemy_kind(kind)->name;
    return item_name(ITEM_KEY);
}

void controls_draw_gait(ExperimentControls *controls, SDL_Rect movers, SDL_Rect diagonals)
{
    static const char *const tips[MOBILITY_COUNT] = {
        [MOBILITY_WALKING] = "Walking: wades, and opens doors",
        [MOBILITY_WITH_KEY] = "With a key: also passes locks",
        [MOBILITY_SHAMBLING] = "Shambling: wades, and cannot open doors",
        [MOBILITY_FLYING] = "Flying: crosses any water at no extra cost, and cannot open doors",
    };
    Display *display = controls->lab->display;
    Experiment *experiment = &controls->experiment;
    SearchQuery query = experiment->query;
    bool changed = ui_toggle(display->ui, diagonals, "Diagonals", &query.gait.diagonal);
    for (Mobility mobility = 0; mobility < MOBILITY_COUNT; mobility++) {
        SDL_Rect box = rect_column(movers, (int)mobility, MOBILITY_COUNT, ui_px(display->ui, 4));
        UiButton button = {.tip = tips[mobility],
                           .selected = mobility == experiment->query.gait.mobility};
        if (portrait_button(display, box, portrait_of(display, wearer_of(mobility)), button)) {
            query.gait.mobility = mobility;
            changed = true;
        }
    }
    if (changed)
        experiment_ask(experiment, query, experiment->compares);
}

SearchFrame controls_search_frame(const ExperimentControls *controls, const Frame *frame,
                                  Algorithm algorithm)
{
    const Lab *lab = controls->lab;
    return (SearchFrame){lab->display,
                         lab->art,
                         lab->session->view.scene,
                         frame,
                         controls->experiment.tapes[algorithm],
                         experiment_at(&controls->experiment)};
}

void controls_explain(const ExperimentControls *controls, SDL_Rect box, Algorithm algorithm,
                      Tile tile)
{
    const Experiment *experiment = &controls->experiment;
    if (experiment->compares &&
        tile_equal(tile,
                   controls->held == END_START ? experiment->query.start : experiment->query.goal))
        tile = NO_TILE; // the end has just been put there, to see how the three do
    bool refused = false;
    g_autofree char *words = tile_is_none(tile)
                                 ? commentary_on_moment(experiment)
                                 : commentary_on_tile(experiment, algorithm, tile, &refused);
    say(controls->lab->display, box,
        refused ? UI_INK_ACCENT
        : words ? UI_INK
                : UI_INK_DIM,
        "%s",
        words ? words
              : "Drag A or B, or click a tile to put B there. Point at a tile to ask about it.");
}
