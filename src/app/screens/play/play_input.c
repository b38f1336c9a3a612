// What the player's clicks, keys and buttons do in play.
#include <math.h>

#include "play_state.h"
#include "tiptoe/view/sound.h"

Tile play_pointed_tile(const Play *play)
{
    const Session *session = play->session;
    SDL_Rect legend = scene_legend_rect(session->view.scene, session->view.camera);
    bool covered = session->view.overlay && SDL_PointInRect(&play->display->pointer.at, &legend);
    return covered ? NO_TILE : pointed_tile(play->display, session->view.camera);
}

PreviewRequest play_preview_request(Play *play, CommandKind kind, Tile tile)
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
    int tick =
        preview_find_safe_tick(&play->preview, play_preview_request(play, COMMAND_CLICK, tile));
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

void play_give_order(Play *play, Command command)
{
    if (play->orders.when_safe && command.kind == COMMAND_CLICK)
        go_when_safe(play, command.tile);
    else if (playback_order(&play->playback, command) && !command_is_walk(command))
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

void play_start_afresh(Play *play)
{
    let_go(play);
    hints_close(&play->hints);
    planning_reset(&play->planning, play->profile->settings->foresight);
}

static void switch_hero_mode(Play *play)
{
    bool greedy = planning_shown(&play->planning).sim->world->hero.algorithm == ALGORITHM_GREEDY;
    play_give_order(play, (Command){.kind = COMMAND_HERO,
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
        go_when_safe(play, play_pointed_tile(play));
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

void play_show_results(Play *play)
{
    play->victory = VICTORY_SHOWN;
    screen_go(&play->screen, GO_RESULTS);
}

void play_obey_card(Play *play, CardChoice choice)
{
    if (choice == CHOICE_GO_BACK) {
        playback_go_back(&play->playback);
    } else if (choice == CHOICE_RETRY) {
        playback_restart(&play->playback);
    } else if (choice == CHOICE_RESULTS) {
        play_show_results(play);
    } else if (choice == CHOICE_NEXT_LEVEL) {
        screen_ask(&play->screen, (ScreenRequest){GO_PLAY, play->next_level, .with_story = true,
                                                  .in_pack = play->session->source.in_pack});
    }
}

// The button that a card lights up.
static CardChoice choice_for_enter(const Play *play)
{
    if (session_world(play->session)->state == WORLD_CAUGHT)
        return CHOICE_GO_BACK;
    if (play->victory != VICTORY_SHOWN)
        return CHOICE_NONE;
    return play_has_next_level(play) ? CHOICE_NEXT_LEVEL : CHOICE_RESULTS;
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
        play_give_order(play, (Command){.kind = COMMAND_TOY});
    if (held || play->orders.tool == COMMAND_TOY)
        play->orders.tool = held ? COMMAND_TOY : COMMAND_CLICK;
}

void play_handle(Screen *screen, const Intent *intent)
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
    if (pointer_orders_handle(&play->orders, intent, play_pointed_tile(play), &command))
        play_give_order(play, command);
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
        play_obey_card(play, choice_for_enter(play));
    else if (intent->action != ACTION_MENU ||
             !(pointer_orders_cancel(&play->orders) || hints_close(&play->hints)))
        act(play, intent->action);
}

void play_obey_hud(Play *play, const HudInput *input)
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
