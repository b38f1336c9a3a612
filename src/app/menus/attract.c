#include "attract.h"

#include <math.h>

#include "folders.h"
#include "showcase.h"
#include "tiptoe/view/ui.h"

enum { PONDER_TICKS = 50, LONGEST_WALK_TICKS = 3600 };

struct Attract {
    Session *session;
    Foresight *foresight;
    int goal; // an item of the level
    int still_ticks;
    bool foreseeing;
    double clock, ticks_due;
};

Attract *attract_new(Stage *stage)
{
    g_autofree char *path = data_path("maps/title/gallery.txt");
    Session *session = showcase_open(stage, path, NULL);
    if (!session)
        return NULL;
    Attract *attract = g_new(Attract, 1);
    *attract = (Attract){.session = session, .foresight = foresight_new()};
    return attract;
}

void attract_free(Attract *attract)
{
    foresight_free(attract->foresight);
    session_free(attract->session);
    g_free(attract);
}

// Each gem has a hiding place just above it.
static Tile goal_tile(const Attract *attract)
{
    const Level *level = attract->session->file->level;
    if (level->item_count == 0)
        return level->start;
    return tile_step(level->items[attract->goal % level->item_count].tile, DIR_UP);
}

static void ponder(Attract *attract)
{
    Game *game = attract->session->game;
    Command walk = {.kind = COMMAND_CLICK, .tile = goal_tile(attract)};
    foresight_begin(attract->foresight, game_sim(game), walk);
    foresight_advance(attract->foresight, LONGEST_WALK_TICKS);
    const Forecast *forecast = foresight_forecast(attract->foresight);
    bool safe = forecast->seen.tick < 0 && forecast->caught.tick < 0;
    attract->foreseeing = ++attract->still_ticks < PONDER_TICKS || !safe;
    if (attract->foreseeing)
        return;
    game_order(game, walk, NULL);
    attract->goal++;
    attract->still_ticks = 0;
}

static void tick(Attract *attract)
{
    Session *session = attract->session;
    Events events = {0};
    game_step(session->game, &events);
    scene_add_events(session->scene, &events, attract->clock);
    if (game_sim(session->game)->world->state != WORLD_PLAYING) {
        session_restart(session);
        attract->goal = 0;
        attract->foreseeing = false;
    }
    if (hero_stands_still(&game_sim(session->game)->world->hero))
        ponder(attract);
}

void attract_update(Attract *attract, double seconds)
{
    attract->clock += seconds;
    attract->ticks_due += seconds * TICKS_PER_SECOND;
    while (attract->ticks_due >= 1) {
        tick(attract);
        attract->ticks_due--;
    }
}

// Where to look along one side of the map. If not all of it shows, the view slides from one end to
// the other as the hero goes from tile `first` to the last.
static double slide(double hero, int first, int tiles, double tiles_in_view)
{
    double hidden = fmax(0, tiles - tiles_in_view);
    return (tiles - 1 - hidden) / 2 + hidden * fmax(0, hero - first) / (tiles - first);
}

bool attract_is_painting(const Attract *attract)
{
    return scene_has_effects(attract->session->scene, INFINITY);
}

void attract_draw(Attract *attract)
{
    Session *session = attract->session;
    const Stage *stage = session->stage;
    session_refresh_scene(session);
    const Sim *sim = game_sim(session->game);
    Position hero = mover_position(&sim->world->hero.mover, attract->ticks_due);
    Camera camera = showcase_camera(session, ui_window(stage->ui), 1);
    double tile = camera_tile_width(&camera);
    camera_look_at(&camera, (Position){slide(hero.x, camera.map_width / 3, camera.map_width,
                                             stage->width / tile),
                                       slide(hero.y, 0, camera.map_height, stage->height / tile)});

    Frame frame = frame_of(sim, &camera);
    frame.ahead = attract->ticks_due;
    frame.clock = attract->clock;
    if (attract->foreseeing) {
        frame.hover = goal_tile(attract);
        frame.forecast = foresight_forecast(attract->foresight);
    }
    scene_draw(session->scene, &frame);
}
