#include "easel.h"
#include "tiptoe/sim/enemy_kind.h"
#include "tiptoe/view/terrain.h"

static void every_enemy_item_and_terrain_has_its_art(void **state)
{
    (void)state;
    Easel easel = easel_open(1, 1);
    for (int i = 0; i < enemy_kind_count(); i++) {
        const EnemyKind *kind = enemy_kind(i);
        for (int mode = 0; mode < kind->mode_count; mode++) {
            Costume costume = atlas_costume(easel.atlas, kind->name, kind->modes[mode].name);
            for (Direction facing = 0; facing <= DIR_NONE; facing++)
                if (costume_pose(&costume, facing).sprite.frame_count == 0)
                    fail_msg("draw the %s in assets/art/actors/; see docs/art.md", kind->name);
        }
    }
    for (ItemKind kind = 0; kind < ITEM_KIND_COUNT; kind++)
        assert_true(atlas_find(easel.atlas, item_name(kind)).frame_count > 0);
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        assert_int_equal(terrain_sprite(easel.atlas, terrain).width, ART_TILE);
    easel_close(&easel);
}

static void assert_is(const Atlas *atlas, Sprite sprite, const char *name)
{
    Sprite named = atlas_sprite(atlas, name);
    assert_memory_equal(&sprite, &named, sizeof named);
}

static void a_costume_takes_the_most_particular_sprite(void **state)
{
    (void)state;
    Easel easel = easel_open(1, 1);
    Costume dash = atlas_costume(easel.atlas, "boss", "dash");
    assert_is(easel.atlas, costume_pose(&dash, DIR_LEFT).sprite, "boss.dash.side");
    assert_is(easel.atlas, costume_pose(&dash, DIR_UP).sprite, "boss.up");
    assert_is(easel.atlas, atlas_costume(easel.atlas, "bat", "sleep").up, "bat.sleep");
    assert_is(easel.atlas, atlas_costume(easel.atlas, "gem", NULL).side, "gem");
    assert_true(costume_pose(&dash, DIR_UP_LEFT).mirrored);
    assert_false(costume_pose(&dash, DIR_RIGHT).mirrored);
    easel_close(&easel);
}

static void a_sprite_is_drawn_enlarged_and_mirrored_even_after_a_reset(void **state)
{
    (void)state;
    enum { ZOOM = 3 };
    Easel easel = easel_open(100, 100);
    atlas_reset(easel.atlas);
    Sprite sprite = atlas_sprite(easel.atlas, "hero.side");
    SDL_Rect from = sprite_frame(sprite, 1);
    SDL_Rect to = {0, 0, from.w * ZOOM, from.h * ZOOM};
    atlas_draw(easel.atlas, sprite, 1 - sprite.frame_count, to, (SpriteStyle){.mirrored = true});
    atlas_draw(easel.atlas, atlas_find(easel.atlas, "no such thing"), 0, to, (SpriteStyle){0});
    SDL_RenderFlush(easel.renderer);
    for (int y = 0; y < to.h; y++)
        for (int x = 0; x < to.w; x++)
            assert_int_equal(
                surface_rgb(easel.surface, to.w - 1 - x, y),
                surface_rgb(atlas_surface(easel.atlas), from.x + x / ZOOM, from.y + y / ZOOM));
    easel_close(&easel);
}

static void a_missing_atlas_is_named_in_the_error(void **state)
{
    (void)state;
    assert_null(atlas_load(NULL, "nowhere"));
    assert_non_null(SDL_strstr(SDL_GetError(), "nowhere/atlas.png"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_enemy_item_and_terrain_has_its_art),
        cmocka_unit_test(a_costume_takes_the_most_particular_sprite),
        cmocka_unit_test(a_sprite_is_drawn_enlarged_and_mirrored_even_after_a_reset),
        cmocka_unit_test(a_missing_atlas_is_named_in_the_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
