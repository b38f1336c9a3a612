// Keeps the part of a map's picture that is on screen as square textures, so that a frame is a few
// large copies. A painter fills each chunk when it is first seen. Chunks are never finer than the
// art, so memory follows the viewport's size and not the map's, and zooming in repaints nothing.
#pragma once

#include <SDL.h>

#include "tiptoe/view/camera.h"

enum { CHUNK_SIDE = 128 }; // in a chunk's own pixels

typedef struct ChunkCache ChunkCache;

typedef struct ChunkJob {
    SDL_Surface *surface; // CHUNK_SIDE square, ARGB8888 with straight alpha, cleared to all zero
    int x, y;             // the top left corner, in pixels of art from the map's; may be negative
    int shrink;           // each pixel of the surface stands for 2^shrink of art, each way
    bool hurried;         // the frame's time is spent: paint what is cheap, and be asked again soon
} ChunkJob;

typedef enum ChunkContent {
    CHUNK_EMPTY, // nothing to draw
    CHUNK_STILL,
    CHUNK_ANIMATED, // to be painted again after chunk_cache_animate
} ChunkContent;

typedef ChunkContent ChunkPainter(void *context, const ChunkJob *job);

// Opaque chunks ignore alpha, and are several times quicker to draw without a GPU.
ChunkCache *chunk_cache_new(SDL_Renderer *renderer, bool opaque, ChunkPainter *paint,
                            void *context);
void chunk_cache_free(ChunkCache *cache);

// Covers the camera's viewport, beyond the map's edges too, and nothing outside it. Painting gets
// about a millisecond, except in the first draw after new or reset, which leaves nothing undone.
void chunk_cache_draw(ChunkCache *cache, const Camera *camera);

// Whether the last draw left painting undone, so that another frame should follow.
bool chunk_cache_is_behind(const ChunkCache *cache);

// These keep showing the old picture until there is time for the new. `area` is in pixels of art.
void chunk_cache_invalidate(ChunkCache *cache, SDL_Rect area);
void chunk_cache_animate(ChunkCache *cache);

// Drops every texture: for another map, or after the renderer has lost them.
void chunk_cache_reset(ChunkCache *cache);

// What the textures take.
size_t chunk_cache_bytes(const ChunkCache *cache);
