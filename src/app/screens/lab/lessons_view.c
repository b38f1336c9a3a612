// The list of lessons, and the card that tells one.
#include "experiment.h"
#include "form.h"
#include "lessons.h"
#include "tiptoe/view/atlas.h"
#include "views.h"

enum { LIST_WIDTH = 620, LIST_ROW = 110, HEADER = 48, PICTURE_WIDTH = 144 };

// A lesson's map with its search finished.
typedef struct Thumbnail {
    MapFile *file; // NULL if the map is missing
    Game *game;
    Scene *scene;
    SearchTape *tape;
} Thumbnail;

typedef struct LessonsView {
    View view;
    Thumbnail thumbnails[LESSON_COUNT];
    int resets; // the display's count when their textures were made
} LessonsView;

static void open_lesson(Lab *lab, int index)
{
    lab->exit = (ScreenRequest){GO_LESSON, .lesson = index};
}

void lesson_draw_card(Lab *lab, int index, SDL_Rect *area)
{
    Display *display = lab->display;
    Ui *ui = display->ui;
    int pad = ui_px(ui, 12), gap = ui_px(ui, 6), row_height = ui_px(ui, UI_SMALL_ROW);
    TextStyle style = ui_style(ui, UI_SMALL, UI_INK);
    int story = text_wrapped_size(display->text, style, area->w - 2 * pad, lesson(index)->story).y;
    SDL_Rect card = cut_top(area, row_height + story + 2 * gap + gap / 2);
    ui_panel(ui, card, UI_NOTICE);
    card = rect_inset(card, pad, gap);

    SDL_Rect row = cut_top(&card, row_height);
    bool last = index + 1 == LESSON_COUNT;
    if (button_at_right(ui, &row,
                        (UiButton){.label = last ? "Make a map" : "Next lesson", .primary = true}))
        lab->exit = (ScreenRequest){last ? GO_BLANK_MAP : GO_LESSON, .lesson = index + 1};
    if (button_at_right(ui, &row, (UiButton){.icon = "icon.restart", .tip = "This lesson again"}))
        open_lesson(lab, index);
    if (button_at_right(
            ui, &row,
            (UiButton){.icon = "icon.back", .tip = "The lesson before", .disabled = index == 0}))
        open_lesson(lab, index - 1);
    ui_label(
        ui, row, UI_STRONG, UI_INK_ACCENT, TEXT_LEFT,
        format_words("Lesson %d of %d: %s", index + 1, LESSON_COUNT, lesson(index)->title).text);
    text_draw_wrapped(display->text, style, card, lesson(index)->story);
}

static Thumbnail thumbnail_new(Display *display, int index)
{
    g_autofree char *path = lesson_path(index);
    Thumbnail made = {.file = map_load(path, NULL, NULL)};
    if (!made.file)
        return made;
    const Level *level = made.file->level;
    made.game = game_new(level, REWIND_BUDGET_NONE);
    made.scene = scene_new(display->renderer, display->atlas, display->text, level, NULL);
    made.tape = tape_new(&level->grid);
    const Sim *sim = game_sim(made.game);
    SearchQuery query = sim->world->enemy_count ? inspect(sim, inspect_first_subject(sim)).trial
                                                : experiment_default_query(sim);
    query.algorithm = lesson(index)->algorithm;
    tape_start(made.tape, query);
    tape_record(made.tape, INT_MAX);
    return made;
}

static void clear(View *view)
{
    for (int i = 0; i < LESSON_COUNT; i++) {
        Thumbnail *thumbnail = &((LessonsView *)view)->thumbnails[i];
        g_clear_pointer(&thumbnail->tape, tape_free);
        g_clear_pointer(&thumbnail->scene, scene_free);
        g_clear_pointer(&thumbnail->game, game_free);
        g_clear_pointer(&thumbnail->file, map_file_free);
    }
}

static void enter(View *view)
{
    LessonsView *self = (LessonsView *)view;
    clear(view);
    self->resets = view->lab->display->resets;
    for (int i = 0; i < LESSON_COUNT; i++)
        self->thumbnails[i] = thumbnail_new(view->lab->display, i);
}

static void draw_thumbnail(const Lab *lab, const Thumbnail *thumbnail, SDL_Rect box)
{
    if (!thumbnail->file)
        return;
    const Grid *grid = &thumbnail->file->level->grid;
    // Fitted without the outer wall, which may be cut off.
    Camera camera = camera_new(box, grid->width - 2, grid->height - 2, ART_TILE, ART_TILE);
    camera_fit_whole(&camera);
    camera_set_map(&camera, grid->width, grid->height, ART_TILE, ART_TILE);
    camera_look_at(&camera, (Position){(grid->width - 1) / 2.0, (grid->height - 1) / 2.0});
    Frame frame = frame_of(game_sim(thumbnail->game), &camera);
    do
        scene_draw_parts(thumbnail->scene, &frame, SCENE_GROUND);
    while (scene_has_effects(thumbnail->scene, frame.clock));
    lab_art_search(lab->art, &camera, thumbnail->tape, INT_MAX);
    Route route = {0};
    tape_route(thumbnail->tape, INT_MAX, &route);
    lab_art_route(lab->art, &camera, &route, COLOUR_PATH);
    route_free(&route);
    scene_draw_parts(thumbnail->scene, &frame, SCENE_ITEMS | SCENE_ACTORS);
}

static void draw_entry(LessonsView *self, int index, SDL_Rect box)
{
    Lab *lab = self->view.lab;
    Ui *ui = lab->display->ui;
    if (ui_card(ui, box, false))
        open_lesson(lab, index);
    box = rect_inset(box, ui_px(ui, 4), ui_px(ui, 4));
    draw_thumbnail(lab, &self->thumbnails[index], cut_right(&box, ui_px(ui, PICTURE_WIDTH)));
    box = rect_centred(box, box.w, ui_px(ui, 46));
    ui_label(ui, cut_left(&box, ui_px(ui, 60)), UI_HEADING, UI_INK_ACCENT, TEXT_CENTRE,
             count_words(index + 1).text);
    ui_label(ui, cut_top(&box, box.h * 11 / 20), UI_STRONG, UI_INK, TEXT_LEFT,
             lesson(index)->title);
    ui_label(ui, box, UI_SMALL, UI_INK_DIM, TEXT_LEFT, lesson(index)->teaser);
}

static void draw(View *view, Places places)
{
    Lab *lab = view->lab;
    Ui *ui = lab->display->ui;

    LessonsView *self = (LessonsView *)view;
    if (self->resets != lab->display->resets)
        enter(view);

    SDL_Rect list = rect_centred(
        places.body, ui_px(ui, LIST_WIDTH),
        MIN(places.body.h - ui_px(ui, UI_GAP), ui_px(ui, HEADER + LESSON_COUNT * LIST_ROW)));
    ui_label(ui, cut_top(&list, ui_px(ui, HEADER)), UI_HEADING, UI_INK, TEXT_CENTRE,
             "How things find their way");
    for (int i = 0; i < LESSON_COUNT; i++)
        draw_entry(self, i,
                   rect_inset(cut_top(&list, list.h / (LESSON_COUNT - i)), 0, ui_px(ui, 2)));
    say(lab->display, places.words, UI_INK_DIM,
        "Each lesson takes a minute, on a small map of its own. Opening one leaves this level; "
        "unsaved edits are kept.");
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
