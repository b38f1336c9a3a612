#include "objects.h"

#include <math.h>
#include <string.h>

#include "attributes.h"

// Gives an object its template as its base. False if there is no object to be had.
static bool link_template(Loading *loading, Element *object, int depth)
{
    if (!element_get_own(object, "template"))
        return true;
    if (depth == TILED_MAX_NESTING) {
        loading_fail(loading, object, IO_ERROR_LIMIT,
                     "its templates link to themselves, or nest past the limit of %d",
                     TILED_MAX_NESTING);
        return false;
    }
    bool missing = false;
    g_autofree char *path = loading_path(object, "template");
    const Element *template = loading_open(loading, object, "template", path, &missing);
    Element *base = element_child(template, "object");
    if (missing)
        loading_warn(loading, object, "its template %s is missing, so it is skipped", path);
    else if (template && !base)
        loading_fail(loading, template, IO_ERROR_FORMAT, "the template holds no object");
    if (!base || !link_template(loading, base, depth + 1))
        return false;
    object->base = base;
    return true;
}

static TileRef read_tile(Loading *loading, const Element *object, Tilesets *tilesets)
{
    uint32_t cell = (uint32_t)attribute_whole(loading, object, "gid", 0, UINT32_MAX, 0);
    if ((cell & CELL_ID) == 0)
        return (TileRef){-1, 0};
    const Element *owner = object;
    while (!element_get_own(owner, "gid"))
        owner = owner->base;
    return owner == object ? tilesets_find(tilesets, cell)
                           : tilesets_find_in_template(tilesets, owner->parent, cell);
}

static Shape read_shape(const Element *object)
{
    static const char *const names[] = {[SHAPE_ELLIPSE] = "ellipse",
                                        [SHAPE_CAPSULE] = "capsule",
                                        [SHAPE_POLYGON] = "polygon",
                                        [SHAPE_POLYLINE] = "polyline"};
    for (; object; object = object->base) { // its own shape comes before its template's
        for (Shape shape = SHAPE_ELLIPSE; shape < G_N_ELEMENTS(names); shape++) {
            if (element_own_child(object, names[shape]))
                return shape;
        }
    }
    return SHAPE_BOX;
}

// A tile object takes its size from its tile, unless it has its own.
static void apply_tile(SceneryObject *art, const Tilesets *tilesets)
{
    SceneryPoint size = tilesets_tile_size(tilesets, (TileRef){art->tileset, art->cell});
    if (art->width == 0)
        art->width = size.x;
    if (art->height == 0)
        art->height = size.y;
    SceneryPoint anchor = tilesets_anchor(tilesets, art->tileset);
    art->corner = (SceneryPoint){-anchor.x * art->width, -anchor.y * art->height};
}

GArray *objects_read(Loading *loading, const Element *layer, Tilesets *tilesets)
{
    GArray *objects = g_array_new(FALSE, FALSE, sizeof(TiledObject));
    Element *it = element_child(layer, "object");
    for (; it && loading_ok(loading); it = element_next(it)) {
        if (!link_template(loading, it, 0))
            continue;
        TileRef tile = read_tile(loading, it, tilesets);
        it->tile = tilesets_facts(tilesets, tile).element;
        TiledObject object = {.element = it,
                              .role = role_of(element_class(it), element_name(it)),
                              .shape = read_shape(it),
                              .art = {.tileset = tile.tileset,
                                      .cell = tile.cell,
                                      .pivot = {attribute_number(loading, it, "x", 0),
                                                attribute_number(loading, it, "y", 0)},
                                      .width = attribute_number(loading, it, "width", 0),
                                      .height = attribute_number(loading, it, "height", 0),
                                      .rotation = attribute_number(loading, it, "rotation", 0),
                                      .opacity = attribute_opacity(loading, it)}};
        if (tile.tileset >= 0)
            apply_tile(&object.art, tilesets);
        g_array_append_val(objects, object);
    }
    return objects;
}

// Where a point, given from the object's pivot and before turning, lies in its layer.
static SceneryPoint object_place(const TiledObject *object, SceneryPoint point)
{
    point = scenery_turn(point, object->art.rotation);
    return (SceneryPoint){object->art.pivot.x + point.x, object->art.pivot.y + point.y};
}

static bool read_coordinate(const char **text, double *coordinate)
{
    char *end = NULL;
    *coordinate = g_ascii_strtod(*text, &end);
    bool is_number = end != *text && fabs(*coordinate) <= TILED_MAX_COORDINATE;
    *text = end;
    return is_number;
}

static void read_points(Loading *loading, const TiledObject *object, GArray *points)
{
    const char *shape = object->shape == SHAPE_POLYGON ? "polygon" : "polyline";
    const char *text = element_get(element_child(object->element, shape), "points");
    while (text && text[strspn(text, " \t\r\n")]) {
        SceneryPoint point;
        if (!read_coordinate(&text, &point.x) || *text++ != ',' ||
            !read_coordinate(&text, &point.y)) {
            loading_fail(loading, object->element, IO_ERROR_FORMAT,
                         "the points of its %s must be pairs such as 0,0 12.5,-8", shape);
            return;
        }
        point = object_place(object, point);
        g_array_append_val(points, point);
    }
}

GArray *object_outline(Loading *loading, const TiledObject *object)
{
    static const SceneryPoint corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    GArray *points = g_array_new(FALSE, FALSE, sizeof(SceneryPoint));
    if (object->shape == SHAPE_POLYGON || object->shape == SHAPE_POLYLINE) {
        read_points(loading, object, points);
        return points;
    }
    const SceneryObject *art = &object->art;
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        SceneryPoint point =
            object_place(object, (SceneryPoint){art->corner.x + corners[i].x * art->width,
                                                art->corner.y + corners[i].y * art->height});
        g_array_append_val(points, point);
    }
    return points;
}

SceneryPoint points_middle(const SceneryPoint *points, int count)
{
    SceneryPoint sum = {0, 0};
    for (int i = 0; i < count; i++)
        sum = (SceneryPoint){sum.x + points[i].x, sum.y + points[i].y};
    return (SceneryPoint){sum.x / count, sum.y / count};
}
