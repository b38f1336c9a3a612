#include "theme.h"

static const PlaceStyle *const STYLES[PLACE_COUNT] = {
    [PLACE_DUNGEON] = &DUNGEON_STYLE,
    [PLACE_GARDEN] = &GARDEN_STYLE,
    [PLACE_FOUNDRY] = &FOUNDRY_STYLE,
    [PLACE_HOUSE] = &HOUSE_STYLE,
};

enum { LONGEST_NAME = 64 };

static bool mentions(const char *name, const char *word)
{
    for (; *name; name++)
        if (SDL_strncasecmp(name, word, SDL_strlen(word)) == 0)
            return true;
    return false;
}

static bool has_lamps(const Level *level)
{
    for (int i = 0; i < level->fixture_count; i++)
        if (grid_at(&level->grid, level->fixtures[i].tile) == TERRAIN_LAMP)
            return true;
    return false;
}

TerrainSeed terrain_seed(const Level *level)
{
    Look look;
    look_parse(level->look, &look);
    uint32_t hash = 0;
    for (const char *letter = level->name; *letter; letter++)
        hash = (uint32_t)hash_at(hash, (unsigned char)*letter, 0);

    const Theme *themes = STYLES[look.place]->themes;
    int count = place_variant_count(look.place), variant = look.variant;
    for (int i = 0; variant == 0 && i < count; i++)
        if (themes[i].word && mentions(level->name, themes[i].word))
            variant = i + 1;
    if (variant > 0)
        hash = hash - hash % (uint32_t)count + (uint32_t)variant - 1;
    return (TerrainSeed){look.place, hash, has_lamps(level)};
}

static int variant_of(TerrainSeed seed)
{
    return (int)(seed.hash % (uint32_t)place_variant_count(seed.place));
}

static const Theme *theme_of(TerrainSeed seed)
{
    return &STYLES[seed.place]->themes[variant_of(seed)];
}

// PLACE.NAME, which has no frames if the place has no such sprite.
static Sprite own_sprite(const Atlas *atlas, Place place, const char *name)
{
    char full[LONGEST_NAME];
    SDL_snprintf(full, sizeof full, "%s.%s", place_name(place), name);
    return atlas_find(atlas, full);
}

Sprite terrain_place_sprite(const Atlas *atlas, Place place, const char *name)
{
    Sprite own = own_sprite(atlas, place, name);
    return own.frame_count > 0 ? own : atlas_sprite(atlas, name);
}

Sprite terrain_cover_front(const Atlas *atlas, TerrainSeed seed)
{
    char name[LONGEST_NAME];
    SDL_snprintf(name, sizeof name, "%s.front", theme_of(seed)->cover);
    return terrain_place_sprite(atlas, seed.place, name);
}

TerrainArt terrain_art(const Atlas *atlas, TerrainSeed seed)
{
    const Theme *theme = theme_of(seed);
    Place place = seed.place;
    return (TerrainArt){
        .picture = atlas_surface(atlas),
        .seed = seed.hash,
        .variant = variant_of(seed),
        .unlit = seed.unlit,
        .style = STYLES[place],
        .theme = theme,
        .paving = terrain_place_sprite(atlas, place, theme->paving),
        .inset = terrain_place_sprite(atlas, place, theme->inset),
        .cover = terrain_place_sprite(atlas, place, theme->cover),
        .litter = terrain_place_sprite(atlas, place, "floor.litter"),
        .cobweb = terrain_place_sprite(atlas, place, "floor.cobweb"),
        .moss = terrain_place_sprite(atlas, place, "floor.moss"),
        .rug = terrain_place_sprite(atlas, place, "floor.rug"),
        .threshold = terrain_place_sprite(atlas, place, "floor.threshold"),
        .wall_top = terrain_place_sprite(atlas, place, "wall.top"),
        .wall_face = terrain_place_sprite(atlas, place, "wall.face"),
        .outside = terrain_place_sprite(atlas, place, "outside"),
        .foundation = terrain_place_sprite(atlas, place, "chasm.foundation"),
        .fungus = terrain_place_sprite(atlas, place, "chasm.fungus"),
        .inlay = terrain_place_sprite(atlas, place, "floor.inlay"),
        .hangings = terrain_place_sprite(atlas, place, "wall.hangings"),
        .banner = terrain_place_sprite(atlas, place, "wall.banner"),
        .sconce = terrain_place_sprite(atlas, place, "wall.sconce"),
        .flame = terrain_place_sprite(atlas, place, "wall.flame"),
        .ripples = terrain_place_sprite(atlas, place, "water.ripples"),
        .waves = terrain_place_sprite(atlas, place, "water.waves"),
        .lilies = terrain_place_sprite(atlas, place, "water.lilies"),
        .wall_light = own_sprite(atlas, place, "wall.light"),
        .pillar = own_sprite(atlas, place, "pillar"),
        .motes = own_sprite(atlas, place, "motes"),
        .outside_feature = own_sprite(atlas, place, "outside.feature"),
        .gear = own_sprite(atlas, place, "wall.gear"),
        .panelling = own_sprite(atlas, place, "wall.panelling"),
    };
}
