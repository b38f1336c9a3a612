#include "courses.h"

#include "nav/sample_maps.h"
#include "tiptoe/io/moving_ai.h"
#include "tiptoe/nav/areas.h"

static void clear_course(void *course)
{
    grid_free(&((Course *)course)->grid);
}

static GArray *courses_new(void)
{
    GArray *courses = g_array_new(FALSE, FALSE, sizeof(Course));
    g_array_set_clear_func(courses, clear_course);
    return courses;
}

static bool has_open_ends(const Grid *grid, ScenarioQuery query)
{
    return can_stand(grid, MOBILITY_WALKING, query.from) &&
           can_stand(grid, MOBILITY_WALKING, query.to);
}

static Course load_course(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *scenario = g_strconcat(path, ".scen", NULL);
    GError *error = NULL;
    g_autoptr(MapFile) map = map_load(path, NULL, &error);
    g_autoptr(GArray) queries = map ? scenario_load(scenario, &map->level->grid, &error) : NULL;
    if (!queries)
        bench_fail("%s", error->message);

    Course course = {.grid = grid_copy(&map->level->grid)};
    g_strlcpy(course.name, name, sizeof course.name);
    for (guint i = queries->len; i-- > 0;)
        if (!has_open_ends(&course.grid, g_array_index(queries, ScenarioQuery, i)))
            g_array_remove_index(queries, i);
    if (queries->len == 0)
        bench_fail("%s has no query with a route", scenario);
    for (guint i = 0; i < COURSE_QUERIES; i++) {
        ScenarioQuery query =
            g_array_index(queries, ScenarioQuery, i * queries->len / COURSE_QUERIES);
        course.trips[i] = (Trip){query.from, query.to, query.length};
    }
    return course;
}

GArray *public_courses(const Bench *bench)
{
    g_autofree char *path = g_build_filename(bench->public_maps, "movingai", NULL);
    GError *error = NULL;
    g_autoptr(GDir) folder = g_dir_open(path, 0, &error);
    if (!folder)
        bench_fail("%s", error->message);
    GArray *courses = courses_new();
    for (const char *name; (name = g_dir_read_name(folder));) {
        if (g_str_has_suffix(name, ".map")) {
            Course course = load_course(path, name);
            g_array_append_val(courses, course);
        }
    }
    if (courses->len == 0)
        bench_fail("%s holds no .map file", path);
    return courses;
}

GArray *generated_courses(void)
{
    GArray *courses = courses_new();
    Dice dice = {2024};
    for (Family family = 0; family < FAMILY_COUNT; family++) {
        Course course = {.grid = sample_map(family, 512, 512, &dice)};
        g_strlcpy(course.name, family_name(family), sizeof course.name);
        Areas *areas = areas_new(&course.grid, MOBILITY_WALKING);
        for (int count = 0; count < COURSE_QUERIES;) {
            Tile from = any_floor_tile(&course.grid, &dice);
            Tile to = any_floor_tile(&course.grid, &dice);
            if (areas_at(areas, from) == areas_at(areas, to))
                course.trips[count++] = (Trip){from, to, -1};
        }
        areas_free(areas);
        g_array_append_val(courses, course);
    }
    return courses;
}
