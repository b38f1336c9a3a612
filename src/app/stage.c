#include "stage.h"

#include "folders.h"
#include "tiptoe/io/files.h"
#include "tiptoe/view/atlas.h"
#include "tiptoe/view/sound.h"
#include "tiptoe/view/ui.h"
#include "toasts.h"

bool fail_with_sdl_error(GError **error, const char *what)
{
    g_set_error(error, IO_ERROR, IO_ERROR_ACCESS, "%s: %s", what, SDL_GetError());
    return false;
}

bool stage_open(Stage *stage, SDL_Renderer *renderer, Sound *sound, GError **error)
{
    *stage = (Stage){.renderer = renderer, .sound = sound};
    g_autofree char *data = data_path("");
    stage->atlas = renderer ? atlas_load(renderer, data) : NULL;
    stage->text = stage->atlas ? text_new(renderer, data) : NULL;
    if (!stage->text) {
        fail_with_sdl_error(error, renderer ? "the game's data is missing, so install it again"
                                            : "there is nothing to draw with");
        stage_close(stage);
        return false;
    }
    stage->ui = ui_new(renderer, stage->text, stage->atlas, sound);
    stage->toasts = toasts_new();
    stage_measure(stage);
    return true;
}

void stage_close(Stage *stage)
{
    g_clear_pointer(&stage->toasts, toasts_free);
    g_clear_pointer(&stage->ui, ui_free);
    g_clear_pointer(&stage->text, text_free);
    g_clear_pointer(&stage->atlas, atlas_free);
    g_clear_pointer(&stage->sound, sound_free);
    g_clear_pointer(&stage->renderer, SDL_DestroyRenderer);
}

void stage_measure(Stage *stage)
{
    int width = 0, height = 0;
    SDL_GetRendererOutputSize(stage->renderer, &width, &height);
    if (width == stage->width && height == stage->height)
        return;
    stage->width = width;
    stage->height = height;
    // An empty frame, so that screens can be laid out at the new scale before they are drawn.
    ui_begin(stage->ui, width, height);
    ui_end(stage->ui);
}

// A drag goes on reporting positions after it has left the window.
static void point_at(Stage *stage, SDL_Point at)
{
    SDL_Rect window = {0, 0, stage->width, stage->height};
    stage->pointer = (Pointer){at, SDL_PointInRect(&at, &window)};
}

void stage_event(Stage *stage, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_MOUSEMOTION:
        point_at(stage, (SDL_Point){event->motion.x, event->motion.y});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        point_at(stage, (SDL_Point){event->button.x, event->button.y});
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE)
            stage->pointer.inside = false;
        break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        atlas_reset(stage->atlas);
        text_reset(stage->text);
        stage->resets++;
        break;
    default:
        break;
    }
}
