// The dungeon: stone walls over a chasm, by torchlight. Its layers are in floor.c, wall.c and
// chasm.c.
#include "painter.h"

// None is red or yellow, and no floor is as blue as water or as green as grass.
static const Theme THEMES[DUNGEON_VARIANTS] = {
    {"floor.slabs", "floor.setts", 0x363c5a, 0x727da3, 0x575678, 0x553680, "grass", 70, "steps"},
    {"floor.cobbles", "floor.setts", 0x403e4c, 0x9c9084, 0x76625a, 0x2f4f94, "grass", 60, "road"},
    {"floor.bricks", "floor.slabs", 0x30325a, 0x666cac, 0x484884, 0x24647a, "grass", 0, "night"},
    {"floor.cobbles", "floor.slabs", 0x373f4a, 0x84948a, 0x566860, 0x553680, "grass", 100, "grass"},
    {"floor.planks", "floor.planks", 0x443845, 0x777ba0, 0x545478, 0x24647a, "grass", 0, "stone"},
    {"floor.diamonds", "floor.slabs", 0x3f3654, 0x8c78a4, 0x664c76, 0x24647a, "grass", 20, "door"},
    {"floor.setts", "floor.cobbles", 0x30404a, 0x648e90, 0x44626a, 0x553680, "grass", 115, "marsh"},
    {"floor.weave", "floor.bricks", 0x3e3a4e, 0x9a8488, 0x7a5058, 0x2f4f94, "grass", 30, "lock"},
    {"floor.planks", "floor.planks", 0x383c52, 0x7090ac, 0x4a5e80, 0x553680, "grass", 0, "belfry"},
    {"floor.setts", "floor.cobbles", 0x3a3e4e, 0x8a8b98, 0x625c6c, 0x2f4f94, "grass", 75, "cry"},
    {"floor.chequer", "floor.chequer", 0x423a5c, 0xaca098, 0x806c6c, 0x553680, "grass", 0,
     "treasury"},
    {"floor.diamonds", "floor.weave", 0x322f46, 0x78749a, 0x584268, 0x24647a, "grass", 0, "warden"},
};

const PlaceStyle DUNGEON_STYLE = {
    .themes = THEMES,
    .paint_wall = paint_stone_wall,
    .paint_outside = paint_chasm,
    .paint_floor = paint_stone_floor,
    .face_top = FACE_TOP,
    .light = 0xeca45c,
    .shallow = 0x2a7093,
    .deep = 0x1b3b6f,
    .soil = 0x173a38,
    .cover_opacity = FULL,
};
