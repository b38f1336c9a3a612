// Loading large Tiled maps, and drawing their art while scrolling at every zoom.
#include <SDL_image.h>

#include "bench.h"
#include "tiptoe/base/dice.h"
#include "tiptoe/io/map_file.h"
#include "tiptoe/view/scenery_view.h"

enum {
    SIDE = 1024,
    TENTH_SIDE = 324,
    OBJECTS = 10000,
    FRAMES_A_ZOOM = 120,
    FRAMES = 7 * FRAMES_A_ZOOM
};

// The first row of tiles is opaque, and the others have holes.
static void write_sheet(const Bench *bench)
{
    SDL_Surface *sheet = SDL_CreateRGBSurfaceWithFormat(0, 256, 256, 32, SDL_PIXELFORMAT_ARGB8888);
    for (uint32_t i = 0; i < 256 * 256; i++)
        ((uint32_t *)sheet->pixels)[i] = i < 256 * 16 || i % 16 > 5 ? 0xFF000000u | i * 251 : 0;
    g_autofree char *path = g_build_filename(bench->scratch, "sheet.png", NULL);
    IMG_SavePNG(sheet, path);
    SDL_FreeSurface(sheet);
}

static void append_layer(GString *text, Dice *dice, const char *name, int side, int one_in)
{
    g_string_append_printf(text, "<layer name='%s'><data encoding='csv'>", name);
    for (int i = 0; i < side * side; i++) {
        int tile = one_in == 1 ? 1 + dice_roll(dice, 16) : 17 + dice_roll(dice, 240);
        g_string_append_printf(text, "%s%d", i ? "," : "", dice_roll(dice, one_in) ? 0 : tile);
    }
    g_string_append(text, "</data></layer>");
}

// One ground tile in 16 is animated, so every chunk is. Half of the objects block.
static char *write_map(const Bench *bench, const char *name, int side, int object_count)
{
    Dice dice = {1};
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(
        text,
        "<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='sheet.png'/>"
        "<tile id='0'><animation><frame tileid='0' duration='200'/>"
        "<frame tileid='1' duration='200'/></animation></tile></tileset>",
        side, side);
    append_layer(text, &dice, "ground", side, 1);
    append_layer(text, &dice, "detail", side, 2);
    append_layer(text, &dice, "obstacles", side, 8);
    append_layer(text, &dice, "above", side, 20);
    g_string_append(text, "<objectgroup>");
    for (int i = 0; i < object_count; i++) {
        int x = dice_roll(&dice, side * 16);
        g_string_append_printf(text, "<object %s x='%d' y='%d' width='24' height='24'/>",
                               i % 2 ? "type='wall'" : "gid='40'", x, dice_roll(&dice, side * 16));
    }
    g_string_append(text, "</objectgroup></map>");
    return bench_write(bench, name, text);
}

static Usage check_map(const Bench *bench, const char *path)
{
    return bench_run_game(bench, (const char *[]){"check", path, "--json", NULL});
}

static void time_frames(Bench *bench, const char *path)
{
    g_autoptr(MapFile) map = map_load(path, NULL, NULL);
    SDL_Surface *screen = SDL_CreateRGBSurfaceWithFormat(0, 1280, 720, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(screen);
    Atlas *atlas = atlas_load(NULL, bench->data);
    if (!map || !atlas)
        bench_fail("cannot load %s or the atlas", path);
    SceneryView *view = scenery_view_new(renderer, atlas, map->scenery, &map->level->grid);
    Camera camera = camera_new((SDL_Rect){0, 0, 1280, 720}, SIDE, SIDE, 16, 16);
    double times[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        if (frame % FRAMES_A_ZOOM == FRAMES_A_ZOOM - 1)
            camera_zoom(&camera, -1, (SDL_Point){640, 360});
        camera_pan(&camera, frame % 200 < 100 ? 8 : -8, frame % 140 < 70 ? 5 : -5);
        double start = bench_cpu_ms();
        scenery_view_draw_below(view, &camera, (uint32_t)frame * 1000 / 60);
        scenery_view_draw_above(view, &camera);
        SDL_RenderFlush(renderer);
        times[frame] = bench_cpu_ms() - start;
        bench_detail("zoom %g: %.2f ms, behind %d", camera.zoom, times[frame],
                     scenery_view_is_behind(view));
    }
    bench_row(bench, NO_TARGET, bench_percentile(times, FRAMES, 50), "ms",
              "Its art, scrolling and zooming, median");
    bench_row(bench, NO_TARGET, bench_percentile(times, FRAMES, 99), "ms",
              "The same, 99th percentile");
    scenery_view_free(view);
    atlas_free(atlas);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(screen);
}

void bench_tiled(Bench *bench)
{
    write_sheet(bench);
    g_autofree char *tenth_path = write_map(bench, "tenth.tmx", TENTH_SIDE, OBJECTS / 10);
    g_autofree char *path = write_map(bench, "large.tmx", SIDE, OBJECTS);
    Usage tenth = check_map(bench, tenth_path), large = check_map(bench, path);
    bench_row(bench, AT_MOST(500), large.cpu_ms, "ms",
              "`check`, 1024 × 1024 TMX of four layers and 10,000 objects");
    bench_row(bench, AT_MOST(40 + 64), large.peak_mb, "MB", "Its memory");
    bench_row(bench, NO_TARGET, large.cpu_ms / tenth.cpu_ms, "×",
              "Its time against a tenth of the tiles and objects");
    time_frames(bench, path);
}
