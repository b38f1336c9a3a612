#include "canvas.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_OVERDRAW = 256, FRACTION_BITS = 24 };

// A place in a stamp, in fixed point.
typedef struct Spot {
    int64_t u, v;
} Spot;

// Where the centre of a rectangle's first pixel falls in a stamp, and how that moves.
typedef struct Sampling {
    Spot start, per_column, per_row;
} Sampling;

Canvas canvas_of_surface(SDL_Surface *surface, int x, int y, int shrink)
{
    return (Canvas){.pixels = surface->pixels,
                    .width = surface->w,
                    .height = surface->h,
                    .pitch = surface->pitch / 4,
                    .x = x,
                    .y = y,
                    .scale = ldexp(1, -shrink)};
}

Tint tint_of_layer(const SceneryLayer *layer, float opacity)
{
    // Opacity is rounded down twice, as in Tiled, so that the two pictures agree exactly.
    Tint tint = {.red = (uint32_t)lroundf(layer->tint[0] * 0xFF),
                 .green = (uint32_t)lroundf(layer->tint[1] * 0xFF),
                 .blue = (uint32_t)lroundf(layer->tint[2] * 0xFF),
                 .alpha = (uint32_t)(layer->tint[3] * opacity * 256) * 0xFF / 256};
    tint.has_colour = (tint.red & tint.green & tint.blue) != 0xFF;
    return tint;
}

void canvas_fill(Canvas *canvas, uint32_t colour)
{
    for (int y = 0; y < canvas->height; y++)
        SDL_memset4(canvas->pixels + y * canvas->pitch, colour, (size_t)canvas->width);
}

// The first pixel whose centre lies beyond an edge, kept on the canvas.
static int pixel_after(double edge, int limit)
{
    return edge < 0 ? 0 : edge > limit ? limit : (int)(edge + 0.5);
}

static SDL_Rect pixels_covered(const Canvas *canvas, Placement at)
{
    int left =
        pixel_after(at.corner.x + SDL_min(at.across.x, 0) + SDL_min(at.down.x, 0), canvas->width);
    int right =
        pixel_after(at.corner.x + SDL_max(at.across.x, 0) + SDL_max(at.down.x, 0), canvas->width);
    int top =
        pixel_after(at.corner.y + SDL_min(at.across.y, 0) + SDL_min(at.down.y, 0), canvas->height);
    int bottom =
        pixel_after(at.corner.y + SDL_max(at.across.y, 0) + SDL_max(at.down.y, 0), canvas->height);
    return (SDL_Rect){left, top, right - left, bottom - top};
}

static int64_t fixed(double value)
{
    const double most = 1e7; // far outside any image, and safe to add up along a row
    return (int64_t)(SDL_clamp(value, -most, most) * (1 << FRACTION_BITS));
}

// The inverse of a placement, for a step of x and y on the canvas. `area` is the placement's.
static Spot spot_at(const Stamp *stamp, Placement at, double area, double x, double y)
{
    return (Spot){fixed((x * at.down.y - y * at.down.x) * stamp->width / area),
                  fixed((y * at.across.x - x * at.across.y) * stamp->height / area)};
}

static uint32_t sample(const Stamp *stamp, Spot spot)
{
    uint64_t u = (uint64_t)spot.u >> FRACTION_BITS, v = (uint64_t)spot.v >> FRACTION_BITS;
    if (u >= (uint64_t)stamp->width || v >= (uint64_t)stamp->height)
        return 0;
    return stamp->pixels[v * (uint64_t)stamp->pitch + u];
}

// Zoomed out, two samples along a diagonal take most of the shimmer away. Both are kept inside the
// stamp, or seams would show between tiles.
static uint32_t sample_twice(const Stamp *stamp, Spot spot, Spot spread)
{
    const Spot last = {((int64_t)stamp->width << FRACTION_BITS) - 1,
                       ((int64_t)stamp->height << FRACTION_BITS) - 1};
    if (spot.u < 0 || spot.v < 0 || spot.u > last.u || spot.v > last.v)
        return 0;
    uint32_t a =
        sample(stamp, (Spot){SDL_max(spot.u - spread.u, 0), SDL_max(spot.v - spread.v, 0)});
    uint32_t b = sample(
        stamp, (Spot){SDL_min(spot.u + spread.u, last.u), SDL_min(spot.v + spread.v, last.v)});
    return (a & b) + ((a ^ b) >> 1 & 0x7F7F7F7F);
}

static void draw_sampled(Canvas *canvas, SDL_Rect rect, Stamp stamp, Sampling walk, Tint tint)
{
    bool is_shrunk = canvas->scale < 1;
    Spot spread = {(llabs(walk.per_column.u) + llabs(walk.per_row.u)) / 4,
                   (llabs(walk.per_column.v) + llabs(walk.per_row.v)) / 4};
    for (int y = 0; y < rect.h; y++) {
        uint32_t *to = canvas->pixels + (rect.y + y) * canvas->pitch + rect.x;
        Spot spot = {walk.start.u + y * walk.per_row.u, walk.start.v + y * walk.per_row.v};
        for (int x = 0; x < rect.w; x++) {
            uint32_t pixel = is_shrunk ? sample_twice(&stamp, spot, spread) : sample(&stamp, spot);
            to[x] = pixel_over(pixel, &tint, to[x]);
            spot = (Spot){spot.u + walk.per_column.u, spot.v + walk.per_column.v};
        }
    }
}

// Most tiles are drawn pixel for pixel. They snap to the nearest whole one, as they do in Tiled.
static void draw_unscaled(Canvas *canvas, SDL_Rect rect, Stamp stamp, SceneryPoint corner,
                          Tint tint)
{
    int left = (int)floor(corner.x + 0.5), top = (int)floor(corner.y + 0.5);
    SDL_Rect whole = {left, top, stamp.width, stamp.height};
    if (!SDL_IntersectRect(&whole, &rect, &rect))
        return;
    for (int y = rect.y; y < rect.y + rect.h; y++) {
        uint32_t *to = canvas->pixels + y * canvas->pitch + rect.x;
        const uint32_t *from = stamp.pixels + (y - top) * stamp.pitch + (rect.x - left);
        for (int x = 0; x < rect.w; x++)
            to[x] = pixel_over(from[x], &tint, to[x]);
    }
}

void canvas_draw(Canvas *canvas, const Stamp *stamp, Placement at, const Tint *tint)
{
    double scale = canvas->scale;
    at = (Placement){{(at.corner.x - canvas->x) * scale, (at.corner.y - canvas->y) * scale},
                     {at.across.x * scale, at.across.y * scale},
                     {at.down.x * scale, at.down.y * scale}};
    SDL_Rect rect = pixels_covered(canvas, at);
    double area = at.across.x * at.down.y - at.across.y * at.down.x;
    canvas->drawn++;
    if (!stamp->pixels || SDL_RectEmpty(&rect) || area == 0)
        return;
    canvas->drawn += (int64_t)rect.w * rect.h;
    if (at.across.x == stamp->width && at.down.y == stamp->height && at.across.y == 0 &&
        at.down.x == 0) {
        draw_unscaled(canvas, rect, *stamp, at.corner, *tint);
        return;
    }
    // A centre that falls exactly on an edge belongs to what is on its left, as in pixel_after.
    const double centre = 0.5 - 1.0 / 4096;
    Sampling walk = {
        spot_at(stamp, at, area, rect.x + centre - at.corner.x, rect.y + centre - at.corner.y),
        spot_at(stamp, at, area, 1, 0), spot_at(stamp, at, area, 0, 1)};
    draw_sampled(canvas, rect, *stamp, walk, *tint);
}

bool canvas_is_spent(const Canvas *canvas)
{
    enum { SMALLEST = 256 * 256 };
    return canvas->drawn / MAX_OVERDRAW > SDL_max(canvas->width * canvas->height, SMALLEST);
}
