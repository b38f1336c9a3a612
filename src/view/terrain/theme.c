#include "theme.h"

// None is red or yellow, and no floor is as blue as water or as green as grass.
static const Theme THEMES[] = {
    {"floor.slabs", "floor.setts", 0x3d4260, 0x69739a, 0x553a7c, 60},    // keep
    {"floor.bricks", "floor.slabs", 0x483f58, 0x7c7092, 0x2c5468, 20},   // crypt
    {"floor.setts", "floor.cobbles", 0x394a56, 0x62808a, 0x553a7c, 105}, // cistern
    {"floor.diamonds", "floor.slabs", 0x403f66, 0x7a78a8, 0x5e3560, 0},  // gallery
    {"floor.cobbles", "floor.bricks", 0x45464f, 0x7b7c88, 0x463c78, 90}, // yard
    {"floor.planks", "floor.planks", 0x4c3f48, 0x6f7090, 0x2f5560, 0},   // storeroom
};

TerrainArt terrain_art(const Atlas *atlas, uint32_t seed)
{
    const Theme *theme = &THEMES[seed % SDL_arraysize(THEMES)];
    return (TerrainArt){
        .picture = atlas_surface(atlas),
        .seed = seed,
        .theme = theme,
        .paving = atlas_sprite(atlas, theme->paving),
        .repairs = atlas_sprite(atlas, theme->repairs),
        .litter = atlas_sprite(atlas, "floor.litter"),
        .cobweb = atlas_sprite(atlas, "floor.cobweb"),
        .moss = atlas_sprite(atlas, "floor.moss"),
        .rug = atlas_sprite(atlas, "floor.rug"),
        .threshold = atlas_sprite(atlas, "floor.threshold"),
        .grass = atlas_sprite(atlas, "grass.clump"),
        .wall_top = atlas_sprite(atlas, "wall.top"),
        .wall_face = atlas_sprite(atlas, "wall.face"),
        .rock = atlas_sprite(atlas, "wall.rock"),
        .hangings = atlas_sprite(atlas, "wall.hangings"),
        .banner = atlas_sprite(atlas, "wall.banner"),
        .sconce = atlas_sprite(atlas, "wall.sconce"),
        .flame = atlas_sprite(atlas, "wall.flame"),
        .ripples = atlas_sprite(atlas, "water.ripples"),
        .waves = atlas_sprite(atlas, "water.waves"),
        .lilies = atlas_sprite(atlas, "water.lilies"),
    };
}
