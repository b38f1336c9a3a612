// A game drawn by the software renderer on a surface, so that tests can look at its pixels.
#pragma once

#include "support/unit.h"
#include "tiptoe/timeline/game.h"
#include "tiptoe/view/scene.h"

enum { STUDIO_WIDTH = 640, STUDIO_HEIGHT = 400 };

typedef struct Studio {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    Atlas *atlas;
    Text *text;
    Level *level;
    Game *game;
    Scene *scene;
    Camera camera;
} Studio;

// A room with walls, grass, water, doors, gems and enemies of every kind scattered over it.
Level *studio_random_level(Dice *dice, int width, int height, int enemies);

// Finishes the level and takes it over.
Studio studio_open(Level *level);
void studio_close(Studio *studio);

Frame studio_frame(const Studio *studio);

// Draws on black.
void studio_draw(Studio *studio, const Frame *frame, unsigned parts);

// As 0xRRGGBB.
uint32_t studio_pixel(const Studio *studio, int x, int y);
uint32_t studio_tile_centre(const Studio *studio, Tile tile);

// Of the whole picture.
uint32_t studio_checksum(const Studio *studio);
