#include "theme.h"

// None is red or yellow, and no floor is as blue as water or as green as grass.
static const Theme THEMES[] = {
    {"floor.slabs", "floor.setts", 0x363c5a, 0x727da3, 0x575678, 0x553680, 70},    // keep
    {"floor.bricks", "floor.slabs", 0x3f3852, 0x857a9c, 0x63506e, 0x24647a, 20},   // crypt
    {"floor.setts", "floor.cobbles", 0x323f54, 0x708a9e, 0x4a5c76, 0x553680, 80},  // cistern
    {"floor.diamonds", "floor.slabs", 0x37395a, 0x8085aa, 0x585480, 0x27607c, 0},  // gallery
    {"floor.cobbles", "floor.bricks", 0x3a3e4e, 0x8a8b98, 0x625c6c, 0x2f4f94, 90}, // yard
    {"floor.planks", "floor.planks", 0x443845, 0x777ba0, 0x545478, 0x24647a, 0},   // storeroom
    {"floor.slabs", "floor.cobbles", 0x353a50, 0x94878c, 0x70525c, 0x2f4f94, 45},  // barracks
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
        .rock = atlas_sprite(atlas, "chasm.rock"),
        .foundation = atlas_sprite(atlas, "chasm.foundation"),
        .fungus = atlas_sprite(atlas, "chasm.fungus"),
        .inlay = atlas_sprite(atlas, "floor.inlay"),
        .hangings = atlas_sprite(atlas, "wall.hangings"),
        .banner = atlas_sprite(atlas, "wall.banner"),
        .sconce = atlas_sprite(atlas, "wall.sconce"),
        .flame = atlas_sprite(atlas, "wall.flame"),
        .ripples = atlas_sprite(atlas, "water.ripples"),
        .waves = atlas_sprite(atlas, "water.waves"),
        .lilies = atlas_sprite(atlas, "water.lilies"),
    };
}
