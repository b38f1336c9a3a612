// Finds the pixels of a scenery's tiles. It owns the decoded images.
#pragma once

#include <SDL.h>

#include "tiptoe/scenery/scenery.h"

typedef struct Stamps Stamps;

// A rectangle of an image, in ARGB8888 with the colours multiplied by alpha.
typedef struct Stamp {
    const uint32_t *pixels;   // NULL if there is nothing to draw
    int width, height, pitch; // in pixels
    SceneryPoint size;        // of its tile, to which each frame of an animation is stretched
    uint32_t mean;
    int tileset;
    bool is_missing; // there should have been pixels, but the image is missing or broken
    int64_t until;   // when its animation moves on, or INT64_MAX
} Stamp;

// The scenery must outlast them.
Stamps *stamps_new(const Scenery *scenery);
void stamps_free(Stamps *stamps);

// Times are in milliseconds. A cell's stamp lasts until the next call.
const Stamp *stamps_for_cell(Stamps *stamps, uint32_t cell, int64_t time);
Stamp stamps_for_tile(const Stamps *stamps, int tileset, uint32_t id, int64_t time);
Stamp stamps_for_image(const Stamps *stamps, int image);

// Part of an ARGB8888 surface that is opaque, or already multiplied by alpha.
Stamp stamp_of_surface(const SDL_Surface *surface, SDL_Rect part);
