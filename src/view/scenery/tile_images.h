// Finds the pixels of a scenery's tiles. It owns the decoded images.
#pragma once

#include <SDL.h>

#include "tiptoe/scenery/scenery.h"

typedef struct TileImages TileImages;

// A rectangle of an image, in ARGB8888 with the colours multiplied by alpha.
typedef struct TilePixels {
    const uint32_t *pixels;   // NULL if there is nothing to draw
    int width, height, pitch; // in pixels
    SceneryPoint size;        // of its tile, to which each frame of an animation is stretched
    uint32_t mean;
    int tileset;
    bool is_missing; // there should have been pixels, but the image is missing or broken
    int64_t until;   // when its animation moves on, or INT64_MAX
} TilePixels;

// The scenery must outlast them.
TileImages *tile_images_new(const Scenery *scenery);
void tile_images_free(TileImages *images);

// Times are in milliseconds. A cell's image lasts until the next call.
const TilePixels *tile_images_for_cell(TileImages *images, uint32_t cell, int64_t time);
TilePixels tile_images_for_tile(const TileImages *images, int tileset, uint32_t id, int64_t time);
TilePixels tile_images_for_image(const TileImages *images, int image);

// Part of an ARGB8888 surface that is opaque, or already multiplied by alpha.
TilePixels tile_image_of_surface(const SDL_Surface *surface, SDL_Rect part);
