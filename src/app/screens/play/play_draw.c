// A frame of play: the map, then the cards, the bars and the timeline.
#include "play_state.h"
#include "tiptoe/view/minimap.h"
#include "tiptoe/view/palette.h"

enum { TEACHING_LEVELS = 4 }; // the first few, in which the timeline is explained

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
    frame.ahead = play_tick_fraction(play);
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

void play_draw(Screen *screen)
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
                   .has_next_level = play_has_next_level(play)};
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
    play_obey_hud(play, &input);
    play_obey_card(play, choice);
}
