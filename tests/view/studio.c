#include "studio.h"

#include "tiptoe/view/atlas.h"
#include "tiptoe/view/text.h"

static Tile free_tile(Dice *dice, const Level *level, bool *taken)
{
    for (;;) {
        int index = dice_roll(dice, level->grid.width * level->grid.height);
        Tile tile = {index % level->grid.width, index / level->grid.width};
        if (!taken[index]) {
            taken[index] = true;
            return tile;
        }
    }
}

Level *studio_random_level(Dice *dice, int width, int height, int enemies)
{
    Level *level = level_new(width, height);
    bool *taken = SDL_calloc((size_t)width * (size_t)height, sizeof(bool));
    level->start = free_tile(dice, level, taken);
    for (int i = 0; i < width * height / 5; i++) {
        Tile tile = free_tile(dice, level, taken);
        grid_set(&level->grid, tile, (Terrain)dice_roll(dice, TERRAIN_COUNT));
    }
    for (ItemKind kind = 0; kind < ITEM_KIND_COUNT; kind++)
        level_add_item(level, kind, free_tile(dice, level, taken));
    for (int i = 0; i < enemies; i++) {
        int kind = i % enemy_kind_count();
        Tile tile = free_tile(dice, level, taken);
        if (enemy_kind(kind)->symbol)
            level_add_spawn(level, kind, tile);
        else
            level_add_patrol(level, kind, &tile, 1)->facing = (Direction)dice_roll(dice, 4);
    }
    SDL_free(taken);
    return level;
}

Studio studio_open(Level *level)
{
    LevelProblem problem;
    if (!level_finish(level, &problem))
        fail_msg("%s", problem.text);
    const char *data = SDL_getenv("TIPTOE_DATA");
    assert_non_null(data);

    Studio studio = {.level = level, .game = game_new(level, REWIND_BUDGET_NONE)};
    studio.surface =
        SDL_CreateRGBSurfaceWithFormat(0, STUDIO_WIDTH, STUDIO_HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    studio.renderer = SDL_CreateSoftwareRenderer(studio.surface);
    studio.atlas = atlas_load(studio.renderer, data);
    studio.text = text_new(studio.renderer, data);
    if (!studio.atlas || !studio.text)
        fail_msg("%s", SDL_GetError());
    studio.scene = scene_new(studio.renderer, studio.atlas, studio.text, level, NULL);
    studio.camera = scene_camera(studio.scene, (SDL_Rect){0, 0, STUDIO_WIDTH, STUDIO_HEIGHT});
    return studio;
}

void studio_close(Studio *studio)
{
    scene_free(studio->scene);
    text_free(studio->text);
    atlas_free(studio->atlas);
    SDL_DestroyRenderer(studio->renderer);
    SDL_FreeSurface(studio->surface);
    game_free(studio->game);
    level_free(studio->level);
}

Frame studio_frame(const Studio *studio)
{
    return frame_of(game_sim(studio->game), &studio->camera);
}

void studio_draw(Studio *studio, const Frame *frame, unsigned parts)
{
    SDL_SetRenderDrawColor(studio->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(studio->renderer);
    scene_draw_parts(studio->scene, frame, parts);
    SDL_RenderFlush(studio->renderer);
}

uint32_t studio_pixel(const Studio *studio, int x, int y)
{
    const uint32_t *pixels = studio->surface->pixels;
    return pixels[y * STUDIO_WIDTH + x] & 0xffffff;
}

uint32_t studio_tile_centre(const Studio *studio, Tile tile)
{
    SDL_Rect cell = camera_tile_rect(&studio->camera, tile);
    return studio_pixel(studio, cell.x + cell.w / 2, cell.y + cell.h / 2);
}

uint32_t studio_checksum(const Studio *studio)
{
    uint32_t sum = 0;
    for (int y = 0; y < STUDIO_HEIGHT; y++)
        for (int x = 0; x < STUDIO_WIDTH; x++)
            sum = sum * 31 + studio_pixel(studio, x, y);
    return sum;
}
