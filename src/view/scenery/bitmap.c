#include "bitmap.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_OVERDRAW = 256, FRACTION_BITS = 24 };

// A place in an image, in fixed point.
typedef struct FixedPoint {
    int64_t u, v;
} FixedPoint;

// Where the centre of a rectangle's first pixel falls in an image, and how that moves.
typedef struct Sampling {
    FixedPoint start, per_column, per_row;
} Sampling;

Bitmap bitmap_of_surface(SDL_Surface *surface, int x, int y, int shrink)
{
    return (Bitmap){.pixels = surface->pixels,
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

void bitmap_fill(Bitmap *bitmap, uint32_t colour)
{
    for (int y = 0; y < bitmap->height; y++)
        SDL_memset4(bitmap->pixels + y * bitmap->pitch, colour, (size_t)bitmap->width);
}

// The first pixel whose centre lies beyond an edge, kept on the bitmap.
static int pixel_after(double edge, int limit)
{
    return edge < 0 ? 0 : edge > limit ? limit : (int)(edge + 0.5);
}

static SDL_Rect pixels_covered(const Bitmap *bitmap, Placement at)
{
    int left =
        pixel_after(at.corner.x + SDL_min(at.across.x, 0) + SDL_min(at.down.x, 0), bitmap->width);
    int right =
        pixel_after(at.corner.x + SDL_max(at.across.x, 0) + SDL_max(at.down.x, 0), bitmap->width);
    int top =
        pixel_after(at.corner.y + SDL_min(at.across.y, 0) + SDL_min(at.down.y, 0), bitmap->height);
    int bottom =
        pixel_after(at.corner.y + SDL_max(at.across.y, 0) + SDL_max(at.down.y, 0), bitmap->height);
    return (SDL_Rect){left, top, right - left, bottom - top};
}

static int64_t fixed(double value)
{
    const double most = 1e7; // far outside any image, and safe to add up along a row
    return (int64_t)(SDL_clamp(value, -most, most) * (1 << FRACTION_BITS));
}

// The inverse of a placement, for a step of x and y on the bitmap. `area` is the placement's.
static FixedPoint source_point(const TilePixels *picture, Placement at, double area, double x,
                               double y)
{
    return (FixedPoint){fixed((x * at.down.y - y * at.down.x) * picture->width / area),
                        fixed((y * at.across.x - x * at.across.y) * picture->height / area)};
}

static uint32_t sample(const TilePixels *picture, FixedPoint point)
{
    uint64_t u = (uint64_t)point.u >> FRACTION_BITS, v = (uint64_t)point.v >> FRACTION_BITS;
    if (u >= (uint64_t)picture->width || v >= (uint64_t)picture->height)
        return 0;
    return picture->pixels[v * (uint64_t)picture->pitch + u];
}

// Zoomed out, two samples along a diagonal take most of the shimmer away. Both are kept inside the
// image, or seams would show between tiles.
static uint32_t sample_twice(const TilePixels *picture, FixedPoint point, FixedPoint spread)
{
    const FixedPoint last = {((int64_t)picture->width << FRACTION_BITS) - 1,
                             ((int64_t)picture->height << FRACTION_BITS) - 1};
    if (point.u < 0 || point.v < 0 || point.u > last.u || point.v > last.v)
        return 0;
    uint32_t a = sample(
        picture, (FixedPoint){SDL_max(point.u - spread.u, 0), SDL_max(point.v - spread.v, 0)});
    uint32_t b = sample(picture, (FixedPoint){SDL_min(point.u + spread.u, last.u),
                                              SDL_min(point.v + spread.v, last.v)});
    return (a & b) + ((a ^ b) >> 1 & 0x7F7F7F7F);
}

static void draw_sampled(Bitmap *bitmap, SDL_Rect rect, TilePixels picture, Sampling walk,
                         Tint tint)
{
    bool is_shrunk = bitmap->scale < 1;
    FixedPoint spread = {(llabs(walk.per_column.u) + llabs(walk.per_row.u)) / 4,
                         (llabs(walk.per_column.v) + llabs(walk.per_row.v)) / 4};
    for (int y = 0; y < rect.h; y++) {
        uint32_t *to = bitmap->pixels + (rect.y + y) * bitmap->pitch + rect.x;
        FixedPoint point = {walk.start.u + y * walk.per_row.u, walk.start.v + y * walk.per_row.v};
        for (int x = 0; x < rect.w; x++) {
            uint32_t pixel =
                is_shrunk ? sample_twice(&picture, point, spread) : sample(&picture, point);
            to[x] = pixel_over(pixel, &tint, to[x]);
            point = (FixedPoint){point.u + walk.per_column.u, point.v + walk.per_column.v};
        }
    }
}

// Most tiles are drawn pixel for pixel. They snap to the nearest whole one, as they do in Tiled.
static void draw_unscaled(Bitmap *bitmap, SDL_Rect rect, TilePixels picture, SceneryPoint corner,
                          Tint tint)
{
    int left = (int)floor(corner.x + 0.5), top = (int)floor(corner.y + 0.5);
    SDL_Rect whole = {left, top, picture.width, picture.height};
    if (!SDL_IntersectRect(&whole, &rect, &rect))
        return;
    for (int y = rect.y; y < rect.y + rect.h; y++) {
        uint32_t *to = bitmap->pixels + y * bitmap->pitch + rect.x;
        const uint32_t *from = picture.pixels + (y - top) * picture.pitch + (rect.x - left);
        for (int x = 0; x < rect.w; x++)
            to[x] = pixel_over(from[x], &tint, to[x]);
    }
}

void bitmap_draw(Bitmap *bitmap, const TilePixels *picture, Placement at, const Tint *tint)
{
    double scale = bitmap->scale;
    at = (Placement){{(at.corner.x - bitmap->x) * scale, (at.corner.y - bitmap->y) * scale},
                     {at.across.x * scale, at.across.y * scale},
                     {at.down.x * scale, at.down.y * scale}};
    SDL_Rect rect = pixels_covered(bitmap, at);
    double area = at.across.x * at.down.y - at.across.y * at.down.x;
    bitmap->drawn++;
    if (!picture->pixels || SDL_RectEmpty(&rect) || area == 0)
        return;
    bitmap->drawn += (int64_t)rect.w * rect.h;
    if (at.across.x == picture->width && at.down.y == picture->height && at.across.y == 0 &&
        at.down.x == 0) {
        draw_unscaled(bitmap, rect, *picture, at.corner, *tint);
        return;
    }
    // A centre that falls exactly on an edge belongs to what is on its left, as in pixel_after.
    const double centre = 0.5 - 1.0 / 4096;
    Sampling walk = {source_point(picture, at, area, rect.x + centre - at.corner.x,
                                  rect.y + centre - at.corner.y),
                     source_point(picture, at, area, 1, 0), source_point(picture, at, area, 0, 1)};
    draw_sampled(bitmap, rect, *picture, walk, *tint);
}

bool bitmap_is_overdrawn(const Bitmap *bitmap)
{
    enum { SMALLEST = 256 * 256 };
    return bitmap->drawn / MAX_OVERDRAW > SDL_max(bitmap->width * bitmap->height, SMALLEST);
}
