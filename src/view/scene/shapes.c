#include "shapes.h"

#include <math.h>

enum { MOST_PIECES = 9, MOST_RING_DOTS = 160, HOOP_DOTS = 14 };

static const double TURN = 6.283185307179586; // radians

// About the middle. An empty piece ends a shape.
static const SDL_Rect PIECES[][MOST_PIECES] = {
    [SHAPE_SPECK] = {{-1, -1, 2, 2}},
    [SHAPE_DOT] = {{-2, -1, 4, 2}, {-1, -2, 2, 4}},
    [SHAPE_BEAD] = {{-3, -2, 6, 4}, {-2, -3, 4, 6}},
    [SHAPE_HOLLOW] = {{-1, -2, 2, 1}, {-1, 1, 2, 1}, {-2, -1, 1, 2}, {1, -1, 1, 2}},
    [SHAPE_DIAMOND] = {{-3, 0, 7, 1}, {-2, -1, 5, 3}, {-1, -2, 3, 5}, {0, -3, 1, 7}},
    [SHAPE_CROSS] = {{-1, -1, 2, 2}, {-2, -2, 1, 1}, {1, -2, 1, 1}, {-2, 1, 1, 1}, {1, 1, 1, 1}},
    [SHAPE_HATCH] = {{-6, -3, 1, 1},
                     {-5, -4, 1, 1},
                     {-4, -5, 1, 1},
                     {-3, -6, 1, 1},
                     {2, 5, 1, 1},
                     {3, 4, 1, 1},
                     {4, 3, 1, 1},
                     {5, 2, 1, 1}},
    [SHAPE_BAR_ACROSS] = {{-6, -1, 12, 2}},
    [SHAPE_BAR_UPRIGHT] = {{-1, -6, 2, 12}},
    [SHAPE_RIPPLE] = {{-4, 0, 8, 1}, {-6, -1, 2, 1}, {4, -1, 2, 1}},
};

static void draw_grown(Canvas *canvas, Shape shape, SDL_Point middle, SDL_Point growth,
                       SDL_Color colour)
{
    int unit = canvas->unit;
    for (int i = 0; i < MOST_PIECES && PIECES[shape][i].w > 0; i++) {
        SDL_Rect piece = PIECES[shape][i];
        SDL_Rect rect = {middle.x + piece.x * unit - growth.x, middle.y + piece.y * unit - growth.y,
                         piece.w * unit + 2 * growth.x, piece.h * unit + 2 * growth.y};
        canvas_rect(canvas, rect, colour);
    }
}

void shape_draw(Canvas *canvas, Shape shape, SDL_Point middle, SDL_Color colour)
{
    draw_grown(canvas, shape, middle, (SDL_Point){0, 0}, colour);
}

static int edge_width(const Canvas *canvas)
{
    return (2 * canvas->unit + 1) / 3;
}

void shape_draw_edged(Canvas *canvas, Shape shape, SDL_Point middle, SDL_Color colour)
{
    draw_grown(canvas, shape, middle, (SDL_Point){edge_width(canvas), 0}, COLOUR_INK);
    draw_grown(canvas, shape, middle, (SDL_Point){0, edge_width(canvas)}, COLOUR_INK);
    shape_draw(canvas, shape, middle, colour);
}

static void draw_corners(Canvas *canvas, SDL_Rect rect, int growth, SDL_Color colour)
{
    int thick = canvas->unit, arm = SDL_max(2, SDL_min(rect.w, rect.h) / 4);
    for (int corner = 0; corner < 4; corner++) {
        int right = corner % 2, low = corner / 2;
        SDL_Rect across = {rect.x + right * (rect.w - arm), rect.y + low * (rect.h - thick), arm,
                           thick};
        SDL_Rect upright = {rect.x + right * (rect.w - thick), rect.y + low * (rect.h - arm), thick,
                            arm};
        canvas_rect(canvas, rect_inset(across, -growth, -growth), colour);
        canvas_rect(canvas, rect_inset(upright, -growth, -growth), colour);
    }
}

void shape_brackets(Canvas *canvas, SDL_Rect rect, SDL_Color colour)
{
    draw_corners(canvas, rect, edge_width(canvas), COLOUR_INK);
    draw_corners(canvas, rect, 0, colour);
}

static SDL_Point on_circle(const Canvas *canvas, Position centre, double radius, double angle)
{
    return canvas_point(canvas,
                        (Position){centre.x + radius * cos(angle), centre.y + radius * sin(angle)});
}

void shape_hoop(Canvas *canvas, Position centre, SDL_Color colour)
{
    for (int i = 0; i < HOOP_DOTS; i++) {
        double angle = TURN * (i + canvas->time) / HOOP_DOTS;
        shape_draw_edged(canvas, SHAPE_SPECK, on_circle(canvas, centre, 0.72, angle), colour);
    }
}

void shape_ring(Canvas *canvas, Position centre, double radius, SDL_Color colour)
{
    int dots = (int)fmin(MOST_RING_DOTS, TURN * radius * canvas->tile_size / (3 * canvas->unit));
    int side = (3 * canvas->unit + 1) / 2;
    for (int i = 0; i < dots; i++)
        canvas_rect(canvas, square_around(on_circle(canvas, centre, radius, TURN * i / dots), side),
                    colour);
}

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
