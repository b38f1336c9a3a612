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
            const Element *child = element_child(object, names[shape]);
            if (child && child->parent == object)
                return shape;
        }
    }
    return SHAPE_BOX;
}

// A tile object takes its class and its size from its tile, unless it has its own.
static void apply_tile(TiledObject *object, const Tilesets *tilesets, const Scenery *scenery)
{
    SceneryObject *art = &object->art;
    SceneryRect source;
    scenery_tile_source(scenery, &scenery->tilesets[art->tileset], art->cell & CELL_ID, &source);
    if (art->width == 0)
        art->width = source.width;
    if (art->height == 0)
        art->height = source.height;
    SceneryPoint anchor = tilesets_anchor(tilesets, art->tileset);
    art->corner = (SceneryPoint){-anchor.x * art->width, -anchor.y * art->height};
    if (!*object->class)
        object->class = tilesets_facts(tilesets, (TileRef){art->tileset, art->cell}).class;
}

GArray *objects_read(Loading *loading, const Element *layer, Tilesets *tilesets,
                     const Scenery *scenery)
{
    GArray *objects = g_array_new(FALSE, FALSE, sizeof(TiledObject));
    Element *it = element_child(layer, "object");
    for (; it && loading_ok(loading); it = element_next(it)) {
        if (!link_template(loading, it, 0))
            continue;
        TileRef tile = read_tile(loading, it, tilesets);
        TiledObject object = {.element = it,
                              .class = element_class(it),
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
            apply_tile(&object, tilesets, scenery);
        g_array_append_val(objects, object);
    }
    return objects;
}

SceneryPoint object_place(const TiledObject *object, SceneryPoint point)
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
