#include "enlarger.h"

#include <string.h>

#include "pixels.h"

// Of one frame, and of all together. Past the second, it starts afresh.
enum { LARGEST_PIXELS = 256 * 256, MOST_PIXELS = 2048 * 1024 };

void enlarger_clear(Enlarger *enlarger)
{
    for (int i = 0; i < ENLARGER_SLOTS; i++)
        if (enlarger->textures[i])
            SDL_DestroyTexture(enlarger->textures[i]);
    *enlarger = (Enlarger){0};
}

static SDL_Texture *enlarge(SDL_Renderer *renderer, const SDL_Surface *art, Enlargement wanted)
{
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING,
                          wanted.width, wanted.height);
    SDL_Surface *large = NULL;
    if (!texture || SDL_LockTextureToSurface(texture, NULL, &large) != 0)
        return texture;
    SDL_Rect from = wanted.from;
    for (int y = 0; y < wanted.height; y++) {
        for (int x = 0; x < wanted.width; x++) {
            int column = (wanted.mirrored ? wanted.width - 1 - x : x) * from.w / wanted.width;
            uint32_t pixel =
                *surface_pixel(art, from.x + column, from.y + y * from.h / wanted.height);
            uint32_t alpha = (pixel >> 24) * (uint32_t)(255 - wanted.fade) / 255;
            *surface_pixel(large, x, y) = alpha << 24 | (pixel & 0xffffff);
        }
    }
    SDL_UnlockTexture(texture);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    return texture;
}

// The slot that holds it, or the empty one where it belongs.
static int slot_for(const Enlarger *enlarger, Enlargement wanted)
{
    int slot = (wanted.from.x * 7 + wanted.from.y * 31 + wanted.mirrored) % ENLARGER_SLOTS;
    while (enlarger->textures[slot] && memcmp(&enlarger->keys[slot], &wanted, sizeof wanted) != 0)
        slot = (slot + 1) % ENLARGER_SLOTS;
    return slot;
}

SDL_Texture *enlarger_texture(Enlarger *enlarger, SDL_Renderer *renderer, const Atlas *atlas,
                              Enlargement wanted)
{
    if (wanted.width <= wanted.from.w || (int64_t)wanted.width * wanted.height > LARGEST_PIXELS)
        return NULL;
    if (enlarger->count > ENLARGER_SLOTS / 2 || enlarger->pixels > MOST_PIXELS)
        enlarger_clear(enlarger);
    int slot = slot_for(enlarger, wanted);
    if (!enlarger->textures[slot]) {
        enlarger->keys[slot] = wanted;
        enlarger->textures[slot] = enlarge(renderer, atlas_surface(atlas), wanted);
        enlarger->count++;
        enlarger->pixels += wanted.width * wanted.height;
    }
    return enlarger->textures[slot];
}
