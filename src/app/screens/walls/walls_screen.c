// Each change is tried by reading the map again with it, so the picture is what will be played.
#include "walls_screen.h"

#include "screens/common/camera_control.h"
#include "tiptoe/io/tiled.h"
#include "tiptoe/view/palette.h"
#include "tiptoe/view/scenery_view.h"
#include "walls_picture.h"

enum { PANEL_WIDTH = 300, LAYER_ROW = 34 }; // in units

typedef enum ClickTool { TOOL_MARK_TILES, TOOL_MOVE_START, TOOL_COUNT } ClickTool;

typedef struct WallsScreen {
    Screen screen;
    Display *display;
    Session *session;
    MapFile *map; // as read with the choice so far, which its report holds; NULL if it cannot be
    Camera play_camera;
    CameraControl camera_control;
    bool is_fitted; // the camera, to the room beside the panel
    bool is_guess;  // and the player has yet to change it
    int tool;       // a ClickTool
    bool is_dragging;
    Chosen dragged; // what the drag makes of tiles
    int scroll;
} WallsScreen;

bool walls_screen_is_needed(const Session *session)
{
    const TiledReport *report = session->source.file->tiled;
    return report && report->marks_nothing && !report->choice && report->layers->len > 0 &&
           !session->watching;
}

static const TiledLayerReport *layer_at(const TiledReport *report, guint index)
{
    return &g_array_index(report->layers, TiledLayerReport, index);
}

static bool read_with(WallsScreen *self, const MapChoice *choice, GError **error)
{
    MapOptions options = self->session->source.options;
    options.choice = choice;
    MapFile *map = map_load(self->session->source.path, &options, error);
    if (map) {
        map_file_free(self->map);
        self->map = map;
    }
    return map != NULL;
}

static void save(WallsScreen *self)
{
    MapSource *source = &self->session->source;
    GError *error = NULL;
    map_choice_save(self->map->tiled->choice, source->options.save_folder, source->path, &error);
    toasts_add_error(self->display->toasts, error);
}

// Takes over `choice`. One that would leave the map unplayable is refused.
static bool change(WallsScreen *self, MapChoice *choice)
{
    g_autoptr(GError) error = NULL;
    if (read_with(self, choice, &error)) {
        self->is_guess = false;
        save(self);
    } else {
        g_autofree char *cause = source_shorten(&self->session->source, error->message);
        toasts_add(self->display->toasts, TOAST_PROBLEM, "Not changed: %s", cause);
    }
    map_choice_free(choice);
    return !error;
}

static MapChoice *copy_choice(const WallsScreen *self)
{
    return map_choice_copy(self->map->tiled->choice);
}

static void finish(WallsScreen *self)
{
    if (self->is_guess)
        save(self);
    MapSource *source = &self->session->source;
    source_set_choice(source, self->map->tiled->choice);
    screen_go(&self->screen, GO_BACK);
}

static Tile pointed(const WallsScreen *self)
{
    Tile tile = pointed_tile(self->display, self->session->view.camera);
    return grid_contains(&self->map->level->grid, tile) ? tile : NO_TILE;
}

// The id of the tile that shows there, or 0.
static uint32_t id_at(const WallsScreen *self, Tile tile)
{
    if (tile_is_none(tile) || !self->map->scenery)
        return 0;
    return scenery_top_cell(self->map->scenery, tile.x, tile.y) & CELL_ID;
}

// A click makes a tile do the opposite of what it does there, and a second click takes that back.
// A drag does the same to each tile that it crosses, since a shore or a wall has many.
static void mark_tile(WallsScreen *self, Tile tile)
{
    if (!id_at(self, tile))
        return;
    g_autofree char *name = tiled_tile_name(self->map->scenery, id_at(self, tile));
    Chosen before = map_choice_get(self->map->tiled->choice, CHOICE_TILE, name);
    Chosen opposite =
        grid_at(&self->map->level->grid, tile) == TERRAIN_WALL ? CHOSEN_OPEN : CHOSEN_SOLID;
    Chosen wanted = before == NOT_CHOSEN ? opposite : NOT_CHOSEN;
    if (self->is_dragging && wanted != self->dragged)
        return;
    MapChoice *choice = copy_choice(self);
    map_choice_set(choice, CHOICE_TILE, name, wanted);
    self->dragged = wanted;
    self->is_dragging = change(self, choice);
}

static bool can_start_on(const WallsScreen *self, Tile tile)
{
    return level_symbol_at(self->map->level, tile) == terrain_symbol(TERRAIN_FLOOR) ||
           tile_equal(tile, self->map->level->start);
}

static void move_start(WallsScreen *self, Tile tile)
{
    if (!can_start_on(self, tile)) {
        toasts_add(self->display->toasts, TOAST_NOTE, "He needs a free floor tile to start on");
        return;
    }
    MapChoice *choice = copy_choice(self);
    choice->start = tile;
    change(self, choice);
}

static void handle(Screen *screen, const Intent *intent)
{
    WallsScreen *self = (WallsScreen *)screen;
    if (!self->map)
        return;
    Tile tile = pointed(self);
    bool is_primary = is_press(intent, BUTTON_PRIMARY);
    self->is_dragging &= !is_primary && !is_release(intent, BUTTON_PRIMARY);
    if (intent->action == ACTION_MENU || intent->action == ACTION_CONFIRM)
        finish(self);
    else if (intent->action == ACTION_HELP)
        screen_go(screen, GO_HELP);
    else if (camera_control_handle(&self->camera_control, self->session->view.camera, intent) ||
             tile_is_none(tile))
        return;
    else if (is_press(intent, BUTTON_SECONDARY) || (is_primary && self->tool == TOOL_MOVE_START))
        move_start(self, tile);
    else if (is_primary || (self->is_dragging && intent->input.kind == INPUT_MOVE))
        mark_tile(self, tile);
}

static void update(Screen *screen, double seconds)
{
    WallsScreen *self = (WallsScreen *)screen;
    camera_control_update(&self->camera_control, self->session->view.camera, seconds);
    if (!self->map)
        screen_go(screen, GO_BACK);
}

static bool has_three_states(const TiledLayerReport *layer)
{
    return layer->by_rules == BLOCKS_WHERE_MARKED;
}

// Returns whether the player has changed `*blocks`.
static bool draw_layer(Ui *ui, SDL_Rect *list, const TiledLayerReport *layer, LayerBlocks *blocks)
{
    static const char *const states[] = {
        [BLOCKS_NOTHING] = "None", [BLOCKS_WHERE_MARKED] = "Marked", [BLOCKS_EVERYWHERE] = "All"};
    SDL_Rect row = rect_inset(cut_top(list, ui_px(ui, LAYER_ROW)), 0, ui_px(ui, 2));
    g_autofree char *tip =
        g_strdup_printf("%s: %d %s%s", layer->name, layer->count,
                        layer->has_objects ? "object" : "tile", layer->count == 1 ? "" : "s");
    ui_tip(ui, row, tip, NULL);
    if (layer->is_forced) {
        ui_label(ui, cut_right(&row, row.w / 3), UI_SMALL, UI_INK_DIM, TEXT_RIGHT, "--solid");
        ui_label(ui, row, UI_BODY, UI_INK_DIM, TEXT_LEFT, layer->name);
        return false;
    }
    if (has_three_states(layer)) {
        ui_label(ui, row, UI_BODY, UI_INK, TEXT_LEFT, layer->name);
        int state = (int)*blocks;
        row = rect_inset(cut_top(list, ui_px(ui, LAYER_ROW)), 0, ui_px(ui, 2));
        bool changed = ui_choice(ui, row, states, G_N_ELEMENTS(states), &state);
        *blocks = (LayerBlocks)state;
        return changed;
    }
    bool is_on = *blocks == BLOCKS_EVERYWHERE;
    bool changed = ui_toggle(ui, row, layer->name, &is_on);
    *blocks = is_on ? BLOCKS_EVERYWHERE : BLOCKS_NOTHING;
    return changed;
}

// The top layer comes first, as in Tiled.
static void draw_layers(WallsScreen *self, SDL_Rect box)
{
    Ui *ui = self->display->ui;
    const TiledReport *report = self->map->tiled;
    int rows = 0;
    for (guint i = 0; i < report->layers->len; i++)
        rows += 1 + has_three_states(layer_at(report, i));
    SDL_Rect list = ui_scroll_begin(ui, box, rows * ui_px(ui, LAYER_ROW), &self->scroll);
    MapChoice *changed = NULL;
    for (guint i = report->layers->len; i-- > 0;) {
        const TiledLayerReport *layer = layer_at(report, i);
        Chosen chosen = map_choice_get(report->choice, CHOICE_LAYER, layer->name);
        LayerBlocks blocks = chosen == NOT_CHOSEN     ? layer->by_rules
                             : chosen == CHOSEN_SOLID ? BLOCKS_EVERYWHERE
                                                      : BLOCKS_NOTHING;
        if (!draw_layer(ui, &list, layer, &blocks) || changed)
            continue;
        changed = copy_choice(self);
        map_choice_set(changed, CHOICE_LAYER, layer->name,
                       blocks == layer->by_rules     ? NOT_CHOSEN
                       : blocks == BLOCKS_EVERYWHERE ? CHOSEN_SOLID
                                                     : CHOSEN_OPEN);
    }
    ui_scroll_end(ui);
    if (changed)
        change(self, changed);
}

static const char *introduction(const WallsScreen *self)
{
    const TiledReport *report = self->map->tiled;
    if (report->marks_nothing && map_choice_is_empty(report->choice))
        return "This map does not say what blocks. Switch on a layer, or click a wall on the map.";
    return self->is_guess
               ? "This map does not say what blocks, so the purple is a guess. Change "
                 "it, or just play."
               : "Walls are shown in purple. Your changes are kept for this map, and its files are "
                 "not touched.";
}

static void draw_panel(WallsScreen *self, SDL_Rect panel)
{
    static const char *const tools[TOOL_COUNT] = {"Mark tiles", "Move start"};
    static const char *const advice[TOOL_COUNT] = {
        "Click or drag over tiles to make all like them block, or to open them.",
        "Click the tile that the hero should start on."};
    Ui *ui = self->display->ui;
    int gap = ui_px(ui, UI_GAP);
    ui_panel(ui, panel, UI_PANEL);
    panel = rect_inset(panel, ui_px(ui, UI_PAD), ui_px(ui, 12));
    ui_label(ui, cut_top(&panel, ui_px(ui, 32)), UI_HEADING, UI_INK_ACCENT, TEXT_LEFT, "Walls");
    SDL_Rect words = cut_top(&panel, ui_px(ui, 56)); // of one height, so that no switch moves
    ui_paragraph(ui, &words, UI_SMALL, UI_INK, introduction(self));

    SDL_Rect buttons = cut_bottom(&panel, ui_px(ui, UI_ROW));
    words = cut_bottom(&panel, ui_px(ui, 46));
    cut_top(&words, gap / 2);
    SDL_Rect tool_row = cut_bottom(&panel, ui_px(ui, UI_SMALL_ROW));
    ui_rule(ui, cut_bottom(&panel, 2 * gap));
    ui_label(ui, cut_top(&panel, ui_px(ui, 22)), UI_SMALL, UI_INK_DIM, TEXT_LEFT,
             "LAYERS THAT BLOCK");
    draw_layers(self, panel);
    ui_choice(ui, tool_row, tools, TOOL_COUNT, &self->tool);
    ui_paragraph(ui, &words, UI_SMALL, UI_INK_DIM, advice[self->tool]);

    UiButton reset = {"Reset", "icon.undo", "Go by the map alone",
                      .disabled = map_choice_is_empty(self->map->tiled->choice)};
    if (ui_button(ui, rect_column(buttons, 0, 2, gap), reset))
        change(self, map_choice_new());
    if (ui_button(ui, rect_column(buttons, 1, 2, gap),
                  (UiButton){"Play", "icon.play", .primary = true}))
        finish(self);
}

static void draw_map(WallsScreen *self, SDL_Rect area)
{
    MapView *view = &self->session->view;
    camera_set_viewport(view->camera, area);
    if (!self->is_fitted)
        camera_fit_whole(view->camera);
    self->is_fitted = true;
    view->hover = pointed(self);
    bool marks = self->tool == TOOL_MARK_TILES;
    walls_picture_draw(view, self->map, marks ? id_at(self, view->hover) : 0);
    if (tile_is_none(view->hover))
        return;
    if (!marks && can_start_on(self, view->hover))
        walls_picture_draw_hero(view, view->hover, 100);
    walls_picture_draw_cursor(view, view->hover);
}

static void draw(Screen *screen)
{
    WallsScreen *self = (WallsScreen *)screen;
    Ui *ui = self->display->ui;
    if (!self->map)
        return;
    const MapFile *shown = self->map;
    SDL_Rect area = ui_window(ui), panel = cut_right(&area, ui_px(ui, PANEL_WIDTH));
    draw_map(self, area);
    camera_control_draw_buttons(ui, self->session->view.camera, area);
    draw_panel(self, panel);
    if (self->map != shown)
        ui_ask_for_frame(ui);
}

static bool is_animating(const Screen *screen)
{
    const WallsScreen *self = (const WallsScreen *)screen;
    const SceneryView *scenery = self->session->view.scenery;
    return !self->map || self->camera_control.keys || (scenery && scenery_view_is_behind(scenery));
}

static void set_on_top(Screen *screen, G_GNUC_UNUSED bool on_top)
{
    WallsScreen *self = (WallsScreen *)screen;
    self->camera_control = (CameraControl){0};
    self->is_dragging = false;
}

static void free_screen(Screen *screen)
{
    WallsScreen *self = (WallsScreen *)screen;
    *self->session->view.camera = self->play_camera;
    map_file_free(self->map);
    g_free(self);
}

static MapChoice *best_guess(const TiledReport *report)
{
    MapChoice *choice = map_choice_new();
    for (guint i = 0; i < report->layers->len; i++) {
        if (layer_at(report, i)->is_guess)
            map_choice_set(choice, CHOICE_LAYER, layer_at(report, i)->name, CHOSEN_SOLID);
    }
    return choice;
}

Screen *walls_screen_new(ScreenContext context)
{
    static const ScreenType type = {
        "walls", handle, update, draw, is_animating, set_on_top, .free = free_screen};
    Session *session = context.session;
    const TiledReport *report = session->source.file->tiled;
    WallsScreen *self = g_new(WallsScreen, 1);
    *self = (WallsScreen){.screen = {.type = &type, .map_use = MAP_DIRECT},
                          .display = context.display,
                          .session = session,
                          .play_camera = *session->view.camera,
                          .is_guess = report->marks_nothing && !report->choice};
    g_autoptr(MapChoice) first =
        report->choice ? map_choice_copy(report->choice) : best_guess(report);
    g_autoptr(MapChoice) none = map_choice_new();
    GError *error = NULL;
    if (!read_with(self, first, NULL) && !read_with(self, none, &error))
        toasts_add_error(context.display->toasts, error);
    return &self->screen;
}
