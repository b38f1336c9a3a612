#include "report.h"

#include "names.h"

enum { MAX_NAMES_LISTED = 24 };

static LayerBlocks layer_blocks(const TiledLayer *layer)
{
    if (!(layer->rules & RULES_THAT_BLOCK))
        return BLOCKS_NOTHING;
    bool is_whole = layer->is_forced || layer->blocks || (layer->objects && layer->is_walls) ||
                    (layer->rules & RULE_BIT(RULE_WALLS_LAYER));
    return is_whole ? BLOCKS_EVERYWHERE : BLOCKS_WHERE_MARKED;
}

// The layers whose names suggest obstacles. Failing those, the fullest layer above the ground
// whose name does not suggest that it is walked on. A layer that fills the map is never one.
static void guess(const TiledMap *map, GArray *reports)
{
    const int most = map->scenery->width * map->scenery->height * 9 / 10;
    TiledLayerReport *fullest = NULL;
    bool has_named = false, is_above_ground = false;
    for (guint i = 0, listed = 0; i < map->layers->len; i++) {
        const TiledLayer *layer = tiled_layer(map, i);
        if (layer->count == 0)
            continue;
        TiledLayerReport *report = &g_array_index(reports, TiledLayerReport, listed++);
        bool may_block =
            !layer->art.covers_actors && layer->count <= most && !name_suggests_ground(layer->name);
        report->is_guess = may_block && name_suggests_obstacles(layer->name, !layer->objects);
        has_named |= report->is_guess;
        if (may_block && is_above_ground && !layer->objects &&
            (!fullest || layer->count > fullest->count))
            fullest = report;
        is_above_ground |= !layer->objects;
    }
    if (fullest && !has_named)
        fullest->is_guess = true;
}

static void clear_layer_report(void *report)
{
    g_free(((TiledLayerReport *)report)->name);
}

TiledReport *report_new(const TiledMap *map)
{
    TiledReport *report = g_new(TiledReport, 1);
    *report = (TiledReport){.layers = g_array_new(FALSE, FALSE, sizeof(TiledLayerReport)),
                            .marks_nothing = true};
    g_array_set_clear_func(report->layers, clear_layer_report);
    for (guint i = 0; i < map->layers->len; i++) {
        const TiledLayer *layer = tiled_layer(map, i);
        report->marks_nothing &= layer->rules == 0;
        if (layer->count == 0)
            continue;
        TiledLayerReport entry = {.name = g_strdup(layer->name),
                                  .has_objects = layer->objects != NULL,
                                  .count = layer->count,
                                  .by_rules = layer_blocks(layer),
                                  .is_forced = layer->is_forced};
        g_array_append_val(report->layers, entry);
    }
    if (report->marks_nothing)
        guess(map, report->layers);
    return report;
}

void tiled_report_free(TiledReport *report)
{
    if (!report)
        return;
    g_array_unref(report->layers);

    g_free(report->passed_over);
    map_choice_free(report->choice);
    g_free(report);
}

// The layers on which any of `rules` applied, or else those on which none did. NULL for no layer.
static char *list_layers(const TiledMap *map, unsigned rules, bool applied)
{
    g_autoptr(GString) text = g_string_new(NULL);
    int count = 0;
    for (guint i = 0; i < map->layers->len; i++) {
        const TiledLayer *layer = tiled_layer(map, i);
        if (layer->count > 0 && ((layer->rules & rules) != 0) == applied &&
            ++count <= MAX_NAMES_LISTED)
            g_string_append_printf(text, "%s'%s'", count > 1 ? ", " : "", layer->name);
    }
    if (count > MAX_NAMES_LISTED)
        g_string_append_printf(text, " and %d more", count - MAX_NAMES_LISTED);
    return count > 0 ? g_strdup(text->str) : NULL;
}

char *report_list_layers(const TiledMap *map)
{
    char *layers = list_layers(map, 0, false);
    return layers ? layers : g_strdup("none");
}

char *report_describe(const TiledMap *map, const MapChoice *choice)
{
    static const char *const phrases[RULE_TERRAIN] = {
        [RULE_SOLID_FLAG] = "layers given with --solid",
        [RULE_CHOSEN_LAYER] = "layers that you chose in the window",
        [RULE_CHOSEN_TILE] = "tiles that you chose in the window",
        [RULE_BLOCKING_LAYER] = "layers with a blocking name or flag",
        [RULE_TILE_FLAG] = "tiles with a blocking flag",
        [RULE_TILE_SHAPE] = "tiles with a collision shape",
        [RULE_OBJECT] = "objects with a blocking name, class, layer, flag or tile",
        [RULE_WALLS_LAYER] = "layers named as walls, since nothing else is marked"};
    GString *text = g_string_new(NULL);
    for (Rule rule = 0; rule < RULE_TERRAIN; rule++) {
        g_autofree char *layers = list_layers(map, RULE_BIT(rule), true);
        if (layers)
            g_string_append_printf(text, "%s%s (%s)", text->len ? "; " : "Blocked by ",
                                   phrases[rule], layers);
    }
    if (text->len > 0) {
        g_string_append_c(text, '.');
    } else {
        g_autofree char *layers = report_list_layers(map);
        g_autofree char *with_terrain = list_layers(map, RULE_BIT(RULE_TERRAIN), true);
        g_string_printf(
            text, "%s. Pick layers to block under Walls in the menu, or with --solid LAYER: %s.",
            with_terrain ? "No walls are marked"
                         : "Nothing is marked as blocking, so everything is walkable",
            layers);
    }
    if (choice && !map_choice_is_empty(choice))
        g_string_append(text, " Your choices under Walls in the menu apply.");
    return g_string_free(text, FALSE);
}

void report_finish(TiledReport *report, const TiledMap *map, const MapChoice *choice)
{
    report->passed_over = list_layers(map, RULE_BIT(RULE_COUNT) - 1, false);
    report->choice = choice ? map_choice_copy(choice) : NULL;
}
