#include "tiptoe/view/minimap.h"

#include <math.h>

#include "layers.h"

// With more than these, only an even sample is drawn.
enum { MOST_ENEMY_DOTS = 1500, MOST_ITEM_DOTS = 500 };
enum { SHORTEST_SIDE = 12, SAMPLES = 2 }; // pixels; and tiles averaged across one pixel

static int border_width(const Camera *camera)
{
    return SDL_max(2, camera->viewport.h / 300);
}

static bool hides_tiles(const Camera *camera)
{
    return camera->viewport.w < (camera->map_width - 1) * camera_tile_width(camera) ||
           camera->viewport.h < (camera->map_height - 1) * camera_tile_height(camera);
}

SDL_Rect minimap_rect(const Camera *camera)
{
    SDL_Rect view = camera->viewport;
    int margin = 5 * border_width(camera), room = camera_corner_room(camera) - margin;
    if (!hides_tiles(camera) || room < SHORTEST_SIDE)
        return (SDL_Rect){0};
    double width = camera->map_width * camera->cell_width;
    double height = camera->map_height * camera->cell_height;
    double scale = room / fmax(width, height);
    view = rect_inset(view, margin, margin);
    SDL_Rect strip = cut_bottom(&view, SDL_max(SHORTEST_SIDE, (int)(height * scale)));
    return cut_right(&strip, SDL_max(SHORTEST_SIDE, (int)(width * scale)));
}

Position minimap_place_at(const Camera *camera, SDL_Point pixel)
{
    SDL_Rect box = minimap_rect(camera);
    double x = (pixel.x + 0.5 - box.x) / SDL_max(box.w, 1) * camera->map_width - 0.5;
    double y = (pixel.y + 0.5 - box.y) / SDL_max(box.h, 1) * camera->map_height - 0.5;
    return (Position){SDL_clamp(x, 0, camera->map_width - 1),
                      SDL_clamp(y, 0, camera->map_height - 1)};
}

// The top left corner of a tile.
static SDL_Point corner_of(const Camera *camera, SDL_Rect box, int x, int y)
{
    return (SDL_Point){box.x + x * box.w / camera->map_width,
                       box.y + y * box.h / camera->map_height};
}

static void draw_dot(Canvas *canvas, SDL_Rect box, Tile tile, int side, SDL_Color colour)
{
    SDL_Point first = corner_of(canvas->camera, box, tile.x, tile.y);
    SDL_Point past = corner_of(canvas->camera, box, tile.x + 1, tile.y + 1);
    SDL_Point middle = {(first.x + past.x) / 2, (first.y + past.y) / 2};
    canvas_rect(canvas, square_around(middle, side), colour);
}

// Averaging a few tiles keeps a fine maze from turning into stripes.
static uint32_t pixel_at(SDL_Rect box, const Ground *ground, const Grid *grid, int x, int y)
{
    uint32_t red = 0, green = 0, blue = 0, count = SAMPLES * SAMPLES;
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        Tile tile = {(x * SAMPLES + i % SAMPLES) * grid->width / (box.w * SAMPLES),
                     (y * SAMPLES + i / SAMPLES) * grid->height / (box.h * SAMPLES)};
        SDL_Color colour = ground_colour(ground, grid, tile);
        red += colour.r;
        green += colour.g;
        blue += colour.b;
    }
    return 0xff000000u | red / count << 16 | green / count << 8 | blue / count;
}

static SDL_Texture *paint(SDL_Renderer *renderer, SDL_Rect box, const Ground *ground,
                          const Grid *grid)
{
    SDL_Texture *picture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_STREAMING, box.w, box.h);
    SDL_Surface *surface = NULL;
    if (!picture || SDL_LockTextureToSurface(picture, NULL, &surface) != 0)
        return picture;
    for (int y = 0; y < box.h; y++)
        for (int x = 0; x < box.w; x++)
            *surface_pixel(surface, x, y) = pixel_at(box, ground, grid, x, y);
    SDL_UnlockTexture(picture);
    return picture;
}

static void draw_dots(Canvas *canvas, SDL_Rect box, const Sim *sim)
{
    const World *world = sim->world;
    const Level *level = sim->level;
    int side = border_width(canvas->camera);
    int stride = 1 + world->enemy_count / MOST_ENEMY_DOTS;
    for (int i = 0; i < world->enemy_count; i += stride)
        draw_dot(canvas, box, mover_tile(&world->enemies[i].mover), stride > 1 ? side / 2 : side,
                 COLOUR_RED);
    for (int i = 0; i < level->item_count; i += 1 + level->item_count / MOST_ITEM_DOTS)
        if (items_is_there(sim, i))
            draw_dot(canvas, box, level->items[i].tile, side + 1,
                     items_dot_colour(level->items[i].kind));
    draw_dot(canvas, box, mover_tile(&world->hero.mover), 4 * side, COLOUR_INK);
    draw_dot(canvas, box, mover_tile(&world->hero.mover), 2 * side, COLOUR_WHITE);
}

void minimap_draw_over(SDL_Texture **picture, Canvas *canvas, const Frame *frame,
                       const Ground *ground)
{
    const Camera *camera = frame->camera;
    SDL_Rect box = minimap_rect(camera);
    if (SDL_RectEmpty(&box))
        return;
    int width = 0, height = 0;
    SDL_QueryTexture(*picture, NULL, NULL, &width, &height);
    if (width != box.w || height != box.h) {
        texture_drop(picture);
        *picture = paint(canvas->renderer, box, ground, &frame->sim->level->grid);
    }
    int border = border_width(camera);
    canvas_rect(canvas, rect_inset(box, -2 * border, -2 * border), COLOUR_INK);
    canvas_outline(canvas, rect_inset(box, -2 * border, -2 * border), border / 2, COLOUR_ASH);
    canvas_flush(canvas);
    SDL_RenderCopy(canvas->renderer, *picture, NULL, &box);
    draw_dots(canvas, box, frame->sim);

    TileRange shown = camera_visible(camera, 0);
    SDL_Point first = corner_of(camera, box, shown.left, shown.top);
    SDL_Point past = corner_of(camera, box, shown.right, shown.bottom);
    SDL_Rect view = {first.x, first.y, past.x - first.x, past.y - first.y};
    canvas_outline(canvas, rect_inset(view, -border, -border), border, COLOUR_INK);
    canvas_outline(canvas, rect_inset(view, -border / 2, -border / 2), border / 2, COLOUR_WHITE);
}
