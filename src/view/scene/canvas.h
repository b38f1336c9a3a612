// What each layer of the scene draws with during one frame: batched rectangles, sprites and labels.
// Without a GPU the time goes on calls and on blended pixels, and this is where both are kept down.
#pragma once

#include "sprite_cache.h"
#include "tiptoe/view/layout.h"
#include "tiptoe/view/palette.h"
#include "tiptoe/view/scene.h"
#include "tiptoe/view/text.h"

// The least size of a tile on screen, in pixels, at which each kind of thing is worth drawing.
enum { DETAIL_AREAS = 4, DETAIL_SPRITES = 8, DETAIL_LABELS = 16 };

enum { CANVAS_BATCH = 512, CANVAS_SHADES = 8 };

// A texture of one colour. Software copies it several times faster than it blends a rectangle.
typedef struct Shade {
    SDL_Color colour;
    SDL_Texture *texture;
} Shade;

// Start from a renderer, an atlas and text, with the rest zero.
typedef struct Canvas {
    SDL_Renderer *renderer;
    Atlas *atlas;
    Text *text;

    // From canvas_begin.
    const Camera *camera;
    TileRange visible; // with a tile to spare, for what reaches out of its cell
    int tile_size;     // the shorter side, in pixels; may be 0
    int unit;          // a pixel of our own art, in pixels; at least 1
    int text_size;
    double time; // seconds for decoration, which stand still under reduced motion

    SDL_Rect caption; // the latest in this frame, for other labels to keep clear of

    SDL_Color batch_colour;
    SDL_Rect batch[CANVAS_BATCH];
    int batch_count;
    Shade shades[CANVAS_SHADES];
    SpriteCache sprite_cache;
    SDL_Rect outer_clip;
} Canvas;

// Between these two, drawing is clipped to the frame's viewport.
void canvas_begin(Canvas *canvas, const Frame *frame);
void canvas_end(Canvas *canvas);

// They are made again when next needed.
void canvas_drop_textures(Canvas *canvas);

// Draws what has been batched. Call it before using the renderer directly.
void canvas_flush(Canvas *canvas);

void canvas_rect(Canvas *canvas, SDL_Rect rect, SDL_Color colour);

// The same, for large translucent areas in one of a few colours.
void canvas_shade(Canvas *canvas, SDL_Rect rect, SDL_Color colour);

// A border inside `rect`.
void canvas_outline(Canvas *canvas, SDL_Rect rect, int thickness, SDL_Color colour);

// Stands a sprite on a cell.
void canvas_sprite(Canvas *canvas, Sprite sprite, int frame, SDL_Rect cell, SpriteStyle style);

TextStyle canvas_text_style(const Canvas *canvas, SDL_Color colour);

// Where canvas_label would go: centred on `foot` and above it, but kept within the viewport.
SDL_Rect canvas_label_rect(const Canvas *canvas, SDL_Point foot, const char *words);

// A rectangle with its corners nicked.
void canvas_plate(Canvas *canvas, SDL_Rect plate, SDL_Color backing);

// A few words on a dark plate.
void canvas_label(Canvas *canvas, SDL_Rect plate, SDL_Color colour, const char *words);

static inline bool canvas_shows(const Canvas *canvas, Tile tile)
{
    return tile_range_holds(canvas->visible, tile);
}

// The pixel at the centre of whatever is at `position`.
static inline SDL_Point canvas_point(const Canvas *canvas, Position position)
{
    return rect_middle(camera_position_rect(canvas->camera, position));
}

// Its cell, but never smaller than our art, so that a mark or a label there can be read far out.
static inline SDL_Rect canvas_legible_cell(const Canvas *canvas, Position position)
{
    SDL_Rect cell = camera_position_rect(canvas->camera, position);
    return canvas->tile_size >= ART_TILE ? cell : square_around(rect_middle(cell), ART_TILE);
}

// The forecast on show, of a throw or of a walk, if it foresees that he is seen or caught.
static inline const Forecast *frame_bad_forecast(const Frame *frame)
{
    const Forecast *forecast = frame->pebble_forecast ? frame->pebble_forecast : frame->forecast;
    bool playing = frame->sim->world->state == WORLD_PLAYING;
    return playing && forecast && forecast->ghosts ? forecast : NULL;
}

// Once the game is over, nothing moves on.
static inline double frame_ahead(const Frame *frame)
{
    return frame->sim->world->state == WORLD_PLAYING ? frame->ahead : 0;
}

static inline Position frame_position(const Frame *frame, const Mover *mover)
{
    return mover_position(mover, frame_ahead(frame));
}

// A capture, or failing that a sighting.
static inline Moment forecast_worst(const Forecast *forecast)
{
    return forecast->caught.tick >= 0 ? forecast->caught : forecast->seen;
}
