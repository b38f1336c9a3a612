#include "trail.h"

// Beyond this many, a winding route is drawn as a plain line.
enum { MOST_SHAPES = 400 };

static void draw_shape(Canvas *canvas, Shape shape, Position at, TrailStyle style)
{
    (style.edged ? shape_draw_edged : shape_draw)(canvas, shape, canvas_point(canvas, at),
                                                  style.colour);
}

void trail_draw(Canvas *canvas, const Route *route, int first, int past, TrailStyle style)
{
    int shapes_left = canvas->tile_size >= DETAIL_SPRITES ? MOST_SHAPES : 0;
    int side = SDL_max(2, canvas->tile_size / 4);
    // Far out, many tiles share a pixel.
    int stride = (int)SDL_max(1, side / camera_tile_width(canvas->camera));
    for (int i = SDL_max(first, 0); i < SDL_min(past, route->count); i += stride) {
        if (!canvas_shows(canvas, route->tiles[i]))
            continue;
        Position here = position_of(route->tiles[i]);
        if (shapes_left == 0) {
            canvas_rect(canvas, square_around(canvas_point(canvas, here), side), style.colour);
            continue;
        }
        shapes_left--;
        if (style.linked && i > 0 && canvas->tile_size >= DETAIL_LABELS)
            draw_shape(canvas, SHAPE_SPECK,
                       position_between(position_of(route->tiles[i - 1]), here, 0.5), style);
        draw_shape(canvas, style.shape, here, style);
    }
}
