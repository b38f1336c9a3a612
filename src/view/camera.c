#include "tiptoe/view/camera.h"

#include <math.h>

enum {
    LARGEST_TILE = 256,     // pixels; zooming in stops here, unless the fit is larger still
    SMALLEST_FITTED = 16,   // pixels a tile; a map that would be smaller scrolls instead
    SMALLEST_STRETCHED = 3, // pixels a tile; below this, the zoom only halves
    LARGEST_SNUG = 3,       // zoom; above it, uneven pixels of art do not show
    COMFORTABLE_ROWS = 18,  // in view on a map that scrolls
    FEWEST_COLUMNS = 16,    // that a tiny map is given room for, so that it is not blown up
    FEWEST_ROWS = 9,
    CORNER_MARGIN = 4, // tiles between the hero and the minimap
};

static const double NEARLY = 1.06;
// The hero roams this share of the viewport, each way from the middle, before the camera moves.
static const double SLACK = 0.12;
static const double CURSOR_SLACK = 0.3; // the same for the tile cursor
// The camera covers half of the way that is left in this many seconds.
static const double HALF_LIFE = 0.12;

// The largest zoom, whole or halved, that is at most `limit`.
static double zoom_at_most(double limit)
{
    return limit >= 1 ? floor(limit) : exp2(floor(log2(limit)));
}

static int longer_cell_side(const Camera *camera)
{
    return SDL_max(camera->cell_width, camera->cell_height);
}

// The zoom at which the map would exactly touch two sides of the viewport.
static double exact_fit(const Camera *camera)
{
    return fmin((double)camera->viewport.w / camera->map_width / camera->cell_width,
                (double)camera->viewport.h / camera->map_height / camera->cell_height);
}

// A whole zoom draws every pixel of art alike, so it is used when it nearly fills the viewport.
// Otherwise the zoom is a binary fraction, which keeps all arithmetic on it exact.
static double whole_map_zoom(const Camera *camera)
{
    double exact = exact_fit(camera), even = zoom_at_most(exact);
    if (exact <= even * NEARLY || exact * camera->cell_height < SMALLEST_STRETCHED)
        return even;
    double steps = exp2(ceil(log2(longer_cell_side(camera))));
    return fmax(even, floor(exact * steps) / steps);
}

// Or the next whole zoom, if that cuts no more than a quarter of a tile off each side.
static double snug_zoom(const Camera *camera)
{
    double larger = ceil(exact_fit(camera));
    bool little_cut =
        (camera->map_width - 0.5) * camera->cell_width * larger <= camera->viewport.w &&
        (camera->map_height - 0.5) * camera->cell_height * larger <= camera->viewport.h;
    bool worth_it = larger <= LARGEST_SNUG && larger <= exact_fit(camera) * NEARLY;
    return little_cut && worth_it ? larger : whole_map_zoom(camera);
}

static double largest_opening_zoom(const Camera *camera)
{
    return ceil(fmax((double)camera->viewport.w / FEWEST_COLUMNS / camera->cell_width,
                     (double)camera->viewport.h / FEWEST_ROWS / camera->cell_height));
}

static double least_zoom(const Camera *camera)
{
    return fmin(whole_map_zoom(camera), largest_opening_zoom(camera));
}

static double opening_zoom(const Camera *camera)
{
    double whole = fmin(snug_zoom(camera), largest_opening_zoom(camera));
    double comfortable =
        zoom_at_most((double)camera->viewport.h / COMFORTABLE_ROWS / longer_cell_side(camera));
    bool legible = whole * camera->cell_height >= SMALLEST_FITTED && 2 * whole >= comfortable;
    return legible ? whole : fmax(whole, comfortable);
}

int camera_corner_room(const Camera *camera)
{
    return SDL_min(camera->viewport.w / 5, camera->viewport.h / 4);
}

// Along one axis, a map whose every tile shows is centred, and a larger one stops at its edges.
static double confine_axis(double centre, int map_tiles, double view_tiles, double overshoot)
{
    if (view_tiles >= map_tiles - 1)
        return map_tiles / 2.0;
    return fmin(fmax(centre, view_tiles / 2), map_tiles - view_tiles / 2 + overshoot);
}

static void centre_within(Camera *camera, double x, double y, int room)
{
    double width = camera_tile_width(camera), height = camera_tile_height(camera);
    camera->centre_x = confine_axis(x, camera->map_width, camera->viewport.w / width, room / width);
    camera->centre_y =
        confine_axis(y, camera->map_height, camera->viewport.h / height, room / height);
}

static void centre_on(Camera *camera, double x, double y)
{
    centre_within(camera, x, y, camera_corner_room(camera));
}

// While following, the camera passes the map's edge only to keep the hero from under the minimap.
static int room_for(const Camera *camera, Position hero)
{
    int room = camera_corner_room(camera);
    bool cornered =
        (camera->map_width - hero.x - CORNER_MARGIN) * camera_tile_width(camera) < room &&
        (camera->map_height - hero.y - CORNER_MARGIN) * camera_tile_height(camera) < room;
    return cornered ? room : 0;
}

static void refit(Camera *camera)
{
    camera->zoom =
        camera->zoom_chosen ? fmax(camera->zoom, least_zoom(camera)) : opening_zoom(camera);
    centre_on(camera, camera->centre_x, camera->centre_y);
}

static SDL_Rect at_least_a_pixel(SDL_Rect rect)
{
    return (SDL_Rect){rect.x, rect.y, SDL_max(rect.w, 1), SDL_max(rect.h, 1)};
}

Camera camera_new(SDL_Rect viewport, int map_width, int map_height, int cell_width, int cell_height)
{
    Camera camera = {.viewport = at_least_a_pixel(viewport),
                     .centre_x = map_width / 2.0,
                     .centre_y = map_height / 2.0,
                     .following = true};
    camera_set_map(&camera, map_width, map_height, cell_width, cell_height);
    return camera;
}

void camera_fit(Camera *camera, Position focus)
{
    camera->zoom_chosen = false;
    camera->following = true;
    camera->zoom = opening_zoom(camera);
    centre_within(camera, focus.x + 0.5, focus.y + 0.5, room_for(camera, focus));
}

void camera_fit_whole(Camera *camera)
{
    camera->zoom_chosen = true;
    camera->zoom = whole_map_zoom(camera);
    refit(camera);
}

void camera_set_viewport(Camera *camera, SDL_Rect viewport)
{
    camera->viewport = at_least_a_pixel(viewport);
    refit(camera);
}

void camera_set_map(Camera *camera, int map_width, int map_height, int cell_width, int cell_height)
{
    camera->map_width = map_width;
    camera->map_height = map_height;
    camera->cell_width = cell_width;
    camera->cell_height = cell_height;
    refit(camera);
}

// Past 4 the steps widen, so that each notch of the wheel feels about the same.
static double next_zoom(double zoom, bool closer)
{
    double even = zoom_at_most(zoom);
    if (even != zoom && !closer)
        return even;
    zoom = even;
    if (closer)
        return zoom < 1 ? zoom * 2 : zoom + fmax(1, floor(zoom / 4));
    return zoom <= 1 ? zoom / 2 : zoom - fmax(1, floor(zoom / 5));
}

void camera_zoom(Camera *camera, int steps, SDL_Point pixel)
{
    double right = pixel.x - camera->viewport.x - camera->viewport.w / 2.0;
    double down = pixel.y - camera->viewport.y - camera->viewport.h / 2.0;
    double anchor_x = camera->centre_x + right / camera_tile_width(camera);
    double anchor_y = camera->centre_y + down / camera_tile_height(camera);

    double least = least_zoom(camera);
    double most = fmax(fmax(whole_map_zoom(camera), 1),
                       zoom_at_most((double)LARGEST_TILE / longer_cell_side(camera)));
    for (int i = 0; i < SDL_abs(steps); i++)
        camera->zoom = fmax(least, fmin(most, next_zoom(camera->zoom, steps > 0)));

    camera->zoom_chosen = camera->zoom != opening_zoom(camera);
    camera->following = false;
    centre_on(camera, anchor_x - right / camera_tile_width(camera),
              anchor_y - down / camera_tile_height(camera));
}

void camera_pan(Camera *camera, double right, double down)
{
    camera->following = false;
    centre_on(camera, camera->centre_x - right / camera_tile_width(camera),
              camera->centre_y - down / camera_tile_height(camera));
}

void camera_look_at(Camera *camera, Position place)
{
    camera->following = false;
    centre_on(camera, place.x + 0.5, place.y + 0.5);
}

void camera_resume_following(Camera *camera)
{
    camera->following = true;
}

static double nearest_within(double from, double target, double slack)
{
    return fmin(fmax(from, target - slack), target + slack);
}

void camera_reveal(Camera *camera, Tile tile)
{
    double x = camera->centre_x, y = camera->centre_y;
    double across = camera->viewport.w / camera_tile_width(camera);
    double down = camera->viewport.h / camera_tile_height(camera);
    centre_within(camera, nearest_within(x, tile.x + 0.5, CURSOR_SLACK * across),
                  nearest_within(y, tile.y + 0.5, CURSOR_SLACK * down),
                  room_for(camera, position_of(tile)));
    camera->following &= camera->centre_x == x && camera->centre_y == y;
}

bool camera_follow(Camera *camera, Position hero, double seconds)
{
    if (!camera->following)
        return false;
    double width = camera_tile_width(camera), height = camera_tile_height(camera);
    Camera goal = *camera;
    centre_within(
        &goal, nearest_within(camera->centre_x, hero.x + 0.5, SLACK * camera->viewport.w / width),
        nearest_within(camera->centre_y, hero.y + 0.5, SLACK * camera->viewport.h / height),
        room_for(camera, hero));

    double share_left = exp2(-seconds / HALF_LIFE);
    double left_x = (camera->centre_x - goal.centre_x) * share_left;
    double left_y = (camera->centre_y - goal.centre_y) * share_left;
    *camera = goal;
    if (fabs(left_x) * width < 0.5 && fabs(left_y) * height < 0.5)
        return false;
    camera->centre_x += left_x;
    camera->centre_y += left_y;
    return true;
}

bool camera_shows_whole_map(const Camera *camera)
{
    return camera->zoom <= whole_map_zoom(camera);
}

SDL_Point camera_origin(const Camera *camera)
{
    const SDL_Rect *view = &camera->viewport;
    return (SDL_Point){
        view->x + (int)floor(view->w / 2.0 - camera->centre_x * camera_tile_width(camera) + 0.5),
        view->y + (int)floor(view->h / 2.0 - camera->centre_y * camera_tile_height(camera) + 0.5)};
}

// A tile's edge is rounded up to a pixel and a pixel is floored to a tile, so the two agree.
static Tile tile_under(const Camera *camera, SDL_Point pixel)
{
    SDL_Point origin = camera_origin(camera);
    return (Tile){(int)floor((pixel.x - origin.x) / camera_tile_width(camera)),
                  (int)floor((pixel.y - origin.y) / camera_tile_height(camera))};
}

static SDL_Rect rect_between(const Camera *camera, Position first, Position past)
{
    SDL_Point origin = camera_origin(camera);
    double width = camera_tile_width(camera), height = camera_tile_height(camera);
    int left = (int)ceil(first.x * width), top = (int)ceil(first.y * height);
    return (SDL_Rect){origin.x + left, origin.y + top, (int)ceil(past.x * width) - left,
                      (int)ceil(past.y * height) - top};
}

Tile camera_tile_at(const Camera *camera, SDL_Point pixel)
{
    Tile tile = tile_under(camera, pixel);
    TileRange map = {0, 0, camera->map_width, camera->map_height};
    return SDL_PointInRect(&pixel, &camera->viewport) && tile_range_holds(map, tile) ? tile
                                                                                     : NO_TILE;
}

SDL_Rect camera_range_rect(const Camera *camera, TileRange range)
{
    return rect_between(camera, (Position){range.left, range.top},
                        (Position){range.right, range.bottom});
}

SDL_Rect camera_tile_rect(const Camera *camera, Tile tile)
{
    return camera_range_rect(camera, (TileRange){tile.x, tile.y, tile.x + 1, tile.y + 1});
}

SDL_Rect camera_map_rect(const Camera *camera)
{
    return camera_range_rect(camera, (TileRange){0, 0, camera->map_width, camera->map_height});
}

SDL_Rect camera_position_rect(const Camera *camera, Position position)
{
    // The size must not depend on the fraction, or a sprite would shimmer as it moves.
    SDL_Rect rect = rect_between(camera, position, position);
    rect.w = (int)ceil(camera_tile_width(camera));
    rect.h = (int)ceil(camera_tile_height(camera));
    return rect;
}

TileRange camera_visible(const Camera *camera, int margin)
{
    const SDL_Rect *view = &camera->viewport;
    Tile first = tile_under(camera, (SDL_Point){view->x, view->y});
    Tile last = tile_under(camera, (SDL_Point){view->x + view->w, view->y + view->h});
    return (TileRange){SDL_max(first.x - margin, 0), SDL_max(first.y - margin, 0),
                       SDL_min(last.x + 1 + margin, camera->map_width),
                       SDL_min(last.y + 1 + margin, camera->map_height)};
}

Position camera_position_at(const Camera *camera, SDL_Point pixel)
{
    SDL_Point origin = camera_origin(camera);
    return (Position){(pixel.x - origin.x) / camera_tile_width(camera) - 0.5,
                      (pixel.y - origin.y) / camera_tile_height(camera) - 0.5};
}
