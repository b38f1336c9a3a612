#include "display.h"

#include "folders.h"
#include "tiptoe/io/files.h"
#include "tiptoe/view/sound.h"

bool fail_with_sdl_error(GError **error, const char *what)
{
    g_set_error(error, IO_ERROR, IO_ERROR_ACCESS, "%s: %s", what, SDL_GetError());
    return false;
}

bool display_open(Display *display, SDL_Renderer *renderer, Sound *sound, GError **error)
{
    *display = (Display){.renderer = renderer, .sound = sound};
    g_autofree char *data = data_path("");
    display->atlas = renderer ? atlas_load(renderer, data) : NULL;
    display->text = display->atlas ? text_new(renderer, data) : NULL;
    if (!display->text) {
        fail_with_sdl_error(error, renderer ? "the game's data is missing, so install it again"
                                            : "there is nothing to draw with");
        display_close(display);
        return false;
    }
    display->ui = ui_new(renderer, display->text, display->atlas, sound);
    display->toasts = toasts_new();
    display_measure(display);
    return true;
}

void display_close(Display *display)
{
    g_clear_pointer(&display->toasts, toasts_free);
    g_clear_pointer(&display->ui, ui_free);
    g_clear_pointer(&display->text, text_free);
    g_clear_pointer(&display->atlas, atlas_free);
    g_clear_pointer(&display->sound, sound_free);
    g_clear_pointer(&display->renderer, SDL_DestroyRenderer);
}

void display_measure(Display *display)
{
    int width = 0, height = 0;
    SDL_GetRendererOutputSize(display->renderer, &width, &height);
    if (width == display->width && height == display->height)
        return;
    display->width = width;
    display->height = height;
    // An empty frame, so that screens can be laid out at the new scale before they are drawn.
    ui_begin(display->ui, width, height);
    ui_end(display->ui);
}

void display_reset(Display *display)
{
    atlas_reset(display->atlas);
    text_reset(display->text);
    display->resets++;
}
