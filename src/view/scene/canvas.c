#include "canvas.h"

#include <math.h>

enum {
    SHADE_SIDE = 128,
    SMALLEST_SHADE = 200, // pixels; below this, the call costs more than it saves
};

static bool same_hue(SDL_Color a, SDL_Color b)
{
    return a.r == b.r && a.g == b.g && a.b == b.b;
}

void canvas_begin(Canvas *canvas, const Frame *frame)
{
    const Camera *camera = frame->camera;
    canvas->camera = camera;
    canvas->visible = camera_visible(camera, 1);
    canvas->tile_size = (int)fmin(camera_tile_width(camera), camera_tile_height(camera));
    canvas->unit = SDL_max(1, (canvas->tile_size + ART_TILE / 4) / ART_TILE);
    canvas->text_size = text_label_size(canvas->text);
    canvas->caption = (SDL_Rect){0};
    canvas->time = frame->reduced_motion ? 0 : frame->clock;

    SDL_RenderGetClipRect(canvas->renderer, &canvas->outer_clip);
    SDL_RenderSetClipRect(canvas->renderer, &camera->viewport);
}

void canvas_end(Canvas *canvas)
{
    canvas_flush(canvas);
    SDL_RenderSetClipRect(canvas->renderer,
                          SDL_RectEmpty(&canvas->outer_clip) ? NULL : &canvas->outer_clip);
}

void canvas_drop_textures(Canvas *canvas)
{
    sprite_cache_clear(&canvas->sprite_cache);
    for (int i = 0; i < CANVAS_SHADES; i++)
        texture_drop(&canvas->shades[i].texture);
}

void canvas_flush(Canvas *canvas)
{
    if (canvas->batch_count == 0)
        return;
    SDL_Color colour = canvas->batch_colour;
    SDL_SetRenderDrawBlendMode(
        canvas->renderer, colour.a == SDL_ALPHA_OPAQUE ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(canvas->renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRects(canvas->renderer, canvas->batch, canvas->batch_count);
    canvas->batch_count = 0;
}

void canvas_rect(Canvas *canvas, SDL_Rect rect, SDL_Color colour)
{
    // SDL would draw an empty rectangle a pixel wide.
    if (SDL_RectEmpty(&rect))
        return;
    if (canvas->batch_count == CANVAS_BATCH || !same_hue(colour, canvas->batch_colour) ||
        colour.a != canvas->batch_colour.a)
        canvas_flush(canvas);
    canvas->batch_colour = colour;
    canvas->batch[canvas->batch_count++] = rect;
}

static SDL_Texture *new_shade(SDL_Renderer *renderer, SDL_Color colour)
{
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_STREAMING, SHADE_SIDE, SHADE_SIDE);
    SDL_Surface *pixels = NULL;
    if (texture && SDL_LockTextureToSurface(texture, NULL, &pixels) == 0) {
        // OpenGL ES reads the spare byte as alpha when it draws into a texture.
        SDL_FillRect(pixels, NULL,
                     0xff000000u | SDL_MapRGB(pixels->format, colour.r, colour.g, colour.b));
        SDL_UnlockTexture(texture);
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    }
    return texture;
}

static SDL_Texture *find_shade(Canvas *canvas, SDL_Color colour)
{
    for (Shade *shade = canvas->shades; shade < canvas->shades + CANVAS_SHADES; shade++) {
        if (!shade->texture)
            *shade = (Shade){colour, new_shade(canvas->renderer, colour)};
        if (same_hue(shade->colour, colour))
            return shade->texture;
    }
    return NULL;
}

void canvas_shade(Canvas *canvas, SDL_Rect rect, SDL_Color colour)
{
    SDL_Rect area;
    if (!SDL_IntersectRect(&rect, &canvas->camera->viewport, &area))
        return;
    SDL_Texture *texture = area.w * area.h >= SMALLEST_SHADE ? find_shade(canvas, colour) : NULL;
    if (!texture) {
        canvas_rect(canvas, area, colour);
        return;
    }
    canvas_flush(canvas);
    SDL_SetTextureAlphaMod(texture, colour.a);
    for (int y = 0; y < area.h; y += SHADE_SIDE) {
        for (int x = 0; x < area.w; x += SHADE_SIDE) {
            SDL_Rect from = {0, 0, SDL_min(SHADE_SIDE, area.w - x),
                             SDL_min(SHADE_SIDE, area.h - y)};
            SDL_RenderCopy(canvas->renderer, texture, &from,
                           &(SDL_Rect){area.x + x, area.y + y, from.w, from.h});
        }
    }
}

void canvas_outline(Canvas *canvas, SDL_Rect rect, int thickness, SDL_Color colour)
{
    canvas_rect(canvas, cut_top(&rect, thickness), colour);
    canvas_rect(canvas, cut_bottom(&rect, thickness), colour);
    canvas_rect(canvas, cut_left(&rect, thickness), colour);
    canvas_rect(canvas, cut_right(&rect, thickness), colour);
}

void canvas_sprite(Canvas *canvas, Sprite sprite, int frame, SDL_Rect cell, SpriteStyle style)
{
    canvas_flush(canvas);
    SDL_Rect to = sprite_standing_on(sprite, cell);
    SDL_Texture *large = NULL;
    if (sprite.frame_count > 0 && style.tint.a == 0)
        large = sprite_cache_texture(
            &canvas->sprite_cache, canvas->renderer, canvas->atlas,
            (ScaledSprite){sprite_frame(sprite, frame), to.w, to.h, style.mirrored, style.fade});
    if (large)
        SDL_RenderCopy(canvas->renderer, large, NULL, &to);
    else
        atlas_draw(canvas->atlas, sprite, frame, to, style);
}

TextStyle canvas_text_style(const Canvas *canvas, SDL_Color colour)
{
    return (TextStyle){.size = canvas->text_size, .colour = colour, .align = TEXT_CENTRE};
}

SDL_Rect canvas_label_rect(const Canvas *canvas, SDL_Point foot, const char *words)
{
    TextStyle style = canvas_text_style(canvas, COLOUR_WHITE);
    int width = text_width(canvas->text, style, words) + canvas->text_size * 3 / 4;
    int height = text_line_height(style) + canvas->text_size / 6;
    SDL_Rect view = canvas->camera->viewport;
    return (SDL_Rect){SDL_max(view.x, SDL_min(foot.x - width / 2, view.x + view.w - width)),
                      SDL_max(view.y, SDL_min(foot.y, view.y + view.h) - height), width, height};
}

void canvas_plate(Canvas *canvas, SDL_Rect plate, SDL_Color backing)
{
    int corner = canvas->text_size / 6;
    canvas_rect(canvas, rect_inset(plate, corner, 0), backing);
    canvas_rect(canvas, rect_inset(plate, 0, corner), backing);
    canvas_flush(canvas);
}

void canvas_label(Canvas *canvas, SDL_Rect plate, SDL_Color colour, const char *words)
{
    canvas_plate(canvas, plate, COLOUR_VOID);
    text_draw_in(canvas->text, canvas_text_style(canvas, colour), plate, words);
}
