// Turns the text art into atlas.png, its index atlas.txt and the application's icons.
#define SDL_MAIN_HANDLED

#include <SDL_image.h>

#include "art_source.h"

enum { ATLAS_WIDTH = 384 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SDL_Surface, SDL_FreeSurface)

static SDL_Surface *new_picture(int width, int height)
{
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
}

static gboolean save_picture(SDL_Surface *picture, const char *folder, const char *name,
                             GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (IMG_SavePNG(picture, path) == 0)
        return TRUE;
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s: %s", path, SDL_GetError());
    return FALSE;
}

static gint taller_first(gconstpointer a, gconstpointer b)
{
    return (*(Strip *const *)b)->picture->h - (*(Strip *const *)a)->picture->h;
}

// Lays the strips out on shelves, and returns the size that holds them all.
static SDL_Point shelve(GPtrArray *strips, SDL_Rect *places)
{
    g_ptr_array_sort(strips, taller_first);
    SDL_Point next = {0, 0};
    SDL_Point size = {ATLAS_WIDTH, 1};
    for (guint i = 0; i < strips->len; i++) {
        const SDL_Surface *picture = ((Strip *)strips->pdata[i])->picture;
        if (next.x + picture->w > ATLAS_WIDTH)
            next = (SDL_Point){0, size.y};
        places[i] = (SDL_Rect){next.x, next.y, picture->w, picture->h};
        next.x += picture->w;
        size = (SDL_Point){MAX(size.x, next.x), MAX(size.y, next.y + picture->h)};
    }
    return size;
}

static gboolean write_atlas(GPtrArray *strips, const char *folder, GError **error)
{
    SDL_Rect *places = g_new0(SDL_Rect, strips->len);
    SDL_Point size = shelve(strips, places);
    g_autoptr(SDL_Surface) atlas = new_picture(size.x, size.y);
    g_autoptr(GString) index = g_string_new(NULL);
    for (guint i = 0; i < strips->len; i++) {
        const Strip *strip = strips->pdata[i];
        SDL_Rect place = places[i];
        g_string_append_printf(index, "%s %d %d %d %d %d\n", strip->name, place.x, place.y,
                               place.w / strip->frame_count, place.h, strip->frame_count);
        SDL_BlitSurface(strip->picture, NULL, atlas, &place);
    }
    g_free(places);
    g_autofree char *path = g_build_filename(folder, "atlas.txt", NULL);
    return g_file_set_contents(path, index->str, -1, error) &&
           save_picture(atlas, folder, "atlas.png", error);
}

// The sprite is enlarged by a whole number, so that its pixels stay square, and centred.
static gboolean write_icon(const Strip *strip, int side, const char *folder, GError **error)
{
    int filled = side - side % strip->picture->w;
    int margin = (side - filled) / 2;
    g_autoptr(SDL_Surface) icon = new_picture(side, side);
    SDL_BlitScaled(strip->picture, NULL, icon, &(SDL_Rect){margin, margin, filled, filled});
    g_autofree char *name = g_strdup_printf("tiptoe-%d.png", side);
    return save_picture(icon, folder, name, error);
}

static gboolean write_icons(const GPtrArray *strips, const char *folder, GError **error)
{
    const Strip *strip = strip_named(strips, "app_icon");
    return !strip ||
           (write_icon(strip, 48, folder, error) && write_icon(strip, 128, folder, error) &&
            write_icon(strip, 256, folder, error));
}

int main(int argc, char **argv)
{
    if (argc < 5) {
        g_printerr("usage: pack_art ATLAS_FOLDER ICON_FOLDER PALETTE SHEET...\n");
        return 2;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) strips = g_ptr_array_new_with_free_func(strip_free);
    Palette palette = {0};
    gboolean fine = palette_read(&palette, argv[3], &error);
    for (int i = 4; fine && i < argc; i++)
        fine = sheet_read(strips, &palette, argv[i], &error);
    fine = fine && write_atlas(strips, argv[1], &error) && write_icons(strips, argv[2], &error);
    if (!fine)
        g_printerr("%s\n", error->message);
    return fine ? 0 : 2;
}
