// Finds the tiles that a polygon, an ellipse, a capsule or a polyline covers.
#include <math.h>
#include <stdlib.h>

#include "objects.h"

// Rows or columns, from `first` up to but not including `end`.
typedef struct Range {
    int first, end;
} Range;

static Range clip(double first, double end, int limit)
{
    return (Range){(int)fmin(fmax(first, 0), limit), (int)fmin(fmax(end, 0), limit)};
}

// A centre on the near edge is inside and one on the far edge is not, so shapes that meet share
// none.
static Range centres_between(double from, double to, int limit)
{
    return clip(ceil(from - 0.5), ceil(to - 0.5), limit);
}

static Range cells_touching(double a, double b, int limit)
{
    double first = floor(fmin(a, b));
    return clip(first, fmax(first + 1, ceil(fmax(a, b))), limit);
}

static bool fill_row(const Raster *raster, int y, Range columns)
{
    if (columns.first >= columns.end)
        return false;
    raster->fill(raster->context, y, columns.first, columns.end);
    return true;
}

static Range rows_of(const Raster *raster, const SceneryPoint *points, int count)
{
    double top = INFINITY, bottom = -INFINITY;
    for (int i = 0; i < count; i++) {
        top = fmin(top, points[i].y);
        bottom = fmax(bottom, points[i].y);
    }
    return centres_between(top, bottom, raster->height);
}

static double x_on_line(SceneryPoint a, SceneryPoint b, double y)
{
    return a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y);
}

static int compare_numbers(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

// Along each row, the inside lies between the first crossing of an edge and the second, and so on.
static bool fill_polygon(const Raster *raster, const SceneryPoint *points, int count)
{
    double *crossings = g_new(double, (size_t)count);
    bool covers = false;
    Range rows = rows_of(raster, points, count);
    for (int y = rows.first; y < rows.end; y++) {
        size_t found = 0;
        for (int i = 0, before = count - 1; i < count; before = i++) {
            if ((points[i].y > y + 0.5) != (points[before].y > y + 0.5))
                crossings[found++] = x_on_line(points[before], points[i], y + 0.5);
        }
        qsort(crossings, found, sizeof *crossings, compare_numbers);
        for (size_t i = 1; i < found; i += 2)
            covers |=
                fill_row(raster, y, centres_between(crossings[i - 1], crossings[i], raster->width));
    }
    g_free(crossings);
    return covers;
}

// The corners are those of the box round it, in turn.
// The ellipse is centre + u cos t + v sin t. Each row cuts a chord, whose middle is on a line.
static bool fill_ellipse(const Raster *raster, const SceneryPoint *corners)
{
    SceneryPoint u = {(corners[1].x - corners[0].x) / 2, (corners[1].y - corners[0].y) / 2};
    SceneryPoint v = {(corners[3].x - corners[0].x) / 2, (corners[3].y - corners[0].y) / 2};
    SceneryPoint centre = {corners[0].x + u.x + v.x, corners[0].y + u.y + v.y};
    double reach_squared = u.y * u.y + v.y * v.y;
    bool covers = false;
    Range rows = rows_of(raster, corners, 4);
    for (int y = rows.first; y < rows.end; y++) {
        double down = y + 0.5 - centre.y;
        if (down * down >= reach_squared)
            continue;
        double middle = centre.x + down * (u.x * u.y + v.x * v.y) / reach_squared;
        double half =
            fabs(u.x * v.y - u.y * v.x) * sqrt(reach_squared - down * down) / reach_squared;
        covers |= fill_row(raster, y, centres_between(middle - half, middle + half, raster->width));
    }
    return covers;
}

typedef struct Box {
    SceneryPoint corners[4];
} Box;

static SceneryPoint part_way(SceneryPoint a, SceneryPoint b, double share)
{
    return (SceneryPoint){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

// The part of a box between two shares of its first side.
static Box slice(Box box, double from, double to)
{
    const SceneryPoint *at = box.corners;
    return (Box){{part_way(at[0], at[1], from), part_way(at[0], at[1], to),
                  part_way(at[3], at[2], to), part_way(at[3], at[2], from)}};
}

// A box with half circles for ends. Its sides are in pixels, in which those are round.
static bool fill_capsule(const Raster *raster, const SceneryPoint *corners, double width,
                         double height)
{
    if (width == 0 || height == 0)
        return false;
    Box box; // with a long side first
    for (int i = 0; i < 4; i++)
        box.corners[i] = corners[(i + (height > width)) % 4];
    double end = fmin(width, height) / fmax(width, height);
    bool covers = fill_polygon(raster, slice(box, end / 2, 1 - end / 2).corners, 4);
    covers |= fill_ellipse(raster, slice(box, 0, end).corners);
    covers |= fill_ellipse(raster, slice(box, 1 - end, 1).corners);
    return covers;
}

static bool trace_line(const Raster *raster, SceneryPoint a, SceneryPoint b)
{
    bool covers = false;
    double top = fmin(a.y, b.y), bottom = fmax(a.y, b.y);
    Range rows = cells_touching(top, bottom, raster->height);
    for (int y = rows.first; y < rows.end; y++) {
        double enters = top < bottom ? x_on_line(a, b, fmax(top, y)) : a.x;
        double leaves = top < bottom ? x_on_line(a, b, fmin(bottom, y + 1)) : b.x;
        covers |= fill_row(raster, y, cells_touching(enters, leaves, raster->width));
    }
    return covers;
}

static bool trace_polyline(const Raster *raster, const SceneryPoint *points, int count)
{
    bool covers = false;
    for (int i = 1; i < count; i++)
        covers |= trace_line(raster, points[i - 1], points[i]);
    return covers;
}

bool shape_fill(const Raster *raster, const TiledObject *object, const SceneryPoint *points,
                int count)
{
    if (object->shape == SHAPE_POLYLINE)
        return trace_polyline(raster, points, count);
    if (object->shape == SHAPE_ELLIPSE)
        return fill_ellipse(raster, points);
    if (object->shape == SHAPE_CAPSULE)
        return fill_capsule(raster, points, fabs(object->art.width), fabs(object->art.height));
    return fill_polygon(raster, points, count);
}

bool shape_fill_point(const Raster *raster, SceneryPoint point)
{
    return trace_line(raster, point, point);
}

int64_t shape_steps(const Raster *raster, const SceneryPoint *points, int count, int tiles_a_step)
{
    Range rows = rows_of(raster, points, count);
    double reach = 0;
    for (int i = 1; i < count; i++)
        reach = fmax(reach, fabs(points[i].x - points[0].x));
    int columns = (int)fmin(reach, raster->width);
    return (int64_t)MAX(1, rows.end - rows.first) * (count + columns / tiles_a_step);
}
