#include "play.h"

#include <math.h>

#include "campaign/catalogue.h"
#include "cards.h"
#include "hud.h"
#include "orders.h"
#include "playback.h"
#include "screens/common/camera_control.h"
#include "tiptoe/view/minimap.h"

static const double CHEER_SECONDS = 1.0; // between a win and its results

typedef enum Victory { VICTORY_NONE, VICTORY_CHEERING, VICTORY_SHOWN } Victory;

typedef struct Play {
    Screen screen;
    Display *display;
    Profile *profile;
    Session *session;

    Playback playback;
    Orders orders;
    CameraControl camera_control;
    Preview preview;
    Victory victory;
    double cheered_seconds;
    char *next_level;   // in the campaign, or NULL
    bool view_changing; // the camera is moving, or the map has just been reloaded
} Play;

// --- Input ---

static Tile tile_under_pointer(const Play *play)
{
    const Session *session = play->session;
    SDL_Rect legend = scene_legend_rect(session->view.scene, session->view.camera);
    bool covered = session->view.overlay && SDL_PointInRect(&play->display->pointer.at, &legend);
    return covered ? NO_TILE : pointed_tile(play->display, session->view.camera);
}

static void give_order(Play *play, Command command)
{
    if (playback_order(&play->playback, command) && command.kind == COMMAND_PEBBLE)
        play->orders.tool = COMMAND_CLICK;
}

static void let_go(Play *play)
{
    play->orders = (Orders){.shift = play->display->pointer.shift};
    play->camera_control = (CameraControl){0};
    play->playback.rewinder = (Rewinder){0};
    play->session->view.hover = NO_TILE;
    preview_clear(&play->preview);
}

static void switch_hero_mode(Play *play)
{
    bool greedy = session_world(play->session)->hero.algorithm == ALGORITHM_GREEDY;
    give_order(play, (Command){.kind = COMMAND_HERO,
                               .algorithm = greedy ? ALGORITHM_ASTAR : ALGORITHM_GREEDY});
}

static void act(Play *play, Action action)
{
    Session *session = play->session;
    switch (action) {
    case ACTION_PAUSE:
        session->pause = session->pause == PAUSE_NONE ? PAUSE_HELD : PAUSE_NONE;
        break;
    case ACTION_RESTART:
        playback_restart(&play->playback);
        break;
    case ACTION_OVERLAY:
        session->view.overlay = !session->view.overlay;
        break;
    case ACTION_HERO_MODE:
        switch_hero_mode(play);
        break;
    case ACTION_LAB:
        screen_go(&play->screen, GO_LAB);
        break;
    case ACTION_HELP:
        screen_go(&play->screen, GO_HELP);
        break;
    case ACTION_MENU:
        screen_go(&play->screen, GO_PAUSE_MENU);
        break;
    default:
        break;
    }
}

static void show_results(Play *play)
{
    play->victory = VICTORY_SHOWN;
    screen_go(&play->screen, GO_RESULTS);
}

static void choose(Play *play, CardChoice choice)
{
    if (choice == CHOICE_GO_BACK) {
        playback_go_back(&play->playback);
    } else if (choice == CHOICE_RETRY) {
        playback_restart(&play->playback);
    } else if (choice == CHOICE_RESULTS) {
        show_results(play);
    } else if (choice == CHOICE_NEXT_LEVEL) {
        screen_ask(&play->screen, (ScreenRequest){GO_PLAY, play->next_level, .with_story = true,
                                                  .in_pack = play->session->source.in_pack});
    } else if (choice == CHOICE_TAKE_OVER) {
        session_take_over(play->session);
        play->session->pause = PAUSE_UNTIL_ORDER;
    }
}

static bool leads_on(const Play *play)
{
    return play->next_level && !play->session->watching;
}

// The button that a card lights up.
static CardChoice choice_for_enter(const Play *play)
{
    if (session_world(play->session)->state == WORLD_CAUGHT)
        return CHOICE_GO_BACK;
    if (play->victory != VICTORY_SHOWN)
        return CHOICE_NONE;
    return leads_on(play) ? CHOICE_NEXT_LEVEL : CHOICE_RESULTS;
}

static void play_handle(Screen *screen, const Intent *intent)
{
    Play *play = (Play *)screen;
    Session *session = play->session;
    Command command;
    if (intent->input.kind == INPUT_CANCEL) {
        let_go(play);
        if (session->pause == PAUSE_NONE)
            session->pause = PAUSE_UNTIL_ORDER;
    }
    if (camera_control_handle(&play->camera_control, session->view.camera, intent))
        return;
    if (orders_handle(&play->orders, intent, tile_under_pointer(play), &command))
        give_order(play, command);
    if (intent->action == ACTION_REWIND || intent->ended == ACTION_REWIND)
        rewinder_hold(&play->playback.rewinder, REWIND_BY_KEY, intent->action == ACTION_REWIND);
    else if (intent->action == ACTION_CONFIRM)
        choose(play, choice_for_enter(play));
    else if (intent->action != ACTION_MENU || !orders_cancel(&play->orders))
        act(play, intent->action);
}

// --- Each frame ---

static void update_victory(Play *play, double seconds)
{
    if (session_world(play->session)->state != WORLD_WON) {
        play->victory = VICTORY_NONE;
    } else if (play->victory == VICTORY_NONE) {
        Session *session = play->session;
        session->award = award_win(play->profile, session->game, session_earns_medals(session),
                                   session->source.progress_id, play->display->toasts);
        play->victory = VICTORY_CHEERING;
        play->cheered_seconds = 0;
    } else if (play->victory == VICTORY_CHEERING) {
        play->cheered_seconds += seconds;
        if (play->cheered_seconds >= CHEER_SECONDS)
            show_results(play);
    }
}

static double tick_fraction(const Play *play)
{
    return session_world(play->session)->state == WORLD_PLAYING ? play->playback.ticker.ahead : 0;
}

static bool move_camera(Play *play, double seconds)
{
    Session *session = play->session;
    session_refresh_scene(session);
    camera_set_viewport(session->view.camera, hud_viewport(play->display));
    Position hero = mover_position(&session_world(session)->hero.mover, tick_fraction(play));
    double glide = play->profile->settings->reduced_motion ? INFINITY : seconds;
    return camera_control_update(&play->camera_control, session->view.camera, seconds) ||
           camera_follow(session->view.camera, hero, glide);
}

static void update_preview(Play *play, Deadline deadline)
{
    Session *session = play->session;
    bool can_order = !session->watching && !rewinder_is_going(&play->playback.rewinder);
    Command order = {.kind = orders_pending(&play->orders),
                     .tile = can_order ? session->view.hover : NO_TILE};
    preview_update(&play->preview, session->game, order, play->profile->settings->foresight,
                   deadline);
}

// Now, so that the first hover does not wait for it.
static void prepare_searches(const Session *session)
{
    const Sim *sim = game_sim(session->game);
    workspace_prepare(sim->workspace, sim->level);
}

static void play_update(Screen *screen, double seconds)
{
    Play *play = (Play *)screen;
    Session *session = play->session;
    bool reloaded = session_reload_if_saved(session);
    if (reloaded) {
        let_go(play);
        prepare_searches(session);
    }
    playback_update(&play->playback, seconds);
    play->view_changing = move_camera(play, seconds) || reloaded;

    // The tile is worked out afresh, since the camera may have moved under a still pointer.
    session->view.hover = tile_under_pointer(play);
    Command command;
    if (orders_steer(&play->orders, seconds, session->view.hover, &command))
        give_order(play, command);
    update_preview(play, preview_allow_time(&play->preview, session_world(session),
                                            playback_is_running(&play->playback)));
    update_victory(play, seconds);
}

static bool play_is_animating(const Screen *screen)
{
    const Play *play = (const Play *)screen;
    return playback_is_running(&play->playback) || rewinder_is_going(&play->playback.rewinder) ||
           play->view_changing || play->victory == VICTORY_CHEERING ||
           preview_is_unfinished(&play->preview) ||
           scene_has_effects(play->session->view.scene, play->session->view.clock);
}

// --- Drawing ---

static void draw_map(const Play *play)
{
    const Session *session = play->session;
    camera_set_viewport(session->view.camera, hud_viewport(play->display));
    Frame frame = frame_of(game_sim(session->game), session->view.camera);
    frame.ahead = tick_fraction(play);
    frame.clock = session->view.clock;
    frame.hover = frame.sim->world->state == WORLD_PLAYING ? session->view.hover : NO_TILE;
    frame.marks_hover = play->display->pointer.on_tile;
    frame.overlay = session->view.overlay;
    frame.reduced_motion = play->profile->settings->reduced_motion;
    frame.rewinding = rewinder_is_going(&play->playback.rewinder);
    preview_show(&play->preview, &frame);
    scene_draw(session->view.scene, &frame);
    if (!game_was_edited(session->game))
        ghost_draw(session->source.ghost, play->display, &frame);
    minimap_draw(session->view.scene, &frame);
}

static void play_draw(Screen *screen)
{
    Play *play = (Play *)screen;
    const Session *session = play->session;
    const Settings *settings = play->profile->settings;
    screen->map_use = session_world(session)->state == WORLD_PLAYING ? MAP_CONFIRMS : MAP_UNUSED;
    draw_map(play);
    Cards cards = {.session = session,
                   .settings = settings,
                   .tip = play->playback.tips.words,
                   .rewinding = rewinder_is_going(&play->playback.rewinder),
                   .results_closed = play->victory == VICTORY_SHOWN,
                   .has_next_level = leads_on(play)};
    CardChoice choice = !screen->covered ? cards_draw(play->display, &cards) : CHOICE_NONE;
    // A level that opens whole needs none, and they would cover its corner.
    SDL_Rect minimap = minimap_rect(session->view.camera);
    if (session->view.camera->zoom_chosen || !SDL_RectEmpty(&minimap))
        camera_control_draw_buttons(play->display->ui, session->view.camera,
                                    session->view.camera->viewport);
    Hud hud = {session, settings, play->orders.tool,
               readout_of(&play->preview, session_world(session))};
    HudInput input = hud_draw(play->display, &hud);

    play->orders.tool = input.tool;
    rewinder_hold(&play->playback.rewinder, REWIND_BY_BUTTON, input.rewind_held);
    act(play, input.action);
    choose(play, choice);
}

// --- The screen ---

static void play_set_on_top(Screen *screen, bool on_top)
{
    (void)on_top;
    let_go((Play *)screen);
}

static void play_free(Screen *screen)
{
    Play *play = (Play *)screen;
    preview_free(&play->preview);
    g_free(play->next_level);
    g_free(play);
}

Screen *play_screen_new(ScreenContext context)
{
    Display *display = context.display;
    Profile *profile = context.profile;
    Session *session = context.session;
    static const ScreenType type = {.name = "play",
                                    .handle = play_handle,
                                    .update = play_update,
                                    .draw = play_draw,
                                    .is_animating = play_is_animating,
                                    .set_on_top = play_set_on_top,
                                    .free = play_free};
    Play *play = g_new(Play, 1);
    *play =
        (Play){.screen = {.type = &type},
               .display = display,
               .profile = profile,
               .session = session,
               .playback = {.display = display, .session = session, .settings = profile->settings}};
    play->next_level = source_next_path(&session->source);
    camera_set_viewport(session->view.camera, hud_viewport(display));
    camera_fit(session->view.camera, mover_position(&session_world(session)->hero.mover, 0));
    prepare_searches(session);
    return &play->screen;
}

void play_screen_step(Screen *screen)
{
    playback_step(&((Play *)screen)->playback);
}

void play_screen_settle(Screen *screen, Tile hover)
{
    Play *play = (Play *)screen;
    Session *session = play->session;
    move_camera(play, INFINITY);
    if (!tile_is_none(hover) && !tile_range_holds(camera_visible(session->view.camera, -1), hover))
        camera_look_at(session->view.camera, (Position){hover.x, hover.y});
    session->view.hover = hover;
    update_preview(play, NO_DEADLINE);
}
