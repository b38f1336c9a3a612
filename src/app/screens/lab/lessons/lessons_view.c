#include "lessons_view.h"

#include "campaign/catalogue.h"
#include "screens/lab/common/form.h"
#include "tiptoe/io/lesson.h"
#include "tiptoe/view/atlas.h"

enum { LIST_WIDTH = 1060, LIST_ROW = 104, HEADER = 48, COLUMNS = 2 };

// A lesson, and its map with the first of its searches finished.
typedef struct Entry {
    const char *path;
    Lesson *lesson;
    Game *game;
    Scene *scene;
    SearchTape *tape; // NULL if it starts with the world
} Entry;

typedef struct LessonsView {
    View view;
    GPtrArray *paths;
    GArray *entries; // of Entry
    int resets;      // the display's count when their textures were made
} LessonsView;

static Entry entry_new(Display *display, const char *path, Lesson *lesson)
{
    const Level *level = lesson->level;
    Entry entry = {.path = path,
                   lesson,
                   game_new(level, REWIND_BUDGET_NONE),
                   scene_new(display->renderer, display->atlas, display->text, level, NULL)};
    if (lesson->steps[0].search_count > 0) {
        entry.tape = tape_new(&level->grid);
        tape_start(entry.tape, lesson->steps[0].searches[0]);
        tape_record(entry.tape, INT_MAX);
    }
    return entry;
}

static void clear(View *view)
{
    LessonsView *self = (LessonsView *)view;
    for (guint i = 0; self->entries && i < self->entries->len; i++) {
        Entry *entry = &g_array_index(self->entries, Entry, i);
        tape_free(entry->tape);
        scene_free(entry->scene);
        game_free(entry->game);
        lesson_free(entry->lesson);
    }
    g_clear_pointer(&self->entries, g_array_unref);
    g_clear_pointer(&self->paths, g_ptr_array_unref);
}

static void enter(View *view)
{
    LessonsView *self = (LessonsView *)view;
    Display *display = view->lab->display;
    clear(view);
    self->resets = display->resets;
    self->paths = catalogue_lessons();
    self->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    for (guint i = 0; i < self->paths->len; i++) {
        GError *error = NULL;
        Lesson *lesson = lesson_load(self->paths->pdata[i], &error);
        toasts_add_error(display->toasts, error);
        if (!lesson)
            continue;
        Entry entry = entry_new(display, self->paths->pdata[i], lesson);
        g_array_append_val(self->entries, entry);
    }
}

static void draw_thumbnail(const Lab *lab, const Entry *entry, SDL_Rect box)
{
    const Grid *grid = &entry->lesson->level->grid;
    // Fitted without the outer wall, which may be cut off.
    Camera camera = camera_new(box, grid->width - 2, grid->height - 2, ART_TILE, ART_TILE);
    camera_fit_whole(&camera);
    camera_set_map(&camera, grid->width, grid->height, ART_TILE, ART_TILE);
    camera_look_at(&camera, (Position){(grid->width - 1) / 2.0, (grid->height - 1) / 2.0});
    Frame frame = frame_of(game_sim(entry->game), &camera);
    do
        scene_draw_parts(entry->scene, &frame, SCENE_GROUND | SCENE_ROADS);
    while (scene_has_effects(entry->scene, frame.clock));
    if (entry->tape) {
        lab_art_search(lab->art, &camera, grid, (SearchMoment){entry->tape, INT_MAX, 0});
        Route route = {0};
        tape_route(entry->tape, INT_MAX, &route);
        lab_art_route(lab->art, &camera, &route, COLOUR_PATH);
        route_free(&route);
    }
    scene_draw_parts(entry->scene, &frame, SCENE_ITEMS | SCENE_ACTORS);
}

static void draw_entry(LessonsView *self, int index, SDL_Rect box)
{
    Lab *lab = self->view.lab;
    Ui *ui = lab->display->ui;
    const Entry *entry = &g_array_index(self->entries, Entry, index);
    if (ui_card(ui, box, false))
        lab->exit = (ScreenRequest){GO_LESSON, .path = entry->path};
    box = rect_inset(box, ui_px(ui, 4), ui_px(ui, 4));
    draw_thumbnail(lab, entry, cut_right(&box, box.h * 3 / 2));
    box = rect_centred(box, box.w, ui_px(ui, 46));
    ui_label(ui, cut_left(&box, ui_px(ui, 44)), UI_HEADING, UI_INK_ACCENT, TEXT_CENTRE,
             count_words(index + 1).text);
    ui_label(ui, cut_top(&box, box.h * 11 / 20), UI_STRONG, UI_INK, TEXT_LEFT,
             entry->lesson->level->name);
    ui_label(ui, box, UI_SMALL, UI_INK_DIM, TEXT_LEFT, entry->lesson->level->idea);
}

static void draw(View *view, Places places)
{
    Lab *lab = view->lab;
    Ui *ui = lab->display->ui;
    LessonsView *self = (LessonsView *)view;
    if (self->resets != lab->display->resets)
        enter(view);

    int count = (int)self->entries->len;
    int rows = (count + COLUMNS - 1) / COLUMNS, gap = ui_px(ui, UI_GAP);
    SDL_Rect list = rect_centred(rect_inset(places.body, gap, gap / 2), ui_px(ui, LIST_WIDTH),
                                 ui_px(ui, HEADER + rows * LIST_ROW));
    ui_label(ui, cut_top(&list, ui_px(ui, HEADER)), UI_HEADING, UI_INK, TEXT_CENTRE,
             "How things find their way");
    for (int i = 0; i < count; i++) {
        SDL_Rect box = rect_column(list, i / rows, COLUMNS, gap);
        box.h /= rows;
        box.y += i % rows * box.h;
        draw_entry(self, i, rect_inset(box, 0, ui_px(ui, 2)));
    }
    say(lab->display, places.words, UI_INK_DIM,
        "Opening a lesson leaves this level; unsaved edits are kept. To open a lesson of your own, "
        "drop its file on the window.");
    if (button_at_left(ui, &places.controls,
                       (UiButton){.label = "Start from a blank map", .icon = "icon.new"}))
        lab->exit.to = GO_BLANK_MAP;
}

View *lessons_view_new(Lab *lab)
{
    static const ViewType type = {.enter = enter, .draw = draw, .clear = clear};
    LessonsView *self = g_new0(LessonsView, 1);
    self->view = (View){&type, lab};
    return &self->view;
}
