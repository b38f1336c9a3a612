#include "timeline.h"

enum {
    MOVES_A_FRAME = 40000,              // of one enemy by one tick
    LOOK_AHEAD = 10 * TICKS_PER_SECOND, // how far the slider reaches into the future at first
};

void timeline_enter(Timeline *timeline, const Lab *lab)
{
    int tick = lab_sim(lab)->world->tick;
    timeline->transport =
        (Transport){.at = tick, .end = MAX(timeline->transport.end, tick + LOOK_AHEAD)};
}

bool timeline_update(Timeline *timeline, Lab *lab, double seconds)
{
    Transport *transport = &timeline->transport;
    Game *game = lab->session->game;
    const World *world = game_sim(game)->world;
    if (transport->playing)
        transport->at = world->tick + ticker_advance(&timeline->ticker, seconds);
    if (transport->at == world->tick)
        return transport->playing;

    int steps = MAX(1, MOVES_A_FRAME / (world->enemy_count + 20));
    if (transport->at < world->tick) {
        game_seek(game, transport->at, steps);
    } else {
        for (; steps > 0 && game_sim(game)->world->tick < transport->at; steps--)
            game_step(game, NULL);
    }
    session_refresh_scene(lab->session);

    world = game_sim(game)->world;
    if (world->state != WORLD_PLAYING && transport->at >= world->tick)
        *transport = (Transport){.at = world->tick, .end = transport->end};
    transport->end = MAX(transport->end, world->tick);
    return true;
}
