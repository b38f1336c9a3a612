#include "experiment_controls.h"

#include "commentary.h"
#include "platform/host.h"
#include "pseudocode.h"
#include "screens/lab/common/transport.h"
#include "search_picture.h"
#include "tiptoe/io/settings.h"

enum { GRAB_RANGE = 12, COUNTER_WIDTH = 104, SPEED_WIDTH = 140 };

void controls_clear(ExperimentControls *controls)
{
    experiment_clear(&controls->experiment);
    g_free(controls->guesses.verdict);
}

void controls_set_guessing(ExperimentControls *controls, bool is_on)
{
    Experiment *experiment = &controls->experiment;
    g_free(controls->guesses.verdict);
    controls->guesses = (Guesses){.is_on = is_on, .missed = NO_TILE};
    int at = experiment_at(experiment);
    if (is_on) // A is always first, so there is nothing to guess before it
        experiment_stop_at(experiment, at < experiment_length(experiment) ? MAX(at, 1) : 1);
}

void controls_ask(ExperimentControls *controls, SearchQuery query, bool plays)
{
    experiment_ask(&controls->experiment, query, controls->experiment.compares);
    if (plays && !controls->lab->profile->settings->reduced_motion)
        experiment_play_from_start(&controls->experiment);
    controls_set_guessing(controls, controls->guesses.is_on);
}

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
    experiment->compares = compares;
    controls->guesses.is_on = false;
    controls_ask(controls, query, true);
    experiment->whose = own ? subject.kind : NULL;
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
    experiment_stop_at(experiment, !at_end ? transport.at : transport.playing ? 0 : INT_MAX);
    experiment->playing = transport.playing;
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
    controls_ask(controls, query, false);
}

static void guess(ExperimentControls *controls, Tile tile)
{
    Experiment *experiment = &controls->experiment;
    Guesses *guesses = &controls->guesses;
    int at = experiment_at(experiment);
    if (at == experiment_length(experiment))
        return;
    bool is_right;
    g_free(guesses->verdict);
    guesses->verdict = commentary_on_guess(experiment, tile, &is_right);
    guesses->missed = is_right ? NO_TILE : tile;
    guesses->at = at + is_right;
    ++*(is_right ? &guesses->right : &guesses->wrong);
    experiment_stop_at(experiment, guesses->at);
}

void controls_handle(ExperimentControls *controls, const Camera *camera, const Intent *intent)
{
    Lab *lab = controls->lab;
    Transport transport = transport_of(&controls->experiment);
    Tile pressed = is_press(intent, BUTTON_PRIMARY) ? pointed_tile(lab->display, camera) : NO_TILE;
    if (transport_act(&transport, intent->action)) {
        obey(&controls->experiment, transport);
    } else if (!tile_is_none(pressed) && controls->guesses.is_on) {
        guess(controls, pressed);
    } else if (!tile_is_none(pressed) && !lab_take_answer(lab, pressed)) {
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
    if (controls->guesses.at != experiment_at(&controls->experiment)) {
        g_clear_pointer(&controls->guesses.verdict, g_free);
        controls->guesses.missed = NO_TILE;
    }
    return experiment_update(&controls->experiment, seconds);
}

// Under a name that no file has yet.
static char *export_path(const char *kind)
{
    g_autofree char *folder = host_export_folder();
    for (int number = 1;; number++) {
        g_autofree char *path =
            g_build_filename(folder, format_words("tiptoe-%s-%d.png", kind, number).text, NULL);
        g_autofree char *answer = search_picture_answer_path(path);
        if (!g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(answer, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
}

static void offer(Toasts *toasts, const char *path)
{
    g_autofree char *where = host_offer_file(path);
    toasts_add(toasts, TOAST_NOTE, "%s", where);
}

static void export_picture(ExperimentControls *controls, PictureStyle style)
{
    Experiment *experiment = &controls->experiment;
    Toasts *toasts = controls->lab->display->toasts;
    experiment_finish(experiment);
    SearchPicture picture = {lab_sim(controls->lab), experiment, experiment_at(experiment), style};
    if (style == PICTURE_WORKSHEET && picture.at == 0) // which would leave nothing to do
        picture.at = INT_MAX;
    g_autofree char *path = export_path(style == PICTURE_LIGHT ? "handout" : "worksheet");
    g_autofree char *answer = search_picture_answer_path(path);
    GError *error = NULL;
    if (!search_picture_save(picture, path, &error)) {
        toasts_add_error(toasts, error);
        return;
    }
    offer(toasts, path);
    if (style == PICTURE_WORKSHEET)
        offer(toasts, answer);
}

void controls_draw_playback(ExperimentControls *controls, SDL_Rect row)
{
    Ui *ui = controls->lab->display->ui;
    Experiment *experiment = &controls->experiment;
    if (button_at_right(ui, &row,
                        (UiButton){"Worksheet", "icon.export",
                                   .tip = "Save a sheet to fill in up to here, and its answer"}))
        export_picture(controls, PICTURE_WORKSHEET);
    if (button_at_right(ui, &row,
                        (UiButton){"Handout", "icon.export",
                                   .tip = "Save this moment as a picture for printing"}))
        export_picture(controls, PICTURE_LIGHT);
    cut_right(&row, ui_px(ui, UI_GAP));
    Words rate = format_words("%s / s", count_words(experiment_rate(experiment)).text);
    int change =
        stepper(ui, cut_right(&row, ui_px(ui, SPEED_WIDTH)), rate.text, "Slower", "Faster");
    if (change)
        experiment_change_speed(experiment, change);

    Transport transport = transport_of(experiment);
    Words counter =
        format_words("%s of %s", count_words(transport.at).text, count_words(transport.end).text);
    int width = ui_px(ui, transport.end < 10000 ? COUNTER_WIDTH : COUNTER_WIDTH * 3 / 2);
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
        [MOBILITY_SHAMBLING] = "Like a zombie or a hound: wades, and cannot open doors",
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
        controls_ask(controls, query, false);
}

SearchFrame controls_search_frame(const ExperimentControls *controls, const Frame *frame,
                                  int search)
{
    const Lab *lab = controls->lab;
    const Experiment *experiment = &controls->experiment;
    SearchMoment moment = {experiment->tapes[search], experiment_at(experiment), 0};
    if (experiment->lines_left > 0)
        moment = pseudocode_place(experiment).moment;
    return (SearchFrame){lab->display, lab->art, lab->session->view.scene, frame, experiment,
                         search,       moment};
}

void controls_explain(const ExperimentControls *controls, SDL_Rect box, int search, Tile tile)
{
    const Experiment *experiment = &controls->experiment;
    const Guesses *guesses = &controls->guesses;
    Display *display = controls->lab->display;
    if (guesses->verdict) {
        say(display, box, tile_is_none(guesses->missed) ? UI_INK_GOOD : UI_INK_ACCENT, "%s",
            guesses->verdict);
        return;
    }
    bool is_end = tile_equal(tile, controls->held == END_START ? experiment->query.start
                                                               : experiment->query.goal);
    bool refused = false;
    g_autofree char *words = NULL;
    // An end has likely just been put there, to see how the searches do.
    if ((tile_is_none(tile) && !guesses->is_on) || is_end || experiment->lines_left > 0)
        words = commentary_on_moment(experiment);
    if (!words && !tile_is_none(tile))
        words = commentary_on_tile(experiment, search, tile, &refused);
    if (words)
        say(display, box, refused ? UI_INK_ACCENT : UI_INK, "%s", words);
    else if (guesses->is_on)
        say(display, box, UI_INK, "Click the tile that will be expanded next.");
    else
        say(display, box, UI_INK_DIM, "%s Point at a tile to ask about it.",
            controls->lab->wants_answer ? "Click a tile to answer."
                                        : "Drag A or B, or click a tile to put B there.");
}
