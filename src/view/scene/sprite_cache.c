#include "sprite_cache.h"

#include <string.h>

// The most pixels in one sprite, and in all of them before the cache is emptied.
enum { LARGEST_PIXELS = 256 * 256, MOST_PIXELS = 2048 * 1024 };

void sprite_cache_clear(SpriteCache *sprite_cache)
{
    for (int i = 0; i < SPRITE_CACHE_SLOTS; i++)
        texture_drop(&sprite_cache->textures[i]);
    *sprite_cache = (SpriteCache){0};
}

static SDL_Texture *enlarge(SDL_Renderer *renderer, const SDL_Surface *art, ScaledSprite wanted)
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
static int slot_for(const SpriteCache *sprite_cache, ScaledSprite wanted)
{
    int slot = (wanted.from.x * 7 + wanted.from.y * 31 + wanted.mirrored) % SPRITE_CACHE_SLOTS;
    while (sprite_cache->textures[slot] &&
           memcmp(&sprite_cache->keys[slot], &wanted, sizeof wanted) != 0)
        slot = (slot + 1) % SPRITE_CACHE_SLOTS;
    return slot;
}

SDL_Texture *sprite_cache_texture(SpriteCache *sprite_cache, SDL_Renderer *renderer,
                                  const Atlas *atlas, ScaledSprite wanted)
{
    if (wanted.width <= wanted.from.w || (int64_t)wanted.width * wanted.height > LARGEST_PIXELS)
        return NULL;
    if (sprite_cache->count > SPRITE_CACHE_SLOTS / 2 || sprite_cache->pixels > MOST_PIXELS)
        sprite_cache_clear(sprite_cache);
    int slot = slot_for(sprite_cache, wanted);
    if (!sprite_cache->textures[slot]) {
        sprite_cache->keys[slot] = wanted;
        sprite_cache->textures[slot] = enlarge(renderer, atlas_surface(atlas), wanted);
        sprite_cache->count++;
        sprite_cache->pixels += wanted.width * wanted.height;
    }
    return sprite_cache->textures[slot];
}
