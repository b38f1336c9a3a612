// The sprites that the scene uses, looked up once.
#pragma once

#include "tiptoe/sim/enemy_kind.h"
#include "tiptoe/view/atlas.h"

// Frames go from shut to open.
typedef struct DoorSprites {
    Sprite front, side;
} DoorSprites;

typedef struct Props {
    Costume hero[WORLD_CAUGHT + 1]; // by the world's state
    Costume **enemies;              // by kind, then by mode
    Sprite moods[MOOD_DAZED + 1];   // a calm enemy wears none
    Sprite items[ITEM_KIND_COUNT], open_exit;
    DoorSprites door, lock;
    Sprite shadow, tuft, pebble;
    Sprite seen, caught;
    Sprite sparkle, dust;
} Props;

Props props_load(const Atlas *atlas);
void props_free(Props *props);

static inline const Costume *props_costume(const Props *props, const Enemy *enemy)
{
    return &props->enemies[enemy->kind][enemy->mode];
}
