#include "tile_image.h"

#include <math.h>

#include "tiptoe/view/palette.h"

static const SDL_Rect WHOLE = {0, 0, ART_TILE, ART_TILE};

const Pixel *sprite_row(const TerrainArt *art, Sprite sprite, int frame, int y)
{
    SDL_Rect from = sprite_frame(sprite, frame);
    return (const Pixel *)art->picture->pixels + (from.y + y) * (art->picture->pitch / 4) + from.x;
}

static SDL_Point pattern_corner(const TileImage *image, Sprite sprite)
{
    enum { FAR = 3 << 16 }; // keeps the remainders positive left of the map and above it
    return (SDL_Point){(image->tile.x + FAR) * ART_TILE % sprite.width,
                       (image->tile.y + FAR) * ART_TILE % sprite.height};
}

const Pixel *image_pattern_row(const TileImage *image, Sprite sprite, int y)
{
    SDL_Point corner = pattern_corner(image, sprite);
    return sprite_row(image->art, sprite, 0, corner.y + y) + corner.x;
}

static SDL_Rect within_image(SDL_Rect area)
{
    SDL_Rect part;
    return SDL_IntersectRect(&area, &WHOLE, &part) ? part : (SDL_Rect){0};
}

void image_stamp(TileImage *image, Sprite sprite, int frame, SDL_Point at, int opacity)
{
    SDL_Rect part = within_image((SDL_Rect){at.x, at.y, sprite.width, sprite.height});
    for (int y = part.y; y < part.y + part.h; y++) {
        const Pixel *row = sprite_row(image->art, sprite, frame, y - at.y);
        for (int x = part.x; x < part.x + part.w; x++)
            if (row[x - at.x])
                image->pixels[y][x] = pixel_mix(image->pixels[y][x], row[x - at.x], opacity);
    }
}

// Lights lean to white and darks to blue, as they do in the palette.
static Pixel dyed(Pixel grey, Dye dye)
{
    int lift = (pixel_green(grey) - COLOUR_STONE.g) * dye.contrast / COLOUR_STONE.g;
    return pixel_scale(dye.colour, FULL + lift, FULL + lift, FULL + lift * 3 / 4);
}

void image_stamp_dyed(TileImage *image, Sprite sprite, int frame, SDL_Point at, Dye dye)
{
    SDL_Rect part = within_image((SDL_Rect){at.x, at.y, sprite.width, sprite.height});
    Pixel grey = 0, coloured = 0; // most pixels are like the one before
    for (int y = part.y; y < part.y + part.h; y++) {
        const Pixel *row = sprite_row(image->art, sprite, frame, y - at.y);
        for (int x = part.x; x < part.x + part.w; x++) {
            if (row[x - at.x] != grey) {
                grey = row[x - at.x];
                coloured = dyed(grey, dye);
            }
            if (grey)
                image->pixels[y][x] = coloured;
        }
    }
}

void image_fill_pattern(TileImage *image, Sprite sprite, Dye dye)
{
    SDL_Point corner = pattern_corner(image, sprite);
    image_stamp_dyed(image, sprite, 0, (SDL_Point){-corner.x, -corner.y}, dye);
}

void image_fill(TileImage *image, SDL_Rect area, Pixel colour, int opacity)
{
    SDL_Rect part = within_image(area);
    for (int y = part.y; y < part.y + part.h; y++)
        for (int x = part.x; x < part.x + part.w; x++)
            image->pixels[y][x] = pixel_mix(image->pixels[y][x], colour, opacity);
}

PixelValues values_between(const int corners[4])
{
    PixelValues values;
    for (int y = 0; y < ART_TILE; y++) {
        int left = between(corners[0], corners[2], y, ART_TILE);
        int right = between(corners[1], corners[3], y, ART_TILE);
        for (int x = 0; x < ART_TILE; x++)
            values.at[y][x] = (int16_t)between(left, right, x, ART_TILE);
    }
    return values;
}

PixelValues values_of_noise(const TileImage *image, Salt salt, int span)
{
    int corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] =
            smooth_noise(image->art->seed + salt, span, image_neighbour(image, i % 2, i / 2));
    return values_between(corners);
}

PixelValues distances_far(void)
{
    return values_between((int[]){ART_TILE, ART_TILE, ART_TILE, ART_TILE});
}

static int16_t gap(int at, int start, int length)
{
    return (int16_t)SDL_max(start - 1 - at, at - start - length);
}

void distances_lower_to(PixelValues *distances, SDL_Rect area)
{
    int16_t across[ART_TILE];
    for (int x = 0; x < ART_TILE; x++)
        across[x] = gap(x, area.x, area.w);
    for (int y = 0; y < ART_TILE; y++) {
        int16_t down = gap(y, area.y, area.h);
        for (int x = 0; x < ART_TILE; x++) {
            int16_t distance = (int16_t)SDL_max(across[x], down);
            distances->at[y][x] = (int16_t)SDL_min(distances->at[y][x], distance);
        }
    }
}

static void round_corner(PixelValues *distances, int right, int down)
{
    enum { RADIUS = 7 };
    for (int y = 0; y < RADIUS; y++)
        for (int x = 0; x < RADIUS; x++) {
            int across = RADIUS - x, along = RADIUS - y;
            float from_centre = sqrtf((float)(across * across + along * along));
            int16_t distance = (int16_t)floorf(RADIUS + 0.6f - from_centre);
            int16_t *at =
                &distances->at[down > 0 ? ART_TILE - 1 - y : y][right > 0 ? ART_TILE - 1 - x : x];
            *at = (int16_t)SDL_min(*at, distance);
        }
}

Neighbours neighbours_among(const TileImage *image, int terrains)
{
    Neighbours found = 0;
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++)
            if (image_has(image, right, down, terrains))
                found |= neighbour_bit(right, down);
    return found;
}

PixelValues distances_inside(Neighbours body, bool rounded)
{
    PixelValues distances = distances_far();
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++) {
            if (!(body & neighbour_bit(right, down)))
                distances_lower_to(&distances, neighbour_area(right, down));
            if (rounded && right && down &&
                !(body & (neighbour_bit(right, 0) | neighbour_bit(0, down))))
                round_corner(&distances, right, down);
        }
    return distances;
}
