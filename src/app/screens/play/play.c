#include "play.h"

#include <math.h>

#include "campaign/catalogue.h"
#include "cards.h"
#include "hints.h"
#include "hud.h"
#include "playback.h"
#include "pointer_orders.h"
#include "screens/common/camera_control.h"
#include "timeline_bar.h"
#include "tiptoe/view/minimap.h"
#include "tiptoe/view/palette.h"
#include "tiptoe/view/sound.h"

static const double CHEER_SECONDS = 1.0; // between a win and its results

enum { PLANNING_MILLISECONDS = 2, SETTLING_MILLISECONDS = 1000 }; // of a frame, and of a still

enum { TEACHING_LEVELS = 4 }; // the first few, in which the timeline is explained

enum { RESTING_PIXELS = 3 }; // a frame; no hand keeps quite still

typedef enum Victory { VICTORY_NONE, VICTORY_CHEERING, VICTORY_SHOWN } Victory;

typedef struct Play {
    Screen screen;
    Display *display;
    Profile *profile;
    Session *session;

    Playback playback;
    Planning planning;
    TimelineBar bar;
    Hints hints;

    PointerOrders orders;
    CameraControl camera_control;
    Preview preview;
    bool fast_button_held;
    SDL_Point pointed_at; // in the latest update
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

static PreviewRequest preview_request(Play *play, CommandKind kind, Tile tile)
{
    const Session *session = play->session;
    bool can_order = !session->watching && !rewinder_is_going(&play->playback.rewinder) &&
                     play->planning.trail == 0;
    Situation situation = planning_shown(&play->planning);
    if (kind == COMMAND_TOY)
        tile = mover_tile(&situation.sim->world->hero.mover);
    Command order = {.kind = kind, .tile = can_order ? tile : NO_TILE};
    return (PreviewRequest){situation,
                            game_revision(session->game),
                            order,
                            .replaces_plan = planning_replaces_plan(&play->planning, order),
                            .with_foresight = play->planning.future != NULL,
                            .running = playback_is_running(&play->playback)};
}

static void go_when_safe(Play *play, Tile tile)
{
    planning_update(&play->planning, INFINITY, deadline_in(PLANNING_MILLISECONDS));
    int tick = preview_find_safe_tick(&play->preview, preview_request(play, COMMAND_CLICK, tile));
    if (play->preview.kind != PREVIEW_FORECAST)
        return;
    if (tick >= 0) {
        playback_order_later(&play->playback, (Command){tick, COMMAND_CLICK, .tile = tile});
        play->orders.when_safe = false;
        return;
    }
    bool known = play->preview.safe && play->preview.safe_progress != SAFE_BEGUN;
    toasts_add(play->display->toasts, TOAST_NOTE,
               known ? "That way is not safe in the next 30 s" : "No safe moment is known yet");
    sound_play(play->display->sound, CUE_REFUSE);
}

static void give_order(Play *play, Command command)
{
    if (play->orders.when_safe && command.kind == COMMAND_CLICK)
        go_when_safe(play, command.tile);
    else if (playback_order(&play->playback, command) && !order_is_walk(command))
        play->orders.tool = COMMAND_CLICK;
}

static void let_go(Play *play)
{
    play->orders = (PointerOrders){.shift = play->display->pointer.shift};
    play->camera_control = (CameraControl){0};
    play->playback.rewinder = (Rewinder){0};
    play->playback.fast_holds = 0;
    play->bar.drag = DRAG_NOTHING;
    play->session->view.hover = NO_TILE;
    preview_clear(&play->preview);
}

// The game may have been changed or replaced.
static void start_afresh(Play *play)
{
    let_go(play);
    hints_close(&play->hints);
    planning_reset(&play->planning, play->profile->settings->foresight);
}

static void switch_hero_mode(Play *play)
{
    bool greedy = planning_shown(&play->planning).sim->world->hero.algorithm == ALGORITHM_GREEDY;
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
    case ACTION_GO_WHEN_SAFE:
        go_when_safe(play, tile_under_pointer(play));
        break;
    case ACTION_HINT:
        hints_press(&play->hints);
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
        planning_act(&play->planning, action, play->display->pointer.shift);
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

static void hold_fast(Play *play, Hold hold, bool held)
{
    unsigned *holds = &play->playback.fast_holds;
    *holds = held ? *holds | hold : *holds & ~(unsigned)hold;
}

// Holding the key shows who would come, and letting go sets the toy down.
static void hold_toy(Play *play, bool held)
{
    if (!held && play->orders.tool == COMMAND_TOY)
        give_order(play, (Command){.kind = COMMAND_TOY});
    if (held || play->orders.tool == COMMAND_TOY)
        play->orders.tool = held ? COMMAND_TOY : COMMAND_CLICK;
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
    if (timeline_bar_handle(&play->bar, &play->planning, play->display->ui, intent) ||
        camera_control_handle(&play->camera_control, session->view.camera, intent))
        return;
    if (pointer_orders_handle(&play->orders, intent, tile_under_pointer(play), &command))
        give_order(play, command);
    if (intent->action == ACTION_REWIND || intent->ended == ACTION_REWIND)
        rewinder_hold(&play->playback.rewinder, HELD_BY_KEY, intent->action == ACTION_REWIND);
    else if (intent->action == ACTION_FAST_FORWARD || intent->ended == ACTION_FAST_FORWARD)
        hold_fast(play, HELD_BY_KEY, intent->action == ACTION_FAST_FORWARD);
    else if (intent->action == ACTION_STEP_BACK && intent->input.repeat &&
             !planning_looks_ahead(&play->planning) && !play->planning.rewound)
        return; // a held key does not run on from the future into a rewind
    else if (intent->action == ACTION_TOY || intent->ended == ACTION_TOY)
        hold_toy(play, intent->action == ACTION_TOY);
    else if (intent->action == ACTION_CONFIRM)
        choose(play, choice_for_enter(play));
    else if (intent->action != ACTION_MENU ||
             !(pointer_orders_cancel(&play->orders) || hints_close(&play->hints)))
        act(play, intent->action);
}

// --- Each frame ---

static void update_victory(Play *play, double seconds)
{
    if (session_world(play->session)->state != WORLD_WON) {
        play->victory = VICTORY_NONE;
    } else if (play->victory == VICTORY_NONE) {
        Session *session = play->session;
        session->award =
            award_win(play->profile, session->game, session_earns_medals(session), session->hinted,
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
    return session_world(play->session)->state == WORLD_PLAYING &&
                   !planning_looks_ahead(&play->planning)
               ? play->playback.ticker.ahead
               : 0;
}

static bool move_camera(Play *play, double seconds)
{
    Session *session = play->session;
    session_refresh_scene(session);
    camera_set_viewport(session->view.camera, hud_viewport(play->display));
    Position hero = mover_position(&planning_shown(&play->planning).sim->world->hero.mover,
                                   tick_fraction(play));
    double glide = play->profile->settings->reduced_motion ? INFINITY : seconds;
    return camera_control_update(&play->camera_control, session->view.camera, seconds) ||
           camera_follow(session->view.camera, hero, glide);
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
        plan_forget(&play->planning.history);
        start_afresh(play);
        prepare_searches(session);
    }
    playback_update(&play->playback, seconds);
    timeline_bar_update(&play->bar, &play->planning, play->display->pointer.at, seconds);
    planning_update(&play->planning, play->profile->settings->reduced_motion ? INFINITY : seconds,
                    deadline_in(PLANNING_MILLISECONDS));
    hints_update(&play->hints);
    int shown_tick = planning_shown(&play->planning).sim->world->tick;
    play->view_changing =
        move_camera(play, seconds) || reloaded || shown_tick != planning_cursor(&play->planning);

    // The tile is worked out afresh, since the camera may have moved under a still pointer.
    session->view.hover = tile_under_pointer(play);
    Command command;
    if (pointer_orders_steer(&play->orders, seconds, session->view.hover, &command))
        give_order(play, command);
    PreviewRequest request =
        preview_request(play, pointer_orders_pending(&play->orders), session->view.hover);
    SDL_Point pointer = play->display->pointer.at;
    request.pointer_rests =
        abs(pointer.x - play->pointed_at.x) + abs(pointer.y - play->pointed_at.y) <= RESTING_PIXELS;
    play->pointed_at = pointer;
    preview_update(&play->preview, request);
    update_victory(play, seconds);
}

static bool play_is_animating(const Screen *screen)
{
    const Play *play = (const Play *)screen;
    return playback_is_running(&play->playback) || rewinder_is_going(&play->playback.rewinder) ||
           play->view_changing || play->victory == VICTORY_CHEERING ||
           preview_is_unfinished(&play->preview) || planning_is_busy(&play->planning) ||
           hints_are_busy(&play->hints) || play->playback.was_rewinding ||
           play->bar.drag == DRAG_CURSOR ||
           scene_has_effects(play->session->view.scene, play->session->view.clock);
}

// --- Drawing ---

// The compass, while he lacks it and walls stop him.
static Tile compass_to_fetch(const Sim *sim)
{
    const Level *level = sim->level;
    for (int i = 0; sim->world->hero.algorithm == ALGORITHM_GREEDY && i < level->item_count; i++)
        if (level->items[i].kind == ITEM_COMPASS && !world_item_is_taken(sim->world, i))
            return level->items[i].tile;
    return NO_TILE;
}

// `plan` may be NULL.
static void draw_map(const Play *play, const Sim *shown, const Forecast *plan,
                     const Readout *readout)
{
    const Session *session = play->session;
    camera_set_viewport(session->view.camera, hud_viewport(play->display));
    Frame frame = frame_of(shown, session->view.camera);
    frame.ahead = tick_fraction(play);
    frame.clock = session->view.clock;
    frame.hover = frame.sim->world->state == WORLD_PLAYING ? session->view.hover : NO_TILE;
    frame.marks_hover = play->display->pointer.on_tile;
    frame.overlay = session->view.overlay;
    frame.reduced_motion = play->profile->settings->reduced_motion;
    frame.rewinding = rewinder_is_going(&play->playback.rewinder);
    preview_show(&play->preview, &frame);
    frame.plan = plan;
    frame.orders = session->watching ? (Orders){0} : game_plan(session->game);
    frame.hint = session->shows_hint ? &session->hint : NULL;
    frame.advice = frame.forecast ? readout->advice.text : NULL;
    frame.advice_is_good = readout->safe_later;
    frame.compass = session->watching ? NO_TILE : compass_to_fetch(shown);
    scene_draw(session->view.scene, &frame);
    if (!game_was_edited(session->game))
        ghost_draw(session->source.ghost, play->display, &frame);
    minimap_draw(session->view.scene, &frame);
}

// What the player can do now, if that is not plain. NULL leaves the level's hint.
static char *message_for(const Play *play, const World *shown, const Readout *readout)
{
    const Session *session = play->session;
    const char *space =
        control_name(controls_in_use(play->display, play->profile->settings), ACTION_PAUSE);
    const World *world = session_world(session);
    if (session->watching)
        return g_strdup(session->pause == PAUSE_NONE ? "This is a replay."
                                                     : "The replay is paused.");
    if (world->state != WORLD_PLAYING)
        return NULL;
    if (play->playback.warning)
        return g_strdup("Paused: he is about to be caught. Move him, or rewind.");
    const char *advice = timeline_bar_advice(&play->bar, play->display, &play->planning);
    if (advice)
        return g_strdup(advice);
    if (shown->state == WORLD_WON)
        return g_strdup_printf("He is out. Press %s to run the plan.", space);
    if (shown->state == WORLD_CAUGHT)
        return g_strdup("He is caught here. Go back along the timeline, and change the plan.");
    int level = session->source.campaign_level;
    if (readout->safe_later && level > 0 && level < TEACHING_LEVELS)
        return g_strdup("Green on the timeline is when to leave.");
    if (planning_looks_ahead(&play->planning))
        return g_strdup_printf("Give an order for this moment, or press %s to run the plan.",
                               space);
    if (session->pause == PAUSE_HELD)
        return g_strdup_printf(play->planning.future
                                   ? "Drag the timeline to look ahead. Press %s to go on."
                                   : "Paused. Give your orders, then press %s.",
                               space);
    if (session->pause == PAUSE_UNTIL_ORDER && world->tick > 0)
        return g_strdup_printf("Paused. Give an order, or press %s to go on.", space);
    return *play->playback.tips.words ? g_strdup(play->playback.tips.words) : NULL;
}

static SDL_Color border_colour(const Play *play)
{
    const Session *session = play->session;
    bool unstarted = session->pause == PAUSE_UNTIL_ORDER && session_world(session)->tick == 0;
    if (session->pause == PAUSE_NONE || unstarted || play->playback.fast_holds ||
        rewinder_is_going(&play->playback.rewinder))
        return (SDL_Color){0};
    return play->playback.warning                  ? COLOUR_RED
           : planning_looks_ahead(&play->planning) ? COLOUR_LILAC
                                                   : COLOUR_SKY;
}

static void obey_hud(Play *play, const HudInput *input)
{
    play->orders.tool = input->tool;
    play->orders.when_safe = input->when_safe;
    rewinder_hold(&play->playback.rewinder, HELD_BY_BUTTON, input->rewind_held);
    // Only a fresh press counts, so that a warning stops a held button.
    if (input->fast_held != play->fast_button_held)
        hold_fast(play, HELD_BY_BUTTON, input->fast_held);
    play->fast_button_held = input->fast_held;
    if (input->take_over) {
        session_take_over(play->session);
        planning_return(&play->planning);
        play->session->pause = PAUSE_UNTIL_ORDER;
    }
    act(play, input->action);
}

static void play_draw(Screen *screen)
{
    Play *play = (Play *)screen;
    const Session *session = play->session;
    const Settings *settings = play->profile->settings;
    screen->map_use = session_world(session)->state == WORLD_PLAYING ? MAP_CONFIRMS : MAP_UNUSED;
    Planning *planning = &play->planning;
    const Sim *shown = planning_shown(planning).sim;
    if (play->preview.revision != game_revision(session->game))
        preview_clear(&play->preview);
    bool foreseen = planning->future && shown->world->state == WORLD_PLAYING;
    Forecast plan =
        foreseen ? future_forecast(planning->future, shown->world->tick) : (Forecast){0};
    Readout readout = readout_of(&play->preview, shown->world);
    if (!*readout.words && foreseen && !session->watching)
        readout = readout_of_plan(&plan, shown->world, session->pause == PAUSE_HELD);
    draw_map(play, shown, foreseen ? &plan : NULL, &readout);

    Cards cards = {session, settings, border_colour(play),
                   .results_closed = play->victory == VICTORY_SHOWN,
                   .has_next_level = leads_on(play)};
    hints_draw(&play->hints);
    CardChoice choice = !screen->covered && play->hints.step == HINT_CLOSED
                            ? cards_draw(play->display, &cards)
                            : CHOICE_NONE;
    // A level that opens whole needs none, and they would cover its corner.
    SDL_Rect minimap = minimap_rect(session->view.camera);
    if (session->view.camera->zoom_chosen || !SDL_RectEmpty(&minimap))
        camera_control_draw_buttons(play->display->ui, session->view.camera,
                                    session->view.camera->viewport);
    g_autofree char *message = message_for(play, shown->world, &readout);
    Hud hud = {session, settings, planning, shown, play->orders.tool, play->orders.when_safe,
               readout, message};
    HudInput input = hud_draw(play->display, &hud);
    timeline_bar_draw(&play->bar, play->display, input.timeline, planning,
                      play->preview.kind == PREVIEW_FORECAST ? play->preview.safe : NULL);
    obey_hud(play, &input);
    choose(play, choice);
}

// --- The screen ---

static void play_set_on_top(Screen *screen, bool on_top)
{
    (void)on_top;
    start_afresh((Play *)screen);
}

// The timeline is given as its two ends and its middle row in pixels, its first tick and its span.
static void play_describe(Screen *screen, GString *line)
{
    Play *play = (Play *)screen;
    const TimelineBar *bar = &play->bar;
    g_string_append_printf(line, " cursor=%d plan=%d timeline=%d,%d,%d,%d,%d",
                           planning_shown(&play->planning).sim->world->tick,
                           game_plan(play->session->game).count, timeline_bar_x(bar, bar->first),
                           timeline_bar_x(bar, bar->first + bar->span),
                           bar->track.y + bar->track.h / 2, bar->first, bar->span);
    g_string_append_printf(line, " safe_moments=%d",
                           play->preview.safe && play->preview.safe_progress != SAFE_BEGUN);
}

static void play_free(Screen *screen)
{
    Play *play = (Play *)screen;
    hints_free(&play->hints);
    preview_free(&play->preview);
    planning_free(&play->planning);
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
                                    .describe = play_describe,
                                    .free = play_free};
    Play *play = g_new(Play, 1);
    *play = (Play){.screen = {.toasts_on_bar = true, .type = &type},
                   .display = display,
                   .profile = profile,
                   .session = session,
                   .planning.session = session,
                   .hints.playback = &play->playback,
                   .playback = {.planning = &play->planning,
                                .display = display,
                                .session = session,
                                .settings = profile->settings}};
    play->next_level = source_next_path(&session->source);
    camera_set_viewport(session->view.camera, hud_viewport(display));
    camera_fit(session->view.camera, mover_position(&session_world(session)->hero.mover, 0));
    prepare_searches(session);
    return &play->screen;
}

void play_screen_step(Screen *screen)
{
    Play *play = (Play *)screen;
    play->session->pause = PAUSE_NONE;
    playback_step(&play->playback);
}

void play_screen_settle(Screen *screen, Tile hover)
{
    Play *play = (Play *)screen;
    Session *session = play->session;
    planning_update(&play->planning, INFINITY, deadline_in(SETTLING_MILLISECONDS));
    move_camera(play, INFINITY);
    if (!tile_is_none(hover) && !tile_range_holds(camera_visible(session->view.camera, -1), hover))
        camera_look_at(session->view.camera, (Position){hover.x, hover.y});
    session->view.hover = hover;
    preview_finish(&play->preview, preview_request(play, COMMAND_CLICK, hover));
}
