#include "properties.h"

#include <string.h>

#include "attributes.h"
#include "names.h"

struct Properties {
    Loading *loading;
    GHashTable *classes; // name -> Element
    // Element -> (name -> value), for the templates, tiles and classes that many elements share.
    GHashTable *cache;
};

// The first by name of the project files in the nearest folder that has any, or NULL.
static char *find_project(const char *map_path)
{
    g_autofree char *child = g_canonicalize_filename(map_path, NULL);
    for (;;) {
        g_autofree char *folder = g_path_get_dirname(child);
        if (strcmp(folder, child) == 0)
            return NULL;
        g_autofree char *first = NULL;
        g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
        for (const char *name; listing && (name = g_dir_read_name(listing));) {
            if (*name != '.' && g_str_has_suffix(name, ".tiled-project") &&
                (!first || strcmp(name, first) < 0)) {
                g_free(first);
                first = g_strdup(name);
            }
        }
        if (first)
            return g_build_filename(folder, first, NULL);
        g_free(child);
        child = g_steal_pointer(&folder);
    }
}

static const Element *first_property(const Element *owner)
{
    return element_child(element_own_child(owner, "properties"), "property");
}

// The class that a property is a value of, or NULL. Maps and projects spell the field differently.
static const Element *class_of_value(const Properties *properties, const Element *property)
{
    const char *name = element_get(property, "propertytype");
    if (!name)
        name = element_get(property, "propertyType");
    return name ? g_hash_table_lookup(properties->classes, name) : NULL;
}

// How many classes deep `owner` goes. `depths` holds that for each class seen, and 0 while the
// class is being walked, so meeting a 0 means that it contains itself.
static int measure_nesting(Properties *properties, GHashTable *depths, const Element *owner,
                           int above)
{
    const int *known = g_hash_table_lookup(depths, owner);
    if (known && *known == 0)
        loading_fail(properties->loading, owner, IO_ERROR_FORMAT,
                     "the class '%.80s' contains itself; remove that member", element_name(owner));
    if (above + (known ? *known : 0) > TILED_MAX_NESTING)
        loading_fail(properties->loading, owner, IO_ERROR_LIMIT,
                     "the nesting of classes passes the limit of %d", TILED_MAX_NESTING);
    if (known || !loading_ok(properties->loading))
        return known ? *known : 0;
    int *depth = g_new0(int, 1), deepest = 0;
    g_hash_table_insert(depths, (void *)owner, depth);
    for (const Element *it = first_property(owner); it; it = element_next(it)) {
        const Element *class = class_of_value(properties, it);
        int in_class = class ? measure_nesting(properties, depths, class, above + 1) : 0;
        int in_value = first_property(it) ? measure_nesting(properties, depths, it, above + 1) : 0;
        deepest = MAX(deepest, MAX(in_class, in_value));
    }
    *depth = deepest + 1;
    return *depth;
}

static void read_classes(Properties *properties, const Element *map, const char *path)
{
    const Element *project = loading_open(properties->loading, map, "project", path, NULL);
    if (!project)
        loading_excuse(properties->loading, "the map is read without the project's classes");
    const Element *first = element_child(project, "propertytype");
    for (const Element *it = first; it; it = element_next(it)) {
        if (attribute_is(it, "type", "class") && *element_name(it))
            g_hash_table_insert(properties->classes, (void *)element_name(it), (void *)it);
    }
    g_autoptr(GHashTable) depths = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (const Element *it = first; it; it = element_next(it))
        measure_nesting(properties, depths, it, 0);
    if (!loading_ok(properties->loading))
        g_hash_table_remove_all(properties->classes); // so that no lookup goes round in a circle
}

static void free_table(void *table)
{
    g_hash_table_unref(table);
}

Properties *properties_new(Loading *loading, const Element *map)
{
    Properties *properties = g_new(Properties, 1);
    *properties = (Properties){loading, g_hash_table_new(g_str_hash, g_str_equal),
                               g_hash_table_new_full(NULL, NULL, NULL, free_table)};
    g_autofree char *path = loading_ok(loading) ? find_project(map->path) : NULL;
    if (path)
        read_classes(properties, map, path);
    return properties;
}

void properties_free(Properties *properties)
{
    g_hash_table_unref(properties->classes);
    g_hash_table_unref(properties->cache);
    g_free(properties);
}

static const char *find_shared(Properties *properties, const Element *owner, const char *name);

// Among the properties that `owner` itself lists, and then among their members.
static const char *find_own(Properties *properties, const Element *owner, const char *name)
{
    for (const Element *it = first_property(owner); it; it = element_next(it)) {
        if (g_ascii_strcasecmp(element_name(it), name) != 0 || attribute_is(it, "type", "class"))
            continue;
        // A value of several lines is the element's text.
        const char *value = element_get(it, "value");
        return value ? value : it->text ? it->text->str : "";
    }
    const char *value = NULL;
    for (const Element *it = first_property(owner); it && !value; it = element_next(it)) {
        value = find_own(properties, it, name);
        if (!value)
            value = find_shared(properties, class_of_value(properties, it), name);
    }
    return value;
}

static const char *find_shared(Properties *properties, const Element *owner, const char *name)
{
    if (!owner)
        return NULL;
    GHashTable *values = g_hash_table_lookup(properties->cache, owner);
    if (!values) {
        values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        g_hash_table_insert(properties->cache, (void *)owner, values);
    }
    void *value = NULL;
    if (!g_hash_table_lookup_extended(values, name, NULL, &value)) {
        value = (void *)find_own(properties, owner, name);
        g_hash_table_insert(values, g_strdup(name), value);
    }
    return value;
}

const char *properties_get(Properties *properties, const Element *element, const char *name)
{
    if (!element)
        return NULL;
    const char *value = find_own(properties, element, name);
    for (const Element *base = element->base; base && !value; base = base->base)
        value = find_shared(properties, base, name);
    if (!value)
        value = find_shared(properties, element->tile, name);
    if (!value && g_hash_table_size(properties->classes) > 0)
        value = find_shared(properties,
                            g_hash_table_lookup(properties->classes, element_class(element)), name);
    return value;
}

bool properties_say_solid(Properties *properties, const Element *element)
{
    static const char *const flags[] = {"collides", "collide", "collision",
                                        "solid",    "blocked", "ge_collide"};
    for (size_t i = 0; i < G_N_ELEMENTS(flags); i++) {
        const char *value = properties_get(properties, element, flags[i]);
        if (value && g_ascii_strcasecmp(value, "true") == 0)
            return true;
    }
    return false;
}

bool properties_terrain(Properties *properties, const Element *element, Terrain *terrain)
{
    const char *value = properties_get(properties, element, "terrain");
    if (!value || !*value)
        return false;
    if (name_to_terrain(value, terrain))
        return true;
    // An object that has the value from its tile needs no second warning.
    if (value == properties_get(properties, element->tile, "terrain"))
        return false;
    g_autoptr(GString) known = g_string_new(NULL);
    for (Terrain each = 0; each < TERRAIN_COUNT; each++)
        g_string_append_printf(known, "%s%s", each ? ", " : "", terrain_name(each));
    const char *id = element_get(element, "id");
    loading_warn(properties->loading, element,
                 "the terrain '%.40s' of %s %.20s is ignored; the known ones are %s", value,
                 element->name, id ? id : "", known->str);
    return false;
}
