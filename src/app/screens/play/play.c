#include "play.h"

#include <math.h>

#include "play_state.h"

static const double CHEER_SECONDS = 1.0; // between a win and its results

enum { SETTLING_MILLISECONDS = 1000 }; // of planning, for a still picture

enum { RESTING_PIXELS = 3 }; // a frame; no hand keeps quite still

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
            play_show_results(play);
    }
}

static bool move_camera(Play *play, double seconds)
{
    Session *session = play->session;
    session_refresh_scene(session);
    camera_set_viewport(session->view.camera, hud_viewport(play->display));
    Position hero = mover_position(&planning_shown(&play->planning).sim->world->hero.mover,
                                   play_tick_fraction(play));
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
        play_start_afresh(play);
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
    session->view.hover = play_pointed_tile(play);
    Command command;
    if (pointer_orders_steer(&play->orders, seconds, session->view.hover, &command))
        play_give_order(play, command);
    PreviewRequest request =
        play_preview_request(play, pointer_orders_pending(&play->orders), session->view.hover);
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

static void play_set_on_top(Screen *screen, bool on_top)
{
    (void)on_top;
    play_start_afresh((Play *)screen);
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
    preview_finish(&play->preview, play_preview_request(play, COMMAND_CLICK, hover));
}
