#include "walls_picture.h"

#include <math.h>

#include "tiptoe/view/palette.h"
#include "tiptoe/view/scenery_view.h"

enum { LEAST_TILE_FOR_EDGES = 6, LEAST_SAMPLE = 2 }; // in pixels

// A set of tiles: the walls, or those that show one tile of a tileset.
typedef struct Selection {
    const MapFile *map;
    uint32_t id; // 0 for the walls
} Selection;

static bool holds(Selection set, Tile tile)
{
    const Grid *grid = &set.map->level->grid;
    if (!grid_contains(grid, tile))
        return false;
    if (set.id == 0)
        return grid_at(grid, tile) == TERRAIN_WALL;
    return (scenery_top_cell(set.map->scenery, tile.x, tile.y) & CELL_ID) == set.id;
}

static void fill(const MapView *view, SDL_Rect box, SDL_Color colour)
{
    ui_fill(view->display->ui, box, colour);
}

// Far out, one tile stands for its neighbours, so that the time depends on the window's size alone.
static void shade(const MapView *view, Selection set, SDL_Color colour)
{
    const Camera *camera = view->camera;
    TileRange range = camera_visible(camera, 0);
    int step = (int)ceil(LEAST_SAMPLE / camera_tile_width(camera));
    for (int y = range.top; y < range.bottom; y += step) {
        for (int x = range.left; x < range.right; x += step) {
            int first = x;
            while (x < range.right && holds(set, (Tile){x, y}))
                x += step;
            TileRange run = {first, y, MIN(x, range.right), MIN(y + step, range.bottom)};
            if (x > first)
                fill(view, camera_range_rect(camera, run), colour);
        }
    }
}

static void draw_edges(const MapView *view, Selection set, SDL_Color colour)
{
    const Camera *camera = view->camera;
    if (camera_tile_width(camera) < LEAST_TILE_FOR_EDGES)
        return;
    TileRange range = camera_visible(camera, 0);
    int width = camera_tile_width(camera) < ART_TILE ? 1 : 2;
    for (int y = range.top; y < range.bottom; y++) {
        for (int x = range.left; x < range.right; x++) {
            if (!holds(set, (Tile){x, y}))
                continue;
            SDL_Rect cell = camera_tile_rect(camera, (Tile){x, y});
            if (!holds(set, (Tile){x, y - 1}))
                fill(view, (SDL_Rect){cell.x, cell.y, cell.w, width}, colour);
            if (!holds(set, (Tile){x, y + 1}))
                fill(view, (SDL_Rect){cell.x, cell.y + cell.h - width, cell.w, width}, colour);
            if (!holds(set, (Tile){x - 1, y}))
                fill(view, (SDL_Rect){cell.x, cell.y, width, cell.h}, colour);
            if (!holds(set, (Tile){x + 1, y}))
                fill(view, (SDL_Rect){cell.x + cell.w - width, cell.y, width, cell.h}, colour);
        }
    }
}

static void draw_frame(const MapView *view, SDL_Rect box, SDL_Color colour)
{
    int width = ui_px(view->display->ui, 2);
    box = rect_inset(box, -width, -width);
    fill(view, cut_top(&box, width), colour);
    fill(view, cut_bottom(&box, width), colour);
    fill(view, cut_left(&box, width), colour);
    fill(view, cut_right(&box, width), colour);
}

// The tile's cell, but large enough to find at any zoom.
static SDL_Rect hero_cell(const MapView *view, Tile tile)
{
    SDL_Rect cell = camera_tile_rect(view->camera, tile);
    int least = ART_TILE * ui_art_scale(view->display->ui);
    return cell.w < least ? square_around(rect_middle(cell), least) : cell;
}

void walls_picture_draw_hero(const MapView *view, Tile tile, uint8_t fade)
{
    const Atlas *atlas = view->display->atlas;
    Sprite hero = atlas_costume(atlas, "hero", NULL).down;
    atlas_draw(atlas, hero, 0, sprite_standing_on(hero, hero_cell(view, tile)),
               (SpriteStyle){.fade = fade});
}

void walls_picture_draw_cursor(const MapView *view, Tile tile)
{
    draw_frame(view, camera_tile_rect(view->camera, tile), COLOUR_CURSOR);
}

// Layers that cover the actors are left out, so that what lies under a roof can be marked.
void walls_picture_draw(const MapView *view, const MapFile *map, uint32_t pointed_id)
{
    const Camera *camera = view->camera;
    if (view->scenery) {
        scenery_view_draw_below(view->scenery, camera, 0);
    } else {
        fill(view, camera->viewport, COLOUR_VOID);
        fill(view, camera_map_rect(camera), COLOUR_SLATE);
    }
    Selection walls = {map, 0}, alike = {map, pointed_id};
    shade(view, walls, colour_with_alpha(COLOUR_VIOLET, 150));
    draw_edges(view, walls, COLOUR_LILAC);
    if (pointed_id) {
        shade(view, alike, colour_with_alpha(COLOUR_CURSOR, 60));
        draw_edges(view, alike, COLOUR_CREAM);
    }
    SDL_Rect start = hero_cell(view, map->level->start);
    fill(view, start, colour_with_alpha(COLOUR_VOID, 150));
    draw_frame(view, start, COLOUR_MINT);
    walls_picture_draw_hero(view, map->level->start, 0);
}
