// The hero and the enemies, drawn from the back row to the front, and the marks of their moods.
#include "layers.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_SPRITES = 1600, // the rest of a crowd are dots
    MOST_SHADOWS = 400,
    MOST_MOODS = 40,
    WADING_DEPTH = 4, // pixels of art
    FLYING_HEIGHT = 3,
    LONGEST_QUICK_STEP = 24, // ticks; a quicker mover takes two tiles to a stride
    FLAPS_PER_SECOND = 10,
    MARK_FRAMES_PER_SECOND = 5,
};

typedef struct Actor {
    const Mover *mover;
    const Costume *costume;
    Position at;
    int order;     // settles ties within a row
    bool flying;   // clear of water and grass
    bool animates; // runs through its frames while standing
} Actor;

static int compare_depth(const void *left, const void *right)
{
    const Actor *a = left, *b = right;
    if (a->at.y != b->at.y)
        return a->at.y < b->at.y ? -1 : 1;
    return a->order - b->order;
}

static Actor hero_actor(const Frame *frame, const SceneSprites *sprites)
{
    const World *world = frame->sim->world;
    return (Actor){.mover = &world->hero.mover,
                   .costume = &sprites->hero[world->state],
                   .at = frame_position(frame, &world->hero.mover),
                   .order = world->next_enemy_id,
                   .animates = world->state != WORLD_PLAYING};
}

static Actor enemy_actor(const Frame *frame, const SceneSprites *sprites, const Enemy *enemy)
{
    Mood mood = enemy_mode(enemy)->mood;
    bool flying = enemy_kind(enemy->kind)->mobility == MOBILITY_FLYING && mood != MOOD_ASLEEP;
    return (Actor){.mover = &enemy->mover,
                   .costume = sprites_costume(sprites, enemy),
                   .at = frame_position(frame, &enemy->mover),
                   .order = enemy->id,
                   .flying = flying,
                   .animates = flying};
}

// The walk follows the step and not the clock, so feet never slide, and rewinding walks backward.
static int walk_frame(const Canvas *canvas, const Actor *actor, int frame_count)
{
    const Mover *mover = actor->mover;
    if (actor->animates)
        return (int)(canvas->time * FLAPS_PER_SECOND);
    if (!mover_is_stepping(mover))
        return 0;
    double stride = fmax(fabs(actor->at.x - mover->from.x), fabs(actor->at.y - mover->from.y));
    if (mover->duration <= LONGEST_QUICK_STEP)
        stride = (stride + (mover->from.x + mover->from.y) % 2) / 2;
    return (int)(stride * frame_count);
}

// The legs are cut off at the water line.
static void draw_wading(Canvas *canvas, Pose pose, int frame, SDL_Rect cell)
{
    pose.sprite.height -= WADING_DEPTH;
    cell.y -= 2 * canvas->unit;
    canvas_sprite(canvas, pose.sprite, frame, cell, (SpriteStyle){.mirrored = pose.mirrored});
    shape_draw(canvas, SHAPE_RIPPLE, (SDL_Point){rect_middle(cell).x, cell.y + cell.h}, COLOUR_ICE);
}

static void draw_tufts(Canvas *canvas, const SceneSprites *sprites, const Grid *grid,
                       const Mover *mover)
{
    const Tile ends[] = {mover->from, mover->to};
    for (int i = 0; i <= mover_is_stepping(mover); i++)
        if (grid_at(grid, ends[i]) == TERRAIN_GRASS && ends[i].y >= mover_tile(mover).y)
            canvas_sprite(canvas, sprites->tuft, 0, camera_tile_rect(canvas->camera, ends[i]),
                          (SpriteStyle){0});
}

static void draw_actor(Canvas *canvas, const SceneSprites *sprites, const Grid *grid,
                       const Actor *actor, bool shadowed)
{
    Pose pose = costume_pose(actor->costume, actor->mover->facing);
    int frame = walk_frame(canvas, actor, pose.sprite.frame_count);
    SDL_Rect cell = camera_position_rect(canvas->camera, actor->at);
    Terrain underfoot = actor->flying ? TERRAIN_FLOOR : grid_at(grid, mover_tile(actor->mover));
    if (underfoot == TERRAIN_SHALLOW) {
        draw_wading(canvas, pose, frame, cell);
        return;
    }
    if (shadowed)
        canvas_sprite(canvas, sprites->shadow, 0, cell, (SpriteStyle){.fade = 150});
    if (actor->flying)
        cell.y -= FLYING_HEIGHT * canvas->unit;
    SpriteStyle style = {.mirrored = pose.mirrored};
    if (underfoot == TERRAIN_GRASS)
        style.tint = COLOUR_SILVER;
    canvas_sprite(canvas, pose.sprite, frame, cell, style);
    if (!actor->flying)
        draw_tufts(canvas, sprites, grid, actor->mover);
}

// Up to this many, dots are kept large enough to find one by one.
enum { FEW = 2000 };

// SDL draws single pixels several times faster than rectangles.
typedef struct Pixels {
    SDL_Point points[CANVAS_BATCH];
    int count;
} Pixels;

static void flush_pixels(Canvas *canvas, Pixels *pixels)
{
    SDL_Color colour = COLOUR_RED;
    SDL_SetRenderDrawBlendMode(canvas->renderer, SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(canvas->renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderDrawPoints(canvas->renderer, pixels->points, pixels->count);
    pixels->count = 0;
}

// As dots, for enemies too small or too many to be sprites: those from `first` on.
static void draw_dots(Canvas *canvas, const Nearby *nearby, int first)
{
    int side = SDL_max(canvas->tile_size / 2 + 1, nearby->count <= FEW ? 3 : 1);
    SDL_Point origin = camera_origin(canvas->camera);
    double width = camera_tile_width(canvas->camera), height = camera_tile_height(canvas->camera);
    Pixels pixels = {0};
    canvas_flush(canvas);
    for (int i = first; i < nearby->count; i++) {
        NearbyEnemy entry = nearby->entries[i];
        if (!canvas_shows(canvas, entry.tile))
            continue;
        Position at = canvas->tile_size >= DETAIL_AREAS ? mover_position(&entry.enemy->mover, 0)
                                                        : position_of(entry.tile);
        SDL_Point middle = {origin.x + (int)((at.x + 0.5) * width),
                            origin.y + (int)((at.y + 0.5) * height)};
        if (side > 1) {
            canvas_rect(canvas, square_around(middle, side), COLOUR_RED);
            continue;
        }
        pixels.points[pixels.count++] = middle;
        if (pixels.count == CANVAS_BATCH)
            flush_pixels(canvas, &pixels);
    }
    flush_pixels(canvas, &pixels);
}

// Far out, the hero must still be found at a glance.
static void draw_hero_beacon(Canvas *canvas, const Frame *frame)
{
    SDL_Point at = canvas_point(canvas, frame_position(frame, &frame->sim->world->hero.mover));
    if (canvas->tile_size < DETAIL_SPRITES)
        shape_draw_edged(canvas, SHAPE_BEAD, at, COLOUR_MINT);
    if (canvas->tile_size < ART_TILE)
        shape_brackets(canvas, square_around(at, ART_TILE), COLOUR_WHITE);
}

void actors_draw(Canvas *canvas, const Frame *frame, const SceneSprites *sprites,
                 const Nearby *nearby)
{
    if (canvas->tile_size < DETAIL_SPRITES) {
        draw_dots(canvas, nearby, 0);
        draw_hero_beacon(canvas, frame);
        return;
    }
    Actor actors[MOST_SPRITES] = {hero_actor(frame, sprites)};
    int count = 1, next = 0;
    for (; next < nearby->count && count < MOST_SPRITES; next++)
        if (canvas_shows(canvas, nearby->entries[next].tile))
            actors[count++] = enemy_actor(frame, sprites, nearby->entries[next].enemy);
    draw_dots(canvas, nearby, next);

    qsort(actors, (size_t)count, sizeof(Actor), compare_depth);
    const Grid *grid = sim_grid(frame->sim);
    for (int i = 0; i < count; i++)
        draw_actor(canvas, sprites, grid, &actors[i], count <= MOST_SHADOWS);
    draw_hero_beacon(canvas, frame);
}

static bool is_opaque(const SDL_Surface *sheet, SDL_Rect from, int x, int y)
{
    return x >= 0 && y >= 0 && x < from.w && y < from.h &&
           *surface_pixel(sheet, from.x + x, from.y + y) >> 24 != 0;
}

// A pale edge round a faint and darkened inside, so that it shows on art of any colour.
void actors_draw_covered_hero(Canvas *canvas, const Frame *frame, const SceneSprites *sprites,
                              Ground *ground)
{
    Actor hero = hero_actor(frame, sprites);
    if (!ground_covers(ground, hero.at))
        return;
    Pose pose = costume_pose(hero.costume, hero.mover->facing);
    const SDL_Surface *sheet = atlas_surface(canvas->atlas);
    SDL_Rect from = sprite_frame(pose.sprite, walk_frame(canvas, &hero, pose.sprite.frame_count));
    SDL_Rect to = sprite_standing_on(pose.sprite, camera_position_rect(canvas->camera, hero.at));
    for (int i = 0; i < from.w * from.h; i++) {
        int column = i % from.w, x = pose.mirrored ? from.w - 1 - column : column, y = i / from.w;
        if (!is_opaque(sheet, from, x, y))
            continue;
        bool is_inside = is_opaque(sheet, from, x - 1, y) && is_opaque(sheet, from, x + 1, y) &&
                         is_opaque(sheet, from, x, y - 1) && is_opaque(sheet, from, x, y + 1);
        int left = column * to.w / from.w, top = y * to.h / from.h;
        SDL_Rect pixel = {to.x + left, to.y + top, (column + 1) * to.w / from.w - left,
                          (y + 1) * to.h / from.h - top};
        uint32_t own = *surface_pixel(sheet, from.x + x, from.y + y) >> 1 & 0x7F7F7F;
        canvas_rect(canvas, pixel,
                    is_inside ? colour_with_alpha(COLOUR_HEX(own), 170) : COLOUR_WHITE);
    }
}

void actors_draw_mark(Canvas *canvas, Sprite mark, SDL_Rect cell)
{
    cell.y -= cell.h;
    canvas_sprite(canvas, mark, (int)(canvas->time * MARK_FRAMES_PER_SECOND), cell,
                  (SpriteStyle){0});
}

void actors_draw_moods(Canvas *canvas, const Frame *frame, const SceneSprites *sprites,
                       const Nearby *nearby)
{
    if (canvas->tile_size < DETAIL_SPRITES)
        return;
    for (int i = 0, room = MOST_MOODS; i < nearby->count && room > 0; i++) {
        const Enemy *enemy = nearby->entries[i].enemy;
        Mood mood = enemy_mode(enemy)->mood;
        if (mood == MOOD_CALM || !canvas_shows(canvas, nearby->entries[i].tile))
            continue;
        SDL_Rect cell = camera_position_rect(canvas->camera, frame_position(frame, &enemy->mover));
        // A tall sprite wears its mark higher.
        Pose pose = costume_pose(sprites_costume(sprites, enemy), enemy->mover.facing);
        cell.y = sprite_standing_on(pose.sprite, cell).y;
        actors_draw_mark(canvas, sprites->moods[mood], cell);
        room--;
    }
}
