#include "theme.h"

#include "tiptoe/view/terrain.h"

// None is red or yellow, and no floor is as blue as water or as green as grass.
static const Theme THEMES[] = {
    {"steps", "floor.slabs", "floor.setts", 0x363c5a, 0x727da3, 0x575678, 0x553680, 70},
    {"road", "floor.cobbles", "floor.setts", 0x403e4c, 0x9c9084, 0x76625a, 0x2f4f94, 60},
    {"night", "floor.bricks", "floor.slabs", 0x30325a, 0x666cac, 0x484884, 0x24647a, 0},
    {"grass", "floor.cobbles", "floor.slabs", 0x373f4a, 0x84948a, 0x566860, 0x553680, 100},
    {"stone", "floor.planks", "floor.planks", 0x443845, 0x777ba0, 0x545478, 0x24647a, 0},
    {"door", "floor.diamonds", "floor.slabs", 0x3f3654, 0x8c78a4, 0x664c76, 0x24647a, 20},
    {"marsh", "floor.setts", "floor.cobbles", 0x30404a, 0x648e90, 0x44626a, 0x553680, 115},
    {"lock", "floor.weave", "floor.bricks", 0x3e3a4e, 0x9a8488, 0x7a5058, 0x2f4f94, 30},
    {"belfry", "floor.planks", "floor.planks", 0x383c52, 0x7090ac, 0x4a5e80, 0x553680, 0},
    {"cry", "floor.setts", "floor.cobbles", 0x3a3e4e, 0x8a8b98, 0x625c6c, 0x2f4f94, 75},
    {"treasury", "floor.chequer", "floor.chequer", 0x423a5c, 0xaca098, 0x806c6c, 0x553680, 0},
    {"warden", "floor.diamonds", "floor.weave", 0x322f46, 0x78749a, 0x584268, 0x24647a, 0},
};

enum { THEME_COUNT = SDL_arraysize(THEMES) };

static bool mentions(const char *name, const char *word)
{
    for (; *name; name++)
        if (SDL_strncasecmp(name, word, SDL_strlen(word)) == 0)
            return true;
    return false;
}

// The seed's remainder is the theme.
uint32_t terrain_seed(const Level *level)
{
    uint32_t seed = 0;
    for (const char *letter = level->name; *letter; letter++)
        seed = (uint32_t)hash_at(seed, (unsigned char)*letter, 0);
    for (uint32_t theme = 0; theme < THEME_COUNT; theme++)
        if (mentions(level->name, THEMES[theme].word))
            return seed - seed % THEME_COUNT + theme;
    return seed;
}

TerrainArt terrain_art(const Atlas *atlas, uint32_t seed)
{
    const Theme *theme = &THEMES[seed % THEME_COUNT];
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
