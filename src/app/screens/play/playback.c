#include "playback.h"

#include "tiptoe/view/sound.h"

enum {
    STEPPING_MILLISECONDS = 25, // of a frame; a world too heavy for that slows down
    REWINDING_MILLISECONDS = 6,
    GO_BACK_TICKS = 2 * TICKS_PER_SECOND,
    BEFORE_ALERT_TICKS = TICKS_PER_SECOND,
    CHASE_TICKS = 6 * TICKS_PER_SECOND, // an alarm this recent is part of the same trouble
};

bool playback_is_running(const Playback *playback)
{
    const Session *session = playback->session;
    return session->pause == PAUSE_NONE && session_world(session)->state == WORLD_PLAYING &&
           !rewinder_is_going(&playback->rewinder);
}

static void show_events(const Playback *playback, const Events *events)
{
    scene_add_events(playback->session->view.scene, events, playback->session->view.clock);
    sound_play_events(playback->display->sound, game_sim(playback->session->game), events);
}

static bool is_in_trouble(const Playback *playback, int tick)
{
    return playback->last_alert > 0 && tick >= playback->last_alert &&
           tick - playback->last_alert <= CHASE_TICKS;
}

void playback_step(Playback *playback)
{
    Session *session = playback->session;
    int alerts = session_world(session)->alerts;
    Events events;
    events.count = 0;
    game_step(session->game, &events);
    session->view.clock += 1.0 / TICKS_PER_SECOND;
    show_events(playback, &events);

    const Sim *sim = game_sim(session->game);
    sound_play_movers(playback->display->sound, sim);
    if (!session->watching)
        tips_notice(&playback->tips, sim, &events, playback->settings);
    if (sim->world->alerts > alerts) {
        if (!is_in_trouble(playback, sim->world->tick))
            playback->first_alert = sim->world->tick;
        playback->last_alert = sim->world->tick;
    }
}

// A recording stops where it ends, and a bare script hands over once its last command is given.
static void follow_replay(const Playback *playback)
{
    Session *session = playback->session;
    const World *world = session_world(session);
    GError *difference = NULL;
    replay_check_world(&session->replay, world, &difference);
    bool recorded = session->replay.has_end;
    bool ended =
        recorded ? world->tick >= session->replay.end_tick : !game_has_future(session->game);
    if (!difference && (world->state == WORLD_WON || (!ended && world->state == WORLD_PLAYING)))
        return;

    if (recorded && !difference && world->state == WORLD_PLAYING)
        toasts_add(playback->display->toasts, TOAST_NOTE, "The replay ends here.");
    toasts_add_error(playback->display->toasts, difference);
    session_take_over(session);
    if (recorded)
        session->pause = PAUSE_UNTIL_ORDER;
}

static void run_forward(Playback *playback, double seconds)
{
    Deadline deadline = deadline_in(STEPPING_MILLISECONDS);
    int due = ticker_advance(&playback->ticker, seconds * playback->settings->speed / 100);
    for (int i = 0; i < due && playback_is_running(playback); i++) {
        playback_step(playback);
        if (playback->session->watching)
            follow_replay(playback);
        if (deadline_has_passed(deadline))
            break;
    }
}

static void run_backward(Playback *playback, double seconds)
{
    Session *session = playback->session;
    int tick = session_world(session)->tick;
    rewinder_update(&playback->rewinder, session->game, session->watching, seconds,
                    deadline_in(REWINDING_MILLISECONDS));
    if (session_world(session)->tick < tick)
        sound_play(playback->display->sound, CUE_REWIND);
    if (session->pause == PAUSE_NONE && !session->watching)
        session->pause = PAUSE_UNTIL_ORDER;
    playback->ticker.ahead = 0;
    tips_hide(&playback->tips);
    scene_clear_effects(session->view.scene);
    camera_resume_following(session->view.camera);
}

void playback_update(Playback *playback, double seconds)
{
    Session *session = playback->session;
    bool rewinding = rewinder_is_going(&playback->rewinder);
    if (session->watching && session_world(session)->state == WORLD_PLAYING && !rewinding)
        follow_replay(playback);
    if (playback_is_running(playback)) {
        run_forward(playback, seconds);
        return;
    }
    if (rewinding)
        run_backward(playback, seconds);
    // While the world is still, so is the water, except to let an effect play out.
    if (rewinding || scene_has_effects(session->view.scene, session->view.clock))
        session->view.clock += seconds;
}

static const char *why_refused(const Sim *sim, Command command)
{
    if (command.kind == COMMAND_PEBBLE)
        return hero_throw_refusal(sim, command.tile);
    bool full = command.kind == COMMAND_QUEUE && sim->world->hero.stop_count == HERO_MAX_STOPS;
    return full ? "He cannot remember any more stops" : NULL;
}

bool playback_order(Playback *playback, Command command)
{
    Session *session = playback->session;
    if (session_world(session)->state != WORLD_PLAYING || rewinder_is_going(&playback->rewinder))
        return false;
    Events events;
    events.count = 0;
    if (session->watching || !game_order(session->game, command, &events)) {
        const char *reason = session->watching ? "This is a replay. Take over to give orders."
                                               : why_refused(game_sim(session->game), command);
        if (reason) {
            toasts_add(playback->display->toasts, TOAST_NOTE, "%s", reason);
            sound_play(playback->display->sound, CUE_REFUSE);
        }
        return false;
    }
    show_events(playback, &events);
    if (command.kind != COMMAND_HERO) {
        camera_resume_following(session->view.camera);
        if (session->pause == PAUSE_UNTIL_ORDER)
            session->pause = PAUSE_NONE;
    }
    return true;
}

void playback_go_back(Playback *playback)
{
    int tick = session_world(playback->session)->tick;
    int ticks = GO_BACK_TICKS;
    if (is_in_trouble(playback, tick))
        ticks = CLAMP(tick - playback->first_alert + BEFORE_ALERT_TICKS, ticks, 2 * CHASE_TICKS);
    rewinder_glide(&playback->rewinder, ticks);
}

void playback_restart(Playback *playback)
{
    session_restart(playback->session);
    playback->rewinder = (Rewinder){0};
    playback->last_alert = 0;
    tips_hide(&playback->tips);
}
