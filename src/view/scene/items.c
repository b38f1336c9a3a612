// Gems, keys and the compass until they are taken, and the exit, shut until every gem is held.
#include "layers.h"

enum { FRAMES_PER_SECOND = 6, MOST_SPRITES = 400, MOST_DOTS = 10000 };

bool items_is_there(const Sim *sim, int item)
{
    return sim->level->items[item].kind == ITEM_EXIT || !world_item_is_taken(sim->world, item);
}

SDL_Color items_dot_colour(ItemKind kind)
{
    const SDL_Color colours[] = {[ITEM_EXIT] = COLOUR_WHITE,
                                 [ITEM_GEM] = COLOUR_MINT,
                                 [ITEM_KEY] = COLOUR_AMBER,
                                 [ITEM_COMPASS] = COLOUR_ICE,
                                 [ITEM_TREASURE] = COLOUR_LILAC};
    return colours[kind];
}

static void draw_item(Canvas *canvas, const Sim *sim, const SceneSprites *sprites, Item item,
                      bool as_dot)
{
    SDL_Rect cell = camera_tile_rect(canvas->camera, item.tile);
    if (as_dot) {
        canvas_rect(canvas, square_around(rect_middle(cell), SDL_max(3, canvas->tile_size / 2)),
                    items_dot_colour(item.kind));
        return;
    }
    bool open = item.kind == ITEM_EXIT && sim->world->hero.gems >= sim->level->gem_count;
    // Neighbours glint at different moments.
    int frame = (int)(canvas->time * FRAMES_PER_SECOND) + item.tile.x + 2 * item.tile.y;
    canvas_sprite(canvas, open ? sprites->open_exit : sprites->items[item.kind], frame, cell,
                  (SpriteStyle){0});
}

void items_draw(Canvas *canvas, const Sim *sim, const SceneSprites *sprites)
{
    const Level *level = sim->level;
    TileRange visible = canvas->visible;
    int drawn = 0;
    int i = level_first_item_from(level, (Tile){visible.left, visible.top});
    while (i < level->item_count && level->items[i].tile.y < visible.bottom && drawn < MOST_DOTS) {
        Item item = level->items[i];
        if (!canvas_shows(canvas, item.tile)) {
            int row = item.tile.y + (item.tile.x >= visible.right);
            i = level_first_item_from(level, (Tile){visible.left, row});
            continue;
        }
        if (items_is_there(sim, i))
            draw_item(canvas, sim, sprites, item,
                      drawn++ >= MOST_SPRITES || canvas->tile_size < DETAIL_SPRITES);
        i++;
    }
}
