#include "crowd.h"

// Up to this many, dots are kept large enough to find one by one.
enum { FEW = 2000 };

// SDL draws single pixels several times faster than rectangles.
typedef struct Pixels {
    SDL_Point points[CANVAS_BATCH];
    int count;
} Pixels;

static void flush_pixels(Canvas *canvas, Pixels *pixels)
{
    SDL_Color colour = COLOUR_RED;
    SDL_SetRenderDrawBlendMode(canvas->renderer, SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(canvas->renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderDrawPoints(canvas->renderer, pixels->points, pixels->count);
    pixels->count = 0;
}

void crowd_draw(Canvas *canvas, const Roster *roster, int first)
{
    int side = SDL_max(canvas->tile_size / 2 + 1, roster->count <= FEW ? 3 : 1);
    SDL_Point origin = camera_origin(canvas->camera);
    double width = camera_tile_width(canvas->camera), height = camera_tile_height(canvas->camera);
    Pixels pixels = {0};
    canvas_flush(canvas);
    for (int i = first; i < roster->count; i++) {
        RosterEntry entry = roster->entries[i];
        if (!canvas_shows(canvas, entry.tile))
            continue;
        Position at = canvas->tile_size >= DETAIL_AREAS ? mover_position(&entry.enemy->mover, 0)
                                                        : position_of(entry.tile);
        SDL_Point middle = {origin.x + (int)((at.x + 0.5) * width),
                            origin.y + (int)((at.y + 0.5) * height)};
        if (side > 1) {
            canvas_rect(canvas, square_around(middle, side), COLOUR_RED);
            continue;
        }
        pixels.points[pixels.count++] = middle;
        if (pixels.count == CANVAS_BATCH)
            flush_pixels(canvas, &pixels);
    }
    flush_pixels(canvas, &pixels);
}
