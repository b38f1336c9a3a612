#include "title_demo.h"

#include <math.h>

#include "platform/folders.h"
#include "thumbnail.h"

enum { LEAST_WAIT_TICKS = 50, LONGEST_WALK_TICKS = 3600 };

struct TitleDemo {
    Session *session;
    Foresight *foresight;
    int goal; // an item of the level
    int still_ticks;
    bool foreseeing;
    double clock, ticks_due;
};

TitleDemo *title_demo_new(Display *display)
{
    g_autofree char *path = data_path("maps/title/gallery.txt");
    Session *session = showcase_open(display, path, NULL);
    if (!session)
        return NULL;
    TitleDemo *demo = g_new(TitleDemo, 1);
    *demo = (TitleDemo){.session = session, .foresight = foresight_new()};
    return demo;
}

void title_demo_free(TitleDemo *demo)
{
    foresight_free(demo->foresight);
    session_free(demo->session);
    g_free(demo);
}

// Each gem has a hiding place just above it.
static Tile goal_tile(const TitleDemo *demo)
{
    const Level *level = demo->session->source.file->level;
    if (level->item_count == 0)
        return level->start;
    return tile_step(level->items[demo->goal % level->item_count].tile, DIR_UP);
}

static void wait_until_safe(TitleDemo *demo)
{
    Game *game = demo->session->game;
    Command walk = {.kind = COMMAND_CLICK, .tile = goal_tile(demo)};
    foresight_begin(demo->foresight, game_sim(game), walk);
    foresight_advance(demo->foresight, LONGEST_WALK_TICKS);
    const Forecast *forecast = foresight_forecast(demo->foresight);
    bool safe = forecast->seen.tick < 0 && forecast->caught.tick < 0;
    demo->foreseeing = ++demo->still_ticks < LEAST_WAIT_TICKS || !safe;
    if (demo->foreseeing)
        return;
    game_order(game, walk, NULL);
    demo->goal++;
    demo->still_ticks = 0;
}

static void tick(TitleDemo *demo)
{
    Session *session = demo->session;
    Events events = {0};
    game_step(session->game, &events);
    scene_add_events(session->view.scene, &events, demo->clock);
    if (game_sim(session->game)->world->state != WORLD_PLAYING) {
        session_restart(session);
        demo->goal = 0;
        demo->foreseeing = false;
    }
    if (hero_stands_still(&game_sim(session->game)->world->hero))
        wait_until_safe(demo);
}

void title_demo_update(TitleDemo *demo, double seconds)
{
    demo->clock += seconds;
    demo->ticks_due += seconds * TICKS_PER_SECOND;
    while (demo->ticks_due >= 1) {
        tick(demo);
        demo->ticks_due--;
    }
}

// Where to look along one side of the map. If not all of it shows, the view slides from one end to
// the other as the hero goes from tile `first` to the last.
static double slide(double hero, int first, int tiles, double tiles_in_view)
{
    double hidden = fmax(0, tiles - tiles_in_view);
    return (tiles - 1 - hidden) / 2 + hidden * fmax(0, hero - first) / (tiles - first);
}

bool title_demo_is_painting(const TitleDemo *demo)
{
    return scene_has_effects(demo->session->view.scene, INFINITY);
}

void title_demo_draw(TitleDemo *demo)
{
    Session *session = demo->session;
    const Display *display = session->view.display;
    session_refresh_scene(session);
    const Sim *sim = game_sim(session->game);
    Position hero = mover_position(&sim->world->hero.mover, demo->ticks_due);
    Camera camera = showcase_camera(session, ui_window(display->ui), 1);
    double tile = camera_tile_width(&camera);
    camera_look_at(
        &camera,
        (Position){slide(hero.x, camera.map_width / 3, camera.map_width, display->width / tile),
                   slide(hero.y, 0, camera.map_height, display->height / tile)});

    Frame frame = frame_of(sim, &camera);
    frame.ahead = demo->ticks_due;
    frame.clock = demo->clock;
    if (demo->foreseeing) {
        frame.hover = goal_tile(demo);
        frame.forecast = foresight_forecast(demo->foresight);
    }
    scene_draw(session->view.scene, &frame);
}
