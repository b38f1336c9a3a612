#include "ghost.h"

#include <math.h>

#include "platform/clock.h"
#include "tiptoe/view/palette.h"

enum { FRAME_MILLISECONDS = 4, RESULT_MILLISECONDS = 200, FADE = 60, TICKS_PER_POSE = 8 };

struct Ghost {
    char *replay;
    Level *level; // by the recording's rules
    Game *game;
    int end_tick;
    GArray *track; // of Mover: the hero at each tick so far, so that going back costs nothing
};

static void note_hero(Ghost *ghost)
{
    g_array_append_vals(ghost->track, &game_sim(ghost->game)->world->hero.mover, 1);
}

Ghost *ghost_new(const Level *level, Replay *replay)
{
    Level *own = level_copy(level);
    own->rules = replay->options.rules ? replay->options.rules : RULES_CURRENT;
    if (own->rules != level->rules && !level_finish(own, &(LevelProblem){0})) {
        level_free(own);
        return NULL;
    }
    Recording go = {own, replay->log.commands, replay->log.count, replay->end_tick,
                    replay->end_hash};
    Ghost *ghost = g_new(Ghost, 1);
    *ghost = (Ghost){replay_format(go, NULL), own, game_new(own, REWIND_BUDGET_NONE),
                     replay->end_tick, g_array_new(FALSE, FALSE, sizeof(Mover))};
    game_load_script(ghost->game, &replay->log);
    note_hero(ghost);
    return ghost;
}

void ghost_free(Ghost *ghost)
{
    if (!ghost)
        return;
    game_free(ghost->game);
    level_free(ghost->level);
    g_array_unref(ghost->track);
    g_free(ghost->replay);
    g_free(ghost);
}

const char *ghost_replay(const Ghost *ghost)
{
    return ghost->replay;
}

static const World *play_until(Ghost *ghost, int tick, Deadline deadline)
{
    while (game_sim(ghost->game)->world->state == WORLD_PLAYING &&
           (int)ghost->track->len <= MIN(tick, ghost->end_tick) && !deadline_has_passed(deadline)) {
        game_step(ghost->game, NULL);
        note_hero(ghost);
    }
    return game_sim(ghost->game)->world;
}

const Mover *ghost_at(Ghost *ghost, int tick)
{
    play_until(ghost, tick, deadline_in(FRAME_MILLISECONDS));
    return tick < (int)ghost->track->len ? &g_array_index(ghost->track, Mover, tick) : NULL;
}

int ghost_winning_tick(Ghost *ghost)
{
    const World *world = play_until(ghost, ghost->end_tick, deadline_in(RESULT_MILLISECONDS));
    return world->state == WORLD_WON ? world->tick : 0;
}

void ghost_draw(Ghost *ghost, Display *display, const Frame *frame)
{
    const World *world = frame->sim->world;
    const Mover *mover = ghost ? ghost_at(ghost, world->tick) : NULL;
    if (!mover)
        return;
    Position at = mover_position(mover, frame->ahead);
    Position hero = mover_position(&world->hero.mover, frame->ahead);
    // It thins out as it nears the hero, so as never to hide him.
    double apart = fmin(1, hypot(at.x - hero.x, at.y - hero.y));
    Costume costume = atlas_costume(display->atlas, "hero", NULL);
    Pose pose = costume_pose(&costume, mover->facing);
    SDL_Rect box = sprite_standing_on(pose.sprite, camera_position_rect(frame->camera, at));
    SDL_RenderSetClipRect(display->renderer, &frame->camera->viewport);
    atlas_draw(display->atlas, pose.sprite,
               mover_is_stepping(mover) ? world->tick / TICKS_PER_POSE : 0, box,
               (SpriteStyle){pose.mirrored, COLOUR_ICE, (uint8_t)(255 - apart * (255 - FADE))});
    TextStyle style = ui_style(display->ui, UI_SMALL, UI_INK);
    style.colour = COLOUR_ICE;
    style.align = TEXT_CENTRE;
    style.effect = TEXT_OUTLINE;
    if (apart == 1)
        text_draw(display->text, style, box.x + box.w / 2, box.y - text_line_height(style),
                  "Ghost");
    SDL_RenderSetClipRect(display->renderer, NULL);
}
