// What the hero leaves behind him: the footprints that a hound follows, and ticking toys.
#include "layers.h"

enum { FRESH_FADE = 90, FADE_STEP = 20, FADE_STEPS = 8, TICKS_A_TOY_FRAME = 8 };

// Towards the next print, or else away from the one before.
static Direction heading_at(const World *world, int number)
{
    Tile tile = world_footprint(world, number).tile;
    Tile next = world_footprint(world, number + 1).tile,
         last = world_footprint(world, number - 1).tile;
    Tile from = tile_is_none(next) ? last : tile, to = tile_is_none(next) ? tile : next;
    if (tile_is_none(from) || from.x == to.x)
        return to.y < from.y ? DIR_UP : DIR_DOWN;
    return to.x < from.x ? DIR_LEFT : DIR_RIGHT;
}

void traces_draw_footprints(Canvas *canvas, const World *world, const SceneSprites *sprites)
{
    if (canvas->tile_size < DETAIL_SPRITES)
        return;
    for (int i = world->footprint_count - world->footprint_capacity; i < world->footprint_count;
         i++) {
        Footprint print = world_footprint(world, i);
        if (tile_is_none(print.tile) || !canvas_shows(canvas, print.tile))
            continue;
        int age = SDL_min((world->tick - print.tick) * FADE_STEPS / SCENT_TICKS, FADE_STEPS - 1);
        canvas_sprite(
            canvas, sprites->footprints, (int)heading_at(world, i),
            camera_tile_rect(canvas->camera, print.tile),
            (SpriteStyle){.tint = COLOUR_LIME, .fade = (uint8_t)(FRESH_FADE + age * FADE_STEP)});
    }
}

void traces_draw_toys(Canvas *canvas, const World *world, const SceneSprites *sprites,
                      TileMask *mask)
{
    for (int i = 0; i < world->toy_count; i++) {
        Toy toy = world->toys[i];
        mask_begin(mask, canvas);
        mask_add_disc(mask, toy.tile, TOY_EARSHOT);
        mask_outline(mask, canvas, RIM_DASHED, COLOUR_MINT);
        canvas_sprite(canvas, sprites->toy, toy.ticks_left / TICKS_A_TOY_FRAME,
                      canvas_legible_cell(canvas, position_of(toy.tile)), (SpriteStyle){0});
    }
}

// Whole seconds, under the toy, where the hero who stands on it is not hidden.
void traces_draw_countdowns(Canvas *canvas, const World *world)
{
    for (int i = 0; i < world->toy_count; i++) {
        Toy toy = world->toys[i];
        SDL_Rect cell = canvas_legible_cell(canvas, position_of(toy.tile));
        Words words =
            format_words("%d", (toy.ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
        SDL_Point foot = {rect_middle(cell).x, cell.y + cell.h + canvas->text_size * 3 / 2};
        if (canvas_shows(canvas, toy.tile))
            canvas_label(canvas, canvas_label_rect(canvas, foot, words.text), COLOUR_MINT,
                         words.text);
    }
}
