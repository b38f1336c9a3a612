#include "playback.h"

#include "tiptoe/view/sound.h"

enum {
    STEPPING_MILLISECONDS = 25, // of a frame; a world too heavy for that slows down
    REWINDING_MILLISECONDS = 6,
    GO_BACK_TICKS = 2 * TICKS_PER_SECOND,
    BEFORE_ALERT_TICKS = TICKS_PER_SECOND,
    CHASE_TICKS = 6 * TICKS_PER_SECOND,   // an alarm this recent is part of the same trouble
    WARNING_TICKS = 2 * TICKS_PER_SECOND, // before a capture
    FAST_SPEED = 5,
};

bool playback_is_running(const Playback *playback)
{
    const Session *session = playback->session;
    return (session->pause == PAUSE_NONE || playback->fast_holds) &&
           session_world(session)->state == WORLD_PLAYING &&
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
        tips_notice(&playback->tips, sim, &events,
                    controls_in_use(playback->display, playback->settings));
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

// It lets go of fast forward too, which would run straight through a pause.
static void pause_for_order(Playback *playback)
{
    playback->fast_holds = 0;
    if (playback->session->pause == PAUSE_NONE)
        playback->session->pause = PAUSE_UNTIL_ORDER;
}

static void pause_if_due(Playback *playback)
{
    if (playback->pause_at == 0 || session_world(playback->session)->tick < playback->pause_at)
        return;
    playback->pause_at = 0;
    pause_for_order(playback);
}

// Pauses once before standing still ends in capture.
static void warn_of_capture(Playback *playback)
{
    Session *session = playback->session;
    const World *world = session_world(session);
    Future *future = playback->planning->future;
    if (!future || !playback->settings->capture_warning || session->watching ||
        world->tick < playback->warned_until ||
        planning_span(playback->planning).plan_end > world->tick)
        return;
    const Mark *capture = marks_next(future_marks(future), MARK_CAUGHT, world->tick);
    if (!capture || capture->tick - world->tick > WARNING_TICKS)
        return;
    playback->warned_until = capture->tick + WARNING_TICKS;
    playback->warning = true;
    pause_for_order(playback);
    sound_play(playback->display->sound, CUE_REFUSE);
}

static void run_forward(Playback *playback, double seconds)
{
    planning_return(playback->planning);
    playback->planning->rewound = playback->warning = false;
    if (playback->fast_holds)
        seconds *= FAST_SPEED;
    Deadline deadline = deadline_in(STEPPING_MILLISECONDS);
    int due = ticker_advance(&playback->ticker, seconds * playback->settings->speed / 100);
    for (int i = 0; i < due && playback_is_running(playback); i++) {
        playback_step(playback);
        if (playback->session->watching)
            follow_replay(playback);
        warn_of_capture(playback);
        pause_if_due(playback);
        if (deadline_has_passed(deadline))
            break;
    }
}

static void run_backward(Playback *playback, double seconds)
{
    Session *session = playback->session;
    int tick = session_world(session)->tick;
    planning_return(playback->planning);
    playback->was_rewinding = true;
    playback->warning = false;
    playback->warned_until = playback->pause_at = 0;
    rewinder_update(&playback->rewinder, session->game,
                    session->watching || !game_was_edited(session->game), seconds,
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

// The orders that were rewound over are dropped, though Undo brings them back as a plan.
static void finish_rewind(Playback *playback)
{
    Session *session = playback->session;
    if (!playback->was_rewinding || rewinder_is_going(&playback->rewinder))
        return;
    const Hero *hero = &session_world(session)->hero;
    bool halts = playback->halt_after_rewind && hero->stop_count > 0;
    Command halt = {.kind = COMMAND_CLICK, .tile = hero->mover.to};
    playback->was_rewinding = playback->halt_after_rewind = false;
    if (session->watching)
        return;
    planning_clear(playback->planning);
    if (halts)
        game_order(session->game, halt, NULL);
}

void playback_update(Playback *playback, double seconds)
{
    Session *session = playback->session;
    finish_rewind(playback);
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
    if (gadget_of_command(command.kind) != GADGET_COUNT)
        return hero_gadget_refusal(sim, gadget_of_command(command.kind), command.tile);
    bool full = command.kind == COMMAND_QUEUE && sim->world->hero.stop_count == HERO_MAX_STOPS;
    return full ? "He cannot remember any more stops" : NULL;
}

// An order ends a pause that was waiting for one.
static void note_order(Playback *playback)
{
    Session *session = playback->session;
    camera_resume_following(session->view.camera);
    playback->warning = false;
    if (session->pause == PAUSE_UNTIL_ORDER)
        session->pause = PAUSE_NONE;
}

bool playback_order(Playback *playback, Command command)
{
    Session *session = playback->session;
    if (session_world(session)->state != WORLD_PLAYING || rewinder_is_going(&playback->rewinder))
        return false;
    finish_rewind(playback);
    Events events;
    events.count = 0;
    if (session->watching || !planning_order(playback->planning, command, &events)) {
        const char *reason = session->watching
                                 ? "This is a replay. Take over to give orders."
                                 : why_refused(planning_shown(playback->planning).sim, command);
        if (reason) {
            toasts_add(playback->display->toasts, TOAST_NOTE, "%s", reason);
            sound_play(playback->display->sound, CUE_REFUSE);
        }
        return false;
    }
    show_events(playback, &events);
    if (command.kind != COMMAND_HERO)
        note_order(playback);
    return true;
}

void playback_order_later(Playback *playback, Command click)
{
    planning_order_at(playback->planning, click);
    sound_play(playback->display->sound, CUE_PRESS);
    note_order(playback);
}

void playback_go_back(Playback *playback)
{
    int tick = session_world(playback->session)->tick;
    int ticks = GO_BACK_TICKS;
    if (is_in_trouble(playback, tick))
        ticks = CLAMP(tick - playback->first_alert + BEFORE_ALERT_TICKS, ticks, 2 * CHASE_TICKS);
    rewinder_glide(&playback->rewinder, ticks);
    playback->halt_after_rewind = true;
}

void playback_restart(Playback *playback)
{
    Session *session = playback->session;
    // So that Undo brings the whole go back as a plan.
    if (!session->watching && !game_was_edited(session->game)) {
        game_seek(session->game, 0, INT_MAX);
        planning_clear(playback->planning);
    }
    session_restart(session);
    planning_return(playback->planning);
    playback->was_rewinding = playback->halt_after_rewind = playback->warning = false;
    playback->warned_until = playback->pause_at = 0;
    playback->rewinder = (Rewinder){0};
    playback->last_alert = 0;
    tips_hide(&playback->tips);
}
