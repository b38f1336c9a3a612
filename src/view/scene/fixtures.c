// Gates, plates, levers and lamps, their light, and the emblems that show what works what. Locks
// are drawn with the doors.
#include "layers.h"

#include <math.h>

#include "tiptoe/view/terrain.h"

enum { MOST_SPRITES = 600, MOST_GLOWS = 24, MOST_LINES = 24, FLICKERS_PER_SECOND = 6 };

static const double GATE_MOVES_FOR = 0.12; // seconds
static const SDL_Color GLOW = {0xff, 0xbc, 0x80, 24};

// The first fixture from `index` on that is within `margin` tiles of the view, or -1.
static int next_in_view(const Canvas *canvas, const Level *level, int index, int margin)
{
    TileRange view = canvas->visible;
    while (index < level->fixture_count) {
        Tile tile = level->fixtures[index].tile;
        if (tile.y >= view.bottom + margin)
            break;
        if (tile.y >= view.top - margin && tile.x >= view.left - margin &&
            tile.x < view.right + margin)
            return index;
        int row = SDL_max(tile.y + (tile.x >= view.right + margin), view.top - margin);
        index = level_first_fixture_from(level, (Tile){view.left - margin, row});
    }
    return -1;
}

static Terrain terrain_of(const Sim *sim, int fixture)
{
    return fixture_terrain(sim->level, sim->world, fixture);
}

static bool is_gate(Terrain terrain)
{
    return terrain == TERRAIN_GATE || terrain == TERRAIN_OPEN_GATE;
}

// A row of gates lies along itself, as a single gate lies along its wall.
static int barriers_beside(const Grid *grid, Tile tile, Direction side)
{
    Terrain one = grid_at(grid, tile_step(tile, side));
    Terrain other = grid_at(grid, tile_step(tile, direction_opposite(side)));
    return (one == TERRAIN_WALL || is_gate(one)) + (other == TERRAIN_WALL || is_gate(other));
}

static void draw_fixture(Canvas *canvas, const Frame *frame, const SceneSprites *sprites,
                         const Effects *effects, int fixture)
{
    const Level *level = frame->sim->level;
    Tile tile = level->fixtures[fixture].tile;
    Terrain terrain = terrain_of(frame->sim, fixture);
    int pose = world_fixture_is_changed(frame->sim->world, fixture);
    Sprite sprite = terrain == TERRAIN_PLATE ? sprites->plate : sprites->lever;
    if (is_gate(terrain)) {
        bool sideways = barriers_beside(&level->grid, tile, DIR_UP) >
                        barriers_beside(&level->grid, tile, DIR_LEFT);
        sprite = sideways ? sprites->gate.side : sprites->gate.front;
        bool moving = effects_began_since(effects, EVENT_GATE, tile, frame->clock - GATE_MOVES_FOR);
        pose = moving ? 1 : terrain == TERRAIN_GATE ? 0 : 2;
    } else if (terrain == TERRAIN_LAMP) {
        sprite = pose ? sprites->lamp_out : sprites->lamp;
        pose = (int)(canvas->time * FLICKERS_PER_SECOND) + tile.x;
    }
    canvas_sprite(canvas, sprite, pose, camera_tile_rect(canvas->camera, tile), (SpriteStyle){0});
}

// On a plate's middle, a lever's foot and a gate's top.
static void draw_emblem(Canvas *canvas, const SceneSprites *sprites, Fixture fixture,
                        Terrain terrain)
{
    SDL_Rect cell = camera_tile_rect(canvas->camera, fixture.tile);
    cell.y -= cell.h * (is_gate(terrain) ? 13 : terrain == TERRAIN_PLATE ? 5 : -1) / ART_TILE;
    canvas_sprite(canvas, sprites->link, fixture.link - 1, cell, (SpriteStyle){0});
}

void fixtures_draw(Canvas *canvas, const Frame *frame, const SceneSprites *sprites,
                   const Effects *effects)
{
    const Level *level = frame->sim->level;
    if (level->active_count == 0 || canvas->tile_size < DETAIL_AREAS)
        return;
    int drawn = 0;
    for (int i = -1; (i = next_in_view(canvas, level, i + 1, 0)) >= 0;) {
        Fixture fixture = level->fixtures[i];
        Terrain terrain = terrain_of(frame->sim, i);
        if (grid_at(&level->grid, fixture.tile) == TERRAIN_LOCK)
            continue;
        if (canvas->tile_size < DETAIL_SPRITES || drawn++ >= MOST_SPRITES) {
            canvas_rect(canvas, camera_tile_rect(canvas->camera, fixture.tile),
                        terrain_colour(terrain));
            continue;
        }
        draw_fixture(canvas, frame, sprites, effects, i);
        if (fixture.link > 0)
            draw_emblem(canvas, sprites, fixture, terrain);
    }
}

// Adds the tiles in a lamp's reach that have this light.
static void add_light(TileMask *mask, const Sim *sim, Tile lamp, Light light)
{
    for (int y = lamp.y - LAMP_REACH; y <= lamp.y + LAMP_REACH; y++)
        for (int x = lamp.x - LAMP_REACH; x <= lamp.x + LAMP_REACH; x++) {
            Tile tile = {x, y};
            if (tile_within(lamp, tile, LAMP_REACH) && !mask_at(mask, tile) &&
                grid_at(&sim->level->grid, tile) != TERRAIN_WALL &&
                sim_light_at(sim, tile) == light)
                mask_add(mask, tile);
        }
}

// A disc of `radius` tiles in coarse bands, on the tiles of the mask alone.
static void draw_glow(Canvas *canvas, const TileMask *mask, Tile lamp, double radius)
{
    enum { BANDS = 4 }; // to a tile
    int reach = (int)(radius + 0.5), middle = canvas_point(canvas, position_of(lamp)).x;
    for (int y = -reach; y <= reach; y++)
        for (int x = -reach; x <= reach; x++) {
            Tile tile = {lamp.x + x, lamp.y + y};
            SDL_Rect cell = camera_tile_rect(canvas->camera, tile), lit;
            for (int band = 0; band < BANDS && mask_at(mask, tile); band++) {
                double rise = y - 0.5 + (band + 0.5) / BANDS;
                int half = (int)(sqrt(fmax(0, radius * radius - rise * rise)) * BANDS + 0.5) *
                           cell.w / BANDS;
                int top = cell.h * band / BANDS, bottom = cell.h * (band + 1) / BANDS;
                if (SDL_IntersectRect(
                        &cell, &(SDL_Rect){middle - half, cell.y + top, 2 * half, bottom - top},
                        &lit))
                    canvas_rect(canvas, lit, GLOW);
            }
        }
}

// Darkness changes what guards see, so all of it is drawn. A glow is only for show.
void fixtures_draw_light(Canvas *canvas, const Sim *sim, TileMask *mask)
{
    const Level *level = sim->level;
    if (level->active_count == 0 || canvas->tile_size < DETAIL_SPRITES)
        return;
    mask_begin(mask, canvas);
    for (int i = -1, glows = 0;
         glows < MOST_GLOWS && (i = next_in_view(canvas, level, i + 1, LAMP_REACH)) >= 0;)
        if (terrain_of(sim, i) == TERRAIN_LAMP && !world_fixture_is_changed(sim->world, i)) {
            add_light(mask, sim, level->fixtures[i].tile, LIGHT_LAMPLIT);
            draw_glow(canvas, mask, level->fixtures[i].tile, 2.4);
            draw_glow(canvas, mask, level->fixtures[i].tile, 1.3);
            glows++;
        }
    mask_fill(mask, canvas, GLOW);

    mask_begin(mask, canvas);
    for (int i = -1; (i = next_in_view(canvas, level, i + 1, LAMP_REACH)) >= 0;)
        if (terrain_of(sim, i) == TERRAIN_LAMP && world_fixture_is_changed(sim->world, i))
            add_light(mask, sim, level->fixtures[i].tile, LIGHT_DARK);
    mask_fill(mask, canvas, colour_with_alpha(COLOUR_VOID, 165));
    mask_outline(mask, canvas, RIM_DASHED, COLOUR_ASH);
}

static void draw_line(Canvas *canvas, Tile from, Tile to)
{
    int specks = (int)(3 * hypot(to.x - from.x, to.y - from.y));
    for (int i = 2; i < specks - 1; i++) {
        Position at = position_between(position_of(from), position_of(to), (double)i / specks);
        shape_draw_edged(canvas, SHAPE_SPECK, canvas_point(canvas, at), COLOUR_WHITE);
    }
    shape_brackets(canvas, camera_tile_rect(canvas->camera, to), COLOUR_WHITE);
}

// From a gate to what works it, or from a plate or a lever to its gates.
void fixtures_draw_links(Canvas *canvas, const Frame *frame)
{
    const Level *level = frame->sim->level;
    if (!grid_contains(&level->grid, frame->hover) || !level_can_link(level, frame->hover))
        return;
    int hovered = level_fixture_at(level, frame->hover), lines = 0;
    for (int i = 0; hovered >= 0 && i < level->fixture_count && lines < MOST_LINES; i++) {
        Fixture other = level->fixtures[i];
        if (other.link == level->fixtures[hovered].link && level_can_link(level, other.tile) &&
            is_gate(terrain_of(frame->sim, i)) != is_gate(terrain_of(frame->sim, hovered))) {
            draw_line(canvas, frame->hover, other.tile);
            lines++;
        }
    }
}
