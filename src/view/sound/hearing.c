// What the hero hears of the world, from which side, and how much danger he is in.
#include <math.h>

#include "mixer.h"
#include "tiptoe/sim/enemy_kind.h"

// In tiles.
enum { FULLY_ASIDE = 8, HALF_AS_LOUD = 6, STEPS_HEARD = 9, DANGER_FELT = 16 };

// An event is never quite lost in the distance: a far gate is news.
static Stereo gain_from(Tile source, Tile hero)
{
    float across = (float)(source.x - hero.x), down = (float)(source.y - hero.y);
    float loudness = HALF_AS_LOUD / (HALF_AS_LOUD + hypotf(across, down));
    return stereo_panned(0.8f * fmaxf(-1, fminf(1, across / FULLY_ASIDE)), fmaxf(loudness, 0.25f));
}

// These answer the player or tell of the hero's fate, wherever their tile is.
static bool is_about_hero(EventKind kind)
{
    return kind == EVENT_TARGET || kind == EVENT_STUCK || kind == EVENT_THROW ||
           kind == EVENT_CAUGHT || kind == EVENT_WON;
}

void mixer_play_events(Mixer *mixer, const Sim *sim, const Events *events)
{
    Tile hero = hero_tile(sim);
    for (int i = 0; i < events->count; i++) {
        Event event = events->items[i];
        bool wading =
            event.kind == EVENT_FOOTSTEP && grid_at(sim_grid(sim), hero) == TERRAIN_SHALLOW;
        mixer_play(mixer, wading ? &TUNE_SPLASH : tune_of_event(event.kind),
                   gain_from(is_about_hero(event.kind) ? hero : event.tile, hero));
    }
}

// Once in each step, as the door that it leads to swings open.
static bool is_early_in_step(const Mover *mover)
{
    return mover_is_stepping(mover) && mover->elapsed == 1;
}

static void play_door(Mixer *mixer, const Sim *sim, const Mover *mover)
{
    if (grid_at(sim_grid(sim), mover->to) == TERRAIN_DOOR)
        mixer_play(mixer, &TUNE_DOOR, gain_from(mover->to, hero_tile(sim)));
}

void mixer_play_movers(Mixer *mixer, const Sim *sim)
{
    const World *world = sim->world;
    Tile hero = hero_tile(sim);
    if (is_early_in_step(&world->hero.mover))
        play_door(mixer, sim, &world->hero.mover);
    for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count;
         enemy++) {
        Tile tile = enemy->mover.from;
        if (!is_early_in_step(&enemy->mover) || !tile_within(tile, hero, STEPS_HEARD))
            continue;
        const EnemyKind *kind = enemy_kind(enemy->kind);
        bool wading =
            kind->mobility != MOBILITY_FLYING && grid_at(sim_grid(sim), tile) == TERRAIN_SHALLOW;
        mixer_play(mixer, wading ? &TUNE_SPLASH : tune_of_footstep(kind->name),
                   gain_from(tile, hero));
        play_door(mixer, sim, &enemy->mover);
    }
}

Danger sound_danger(const Sim *sim)
{
    const World *world = sim->world;
    Tile hero = hero_tile(sim);
    Danger danger = DANGER_CALM;
    for (int i = 0; world->state == WORLD_PLAYING && i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (!tile_within(enemy->mover.from, hero, DANGER_FELT))
            continue;
        if (enemy_mode(enemy)->mood == MOOD_ALERT)
            return DANGER_CHASE;
        if (enemy_mode(enemy)->mood == MOOD_SEARCHING)
            danger = DANGER_SUSPICION;
    }
    return danger;
}
