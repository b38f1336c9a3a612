// Warns of objects that look meant as a start, an item or an enemy, but that the rules pass over.
#include "steps.h"
#include "tiptoe/base/spelling.h"

enum { MAX_WARNINGS = 20 };

// What is said of all the objects that have one class and name.
typedef struct NameWarning {
    const Element *first;
    char *text;
    int count;
} NameWarning;

// NULL for an object that seems to be another game's. On a map of our own tilesets, none is.
static char *warning_for(const TiledObject *object, bool is_ours, bool has_start)
{
    const char *class = element_class(object->element), *name = element_name(object->element);
    RoleGuess by_class = role_guess(class), by_name = role_guess(name);
    if (by_class.is_close && !(by_class.is_start && has_start))
        return g_strdup_printf("the class '%.40s' is unknown, so it is ignored; did you mean '%s'?",
                               class, by_class.name);
    if (by_name.is_close && !(by_name.is_start && has_start))
        return g_strdup_printf("the name '%.40s' alone places nothing; give it the class '%s' to "
                               "make it one",
                               name, by_name.name);
    if (!is_ours || !*class || name_has_blocking_word(class) || name_has_wall_word(class) ||
        name_is_link(class))
        return NULL;
    if (name_to_terrain(class, &(Terrain){0}))
        return g_strdup_printf("'%.40s' is a terrain, not a class; paint it from a tileset", class);
    if (spelling_distance(plain_name(class).text, "link") == 1)
        by_class.name = "link";
    return g_strdup_printf("the class '%.40s' is unknown, so it places nothing; the nearest "
                           "that does is '%s'",
                           class, by_class.name);
}

static void add_warning(GArray *warnings, const Element *element, char *text)
{
    for (guint i = 0; text && i < warnings->len; i++) {
        NameWarning *warning = &g_array_index(warnings, NameWarning, i);
        if (g_str_equal(warning->text, text)) {
            warning->count++;
            g_clear_pointer(&text, g_free);
        }
    }
    NameWarning warning = {element, text, 1};
    if (text)
        g_array_append_val(warnings, warning);
}

void misnamed_warn(Loading *loading, const TiledMap *map, bool has_start)
{
    g_autoptr(GArray) warnings = g_array_new(FALSE, FALSE, sizeof(NameWarning));
    bool is_ours = tilesets_are_ours(map->tilesets);
    for (guint i = 0; i < map->layers->len; i++) {
        const TiledLayer *layer = tiled_layer(map, i);
        for (guint j = 0;
             layer->objects && j < layer->objects->len && warnings->len <= MAX_WARNINGS; j++) {
            const TiledObject *object = &g_array_index(layer->objects, TiledObject, j);
            if (object->role.kind == ROLE_NONE)
                add_warning(warnings, object->element, warning_for(object, is_ours, has_start));
        }
    }
    for (guint i = 0; i < warnings->len; i++) {
        NameWarning warning = g_array_index(warnings, NameWarning, i);
        if (warning.count > 1)
            loading_warn(loading, warning.first, "%s (and %d more like it)", warning.text,
                         warning.count - 1);
        else
            loading_warn(loading, warning.first, "%s", warning.text);
        g_free(warning.text);
    }
}
