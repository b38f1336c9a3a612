#include "sprites.h"

#include <stdlib.h>

#include "tiptoe/base/memory.h"
#include "tiptoe/view/terrain.h"

static Costume *load_modes(const Atlas *atlas, const EnemyKind *kind)
{
    Costume *costumes = memory_new((size_t)kind->mode_count, sizeof(Costume));
    for (int mode = 0; mode < kind->mode_count; mode++)
        costumes[mode] = atlas_costume(atlas, kind->name, kind->modes[mode].name);
    return costumes;
}

SceneSprites sprites_load(const Atlas *atlas)
{
    SceneSprites sprites = {
        .hero = {[WORLD_PLAYING] = atlas_costume(atlas, "hero", NULL),
                 [WORLD_WON] = atlas_costume(atlas, "hero", "cheer"),
                 [WORLD_CAUGHT] = atlas_costume(atlas, "hero", "caught")},
        .enemies = memory_new((size_t)enemy_kind_count(), sizeof(Costume *)),
        .moods = {[MOOD_SEARCHING] = atlas_sprite(atlas, "mark.search"),
                  [MOOD_ALERT] = atlas_sprite(atlas, "mark.alert"),
                  [MOOD_ASLEEP] = atlas_sprite(atlas, "mark.sleep"),
                  [MOOD_DAZED] = atlas_sprite(atlas, "mark.daze")},
        .open_exit = atlas_sprite(atlas, "exit.open"),
        .gate = {atlas_sprite(atlas, "gate.front"), atlas_sprite(atlas, "gate.side")},
        .plate = atlas_sprite(atlas, "plate"),
        .lever = atlas_sprite(atlas, "lever"),
        .lamp = atlas_sprite(atlas, "lamp"),
        .lamp_out = atlas_sprite(atlas, "lamp.out"),
        .link = atlas_sprite(atlas, "link"),
        .toy = atlas_sprite(atlas, "toy"),
        .toy_ringing = atlas_sprite(atlas, "toy.ringing"),
        .footprints = atlas_sprite(atlas, "mark.footprints"),
        .shadow = atlas_sprite(atlas, "shadow"),
        .pebble = atlas_sprite(atlas, "pebble"),
        .seen = atlas_sprite(atlas, "mark.seen"),
        .caught = atlas_sprite(atlas, "mark.caught"),
        .sparkle = atlas_sprite(atlas, "fx.sparkle"),
        .dust = atlas_sprite(atlas, "fx.dust"),
    };
    for (int kind = 0; kind < enemy_kind_count(); kind++)
        sprites.enemies[kind] = load_modes(atlas, enemy_kind(kind));
    for (ItemKind kind = 0; kind < ITEM_KIND_COUNT; kind++)
        sprites.items[kind] = atlas_sprite(atlas, item_name(kind));
    return sprites;
}

void sprites_set_look(SceneSprites *sprites, const Atlas *atlas, const Level *level)
{
    TerrainSeed seed = terrain_seed(level);
    sprites->door.front = terrain_place_sprite(atlas, seed.place, "door.front");
    sprites->door.side = terrain_place_sprite(atlas, seed.place, "door.side");
    sprites->lock.front = terrain_place_sprite(atlas, seed.place, "lock.front");
    sprites->lock.side = terrain_place_sprite(atlas, seed.place, "lock.side");
    sprites->tuft = terrain_cover_front(atlas, seed);
}

void sprites_free(SceneSprites *sprites)
{
    for (int kind = 0; kind < enemy_kind_count(); kind++)
        free(sprites->enemies[kind]);
    free(sprites->enemies);
}
