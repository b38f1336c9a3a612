// One tick of the world, and the commands that come before it.
#include "enemy.h"

static void check_capture(Sim *sim)
{
    World *world = sim->world;
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (movers_touch(&enemy->mover, &world->hero.mover)) {
            world->state = WORLD_CAUGHT;
            world->caught_by = enemy->id;
            sim_emit(sim, EVENT_CAUGHT, mover_tile(&world->hero.mover), enemy);
            return;
        }
    }
}

static void check_win(Sim *sim)
{
    World *world = sim->world;
    const Hero *hero = &world->hero;
    if (world->state != WORLD_PLAYING || hero->gems < sim->level->gem_count ||
        mover_is_stepping(&hero->mover))
        return;
    int item = level_item_at(sim->level, hero->mover.to);
    if (item >= 0 && sim->level->items[item].kind == ITEM_EXIT) {
        world->state = WORLD_WON;
        sim_emit(sim, EVENT_WON, hero->mover.to, NULL);
    }
}

void sim_step(Sim *sim, Events *events)
{
    if (sim->world->state != WORLD_PLAYING)
        return;
    sim->events = events;

    enemies_look(sim);
    far_goal_update(sim);
    enemies_repath(sim);
    hero_move(sim);
    enemies_move(sim);
    gadgets_count_down(sim);

    sim->world->tick++;
    spawn_due_enemies(sim->level, sim->world);
    check_capture(sim);
    check_win(sim);
    remove_finished_enemies(sim->level, sim->world);
    sim_mark_occupied(sim);
    fixtures_update(sim);
    sim->events = NULL;
}

static bool obey(Sim *sim, Command command)
{
    switch (command.kind) {
    case COMMAND_CLICK:
        return hero_add_stop(sim, command.tile, 0);
    case COMMAND_QUEUE:
        return hero_add_stop(sim, command.tile, sim->world->hero.stop_count);
    case COMMAND_PEBBLE:
    case COMMAND_TOY:
        return gadget_use(sim, gadget_of_command(command.kind), command.tile);
    case COMMAND_HERO:
        return hero_set_algorithm(&sim->world->hero, command.algorithm);
    case COMMAND_EDIT:
        break;
    }
    return false;
}

bool sim_command(Sim *sim, Command command, Events *events)
{
    if (sim->world->state != WORLD_PLAYING)
        return false;
    sim->events = events;
    bool taken = obey(sim, command);
    sim->events = NULL;
    return taken;
}
