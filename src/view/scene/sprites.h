// The sprites that the scene uses, looked up once.
#pragma once

#include "tiptoe/sim/enemy_kind.h"
#include "tiptoe/view/atlas.h"

// Frames go from shut to open.
typedef struct DoorSprites {
    Sprite front, side;
} DoorSprites;

typedef struct SceneSprites {
    Costume hero[WORLD_CAUGHT + 1]; // by the world's state
    Costume **enemies;              // by kind, then by mode
    Sprite moods[MOOD_DAZED + 1];   // a calm enemy wears none
    Sprite items[ITEM_KIND_COUNT], open_exit;
    DoorSprites door, lock, gate;
    Sprite plate, lever, lamp, lamp_out, link;
    Sprite toy, toy_ringing, footprints;
    Sprite shadow, tuft, pebble;
    Sprite seen, caught;
    Sprite sparkle, dust;
} SceneSprites;

SceneSprites sprites_load(const Atlas *atlas);
void sprites_free(SceneSprites *sprites);

// Loads the doors and the cover, which differ from place to place.
void sprites_set_look(SceneSprites *sprites, const Atlas *atlas, const Level *level);

static inline const Costume *sprites_costume(const SceneSprites *sprites, const Enemy *enemy)
{
    return &sprites->enemies[enemy->kind][enemy->mode];
}
