// Frames of the atlas, kept at the size that they are drawn. Software blends a sprite several times
// faster when it need not scale it too, and that is what lets a horde fill the screen.
#pragma once

#include "tiptoe/view/atlas.h"

enum { SPRITE_CACHE_SLOTS = 512 };

// Only integers, so that two compare as bytes.
typedef struct ScaledSprite {
    SDL_Rect from; // in the atlas
    int width, height;
    int mirrored, fade; // as in SpriteStyle
} ScaledSprite;

// Start from {0}.
typedef struct SpriteCache {
    ScaledSprite keys[SPRITE_CACHE_SLOTS];
    SDL_Texture *textures[SPRITE_CACHE_SLOTS];
    int count, pixels;
} SpriteCache;

void sprite_cache_clear(SpriteCache *sprite_cache);

// Borrowed until the next call. NULL where it would not pay: draw from the atlas instead.
SDL_Texture *sprite_cache_texture(SpriteCache *sprite_cache, SDL_Renderer *renderer,
                                  const Atlas *atlas, ScaledSprite wanted);

// Of a surface with 32-bit pixels.
static inline uint32_t *surface_pixel(const SDL_Surface *surface, int x, int y)
{
    return (uint32_t *)((char *)surface->pixels + y * surface->pitch) + x;
}

static inline void texture_drop(SDL_Texture **texture)
{
    if (*texture)
        SDL_DestroyTexture(*texture);
    *texture = NULL;
}
