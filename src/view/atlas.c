#include "tiptoe/view/atlas.h"

#include <SDL_image.h>
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "tiptoe/base/memory.h"

enum { LONGEST_NAME = 128 };

typedef struct Entry {
    const char *name;
    Sprite sprite;
} Entry;

struct Atlas {
    SDL_Renderer *renderer;
    SDL_Surface *picture;
    // SDL's software renderer flips by rotating, which is slow, so a mirror image is kept ready.
    SDL_Texture *texture, *mirror_image;
    char *index;    // the text that the names point into
    Entry *entries; // by name
    int entry_count, entry_capacity;
};

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const Entry *)a)->name, ((const Entry *)b)->name);
}

static char *path_in(const char *folder, const char *name)
{
    size_t size = strlen(folder) + strlen(name) + 2;
    char *path = memory_new(size, 1);
    SDL_snprintf(path, size, "%s/%s", folder, name);
    return path;
}

static bool load_picture(Atlas *atlas, const char *folder)
{
    char *path = path_in(folder, "atlas.png");
    SDL_Surface *loaded = IMG_Load(path);
    free(path);
    if (loaded)
        atlas->picture = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(loaded);
    return atlas->picture != NULL;
}

static bool fits(Sprite sprite, const SDL_Surface *picture)
{
    return sprite.x >= 0 && sprite.y >= 0 && sprite.width > 0 && sprite.height > 0 &&
           sprite.frame_count > 0 && sprite.frame_count <= (picture->w - sprite.x) / sprite.width &&
           sprite.height <= picture->h - sprite.y;
}

// A line is a name, then x, y, width, height and the number of frames.
static bool add_entry(Atlas *atlas, char *line)
{
    char *numbers = NULL;
    Entry entry = {.name = SDL_strtokr(line, " ", &numbers)};
    Sprite *sprite = &entry.sprite;
    if (SDL_sscanf(numbers, "%d %d %d %d %d", &sprite->x, &sprite->y, &sprite->width,
                   &sprite->height, &sprite->frame_count) != 5 ||
        !fits(*sprite, atlas->picture))
        return false;
    atlas->entries = memory_reserve(atlas->entries, &atlas->entry_capacity, atlas->entry_count + 1,
                                    sizeof entry);
    atlas->entries[atlas->entry_count++] = entry;
    return true;
}

static bool load_index(Atlas *atlas, const char *folder)
{
    char *path = path_in(folder, "atlas.txt");
    atlas->index = SDL_LoadFile(path, NULL);
    free(path);
    if (!atlas->index)
        return false;
    char *rest = NULL;
    char *line = SDL_strtokr(atlas->index, "\n", &rest);
    while (line && add_entry(atlas, line))
        line = SDL_strtokr(NULL, "\n", &rest);
    if (line || !atlas->entries) {
        SDL_SetError("%s/atlas.txt does not describe atlas.png; install the game again", folder);
        return false;
    }
    qsort(atlas->entries, (size_t)atlas->entry_count, sizeof(Entry), compare_names);
    return true;
}

static void mirror(SDL_Surface *picture)
{
    for (int y = 0; y < picture->h; y++) {
        uint32_t *row = (uint32_t *)picture->pixels + y * picture->pitch / 4;
        for (int left = 0, right = picture->w - 1; left < right; left++, right--) {
            uint32_t kept = row[left];
            row[left] = row[right];
            row[right] = kept;
        }
    }
}

static SDL_Texture *new_texture(const Atlas *atlas)
{
    SDL_Texture *texture = SDL_CreateTextureFromSurface(atlas->renderer, atlas->picture);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
    return texture;
}

static void drop_textures(Atlas *atlas)
{
    if (atlas->texture)
        SDL_DestroyTexture(atlas->texture);
    if (atlas->mirror_image)
        SDL_DestroyTexture(atlas->mirror_image);
}

void atlas_reset(Atlas *atlas)
{
    if (!atlas->renderer)
        return;
    drop_textures(atlas);
    atlas->texture = new_texture(atlas);
    mirror(atlas->picture);
    atlas->mirror_image = new_texture(atlas);
    mirror(atlas->picture);
}

Atlas *atlas_load(SDL_Renderer *renderer, const char *data_folder)
{
    Atlas *atlas = memory_new(1, sizeof *atlas);
    atlas->renderer = renderer;
    if (!load_picture(atlas, data_folder) || !load_index(atlas, data_folder)) {
        atlas_free(atlas);
        return NULL;
    }
    atlas_reset(atlas);
    return atlas;
}

void atlas_free(Atlas *atlas)
{
    if (!atlas)
        return;
    drop_textures(atlas);
    SDL_FreeSurface(atlas->picture);
    SDL_free(atlas->index);
    free(atlas->entries);
    free(atlas);
}

Sprite atlas_find(const Atlas *atlas, const char *name)
{
    const Entry *entry = bsearch(&(Entry){.name = name}, atlas->entries, (size_t)atlas->entry_count,
                                 sizeof(Entry), compare_names);
    return entry ? entry->sprite : (Sprite){0};
}

Sprite atlas_sprite(const Atlas *atlas, const char *name)
{
    Sprite sprite = atlas_find(atlas, name);
    if (sprite.frame_count == 0)
        SDL_LogError(SDL_LOG_CATEGORY_APPLICATION, "The atlas has no sprite named \"%s\"", name);
    assert(sprite.frame_count > 0);
    return sprite;
}

// STEM.FACING, or failing that STEM.
static Sprite find_facing(const Atlas *atlas, const char *stem, const char *facing)
{
    char name[LONGEST_NAME];
    SDL_snprintf(name, sizeof name, "%s.%s", stem, facing);
    Sprite sprite = atlas_find(atlas, name);
    return sprite.frame_count > 0 ? sprite : atlas_find(atlas, stem);
}

static Sprite actor_sprite(const Atlas *atlas, const char *actor, const char *mode,
                           const char *facing)
{
    char in_mode[LONGEST_NAME];
    SDL_snprintf(in_mode, sizeof in_mode, "%s.%s", actor, mode ? mode : "");
    Sprite sprite = find_facing(atlas, in_mode, facing);
    if (sprite.frame_count == 0)
        sprite = find_facing(atlas, actor, facing);
    return sprite.frame_count > 0 ? sprite : atlas_sprite(atlas, actor);
}

Costume atlas_costume(const Atlas *atlas, const char *actor, const char *mode)
{
    return (Costume){.down = actor_sprite(atlas, actor, mode, "down"),
                     .up = actor_sprite(atlas, actor, mode, "up"),
                     .side = actor_sprite(atlas, actor, mode, "side")};
}

Pose costume_pose(const Costume *costume, Direction facing)
{
    Tile offset = direction_offset(facing);
    if (offset.x != 0)
        return (Pose){costume->side, offset.x < 0};
    return (Pose){offset.y < 0 ? costume->up : costume->down, false};
}

SDL_Surface *atlas_surface(const Atlas *atlas)
{
    return atlas->picture;
}

SDL_Rect sprite_frame(Sprite sprite, int frame)
{
    int count = SDL_max(sprite.frame_count, 1);
    int wrapped = (frame % count + count) % count;
    return (SDL_Rect){sprite.x + wrapped * sprite.width, sprite.y, sprite.width, sprite.height};
}

SDL_Rect sprite_standing_on(Sprite sprite, SDL_Rect tile)
{
    int width = sprite.width * tile.w / ART_TILE;
    int height = sprite.height * tile.h / ART_TILE;
    // Whole pixels of art, so that an odd width stays on the same lattice as the floor.
    int inset = (ART_TILE - sprite.width) / 2 * tile.w / ART_TILE;
    return (SDL_Rect){tile.x + inset, tile.y + tile.h - height, width, height};
}

void atlas_draw(const Atlas *atlas, Sprite sprite, int frame, SDL_Rect to, SpriteStyle style)
{
    if (sprite.frame_count == 0)
        return;
    SDL_Rect from = sprite_frame(sprite, frame);
    SDL_Texture *texture = style.mirrored ? atlas->mirror_image : atlas->texture;
    if (style.mirrored)
        from.x = atlas->picture->w - from.x - from.w;
    SDL_Color tint = style.tint.a ? style.tint : (SDL_Color){255, 255, 255, 255};
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, (uint8_t)(255 - style.fade));
    SDL_RenderCopy(atlas->renderer, texture, &from, &to);
}
