// Editing the level while it is being played.
#include "edit_actions.h"
#include "edit_forms.h"
#include "edit_preview.h"
#include "views.h"

// The draft is written once the player has paused for this long.
static const double DRAFT_SECONDS = 1;

typedef enum Page { PAGE_DRAW, PAGE_MAP, PAGE_COUNT } Page;

typedef struct EditView {
    View view;
    Hand hand;
    Form form;
    int page;
    MapFields fields;
    EditPreview preview;
    int revision; // of the editor, as the game has it
    double idle;  // seconds since the last edit
} EditView;

static void apply_edits(EditView *self)
{
    Bench *bench = self->view.bench;
    if (self->hand.patrol >= editor_level(bench_editor(bench))->patrol_count)
        self->hand.patrol = -1;
    if (!bench_apply_edits(bench, &self->revision))
        return;
    preview_measure(&self->preview, bench);
    self->idle = 0;
}

static void enter(View *view)
{
    EditView *self = (EditView *)view;
    Bench *bench = view->bench;
    // The world may have been stepped back to before an edit, or a replay may have made one.
    self->revision = editor_revision(bench_editor(bench));
    if (level_hash(bench_sim(bench)->level) != level_hash(editor_level(bench_editor(bench))))
        session_edit(bench->session, level_copy(editor_level(bench_editor(bench))));
    self->hand.patrol = -1;
    preview_measure(&self->preview, bench);
}

// Whatever is half done becomes an edit.
static void finish_gesture(EditView *self)
{
    Editor *editor = bench_editor(self->view.bench);
    hand_release(&self->hand, editor);
    map_fields_commit(&self->fields, editor);
    apply_edits(self);
}

static void leave(View *view)
{
    finish_gesture((EditView *)view);
    bench_keep_draft(view->bench);
}

static void retrace(EditView *self, void (*step)(Editor *))
{
    Editor *editor = bench_editor(self->view.bench);
    finish_gesture(self);
    int patrols = editor_level(editor)->patrol_count;
    step(editor);
    if (editor_level(editor)->patrol_count != patrols)
        self->hand.patrol = -1;
}

static void save(EditView *self)
{
    finish_gesture(self);
    bench_save(self->view.bench);
}

static void press_with_ctrl(EditView *self, const SDL_Keysym *keysym)
{
    SDL_Keycode key = key_of(keysym);
    if (key == SDLK_s)
        save(self);
    else if (key == SDLK_y || (key == SDLK_z && keysym->mod & KMOD_SHIFT))
        retrace(self, editor_redo);
    else if (key == SDLK_z)
        retrace(self, editor_undo);
}

static void drag(EditView *self)
{
    Bench *bench = self->view.bench;
    hand_drag(&self->hand, bench_editor(bench), bench_sim(bench)->world,
              bench_hover(bench, bench->session->camera));
}

static void event(View *view, const SDL_Event *input)
{
    EditView *self = (EditView *)view;
    Bench *bench = view->bench;
    Camera *camera = bench->session->camera;
    bool right = is_press(input, SDL_BUTTON_RIGHT);
    if (bench_steer(bench, camera, input))
        return;
    if (right || is_press(input, SDL_BUTTON_LEFT)) {
        finish_gesture(self);
        Tile tile = bench_hover(bench, camera);
        if (!tile_is_none(tile))
            hand_press(&self->hand, bench_editor(bench), bench_sim(bench)->world, tile, right);
    } else if (input->type == SDL_MOUSEBUTTONUP && input->button.button != SDL_BUTTON_MIDDLE) {
        drag(self);
        hand_release(&self->hand, bench_editor(bench));
    } else if (input->type == SDL_KEYDOWN && input->key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) {
        press_with_ctrl(self, &input->key.keysym);
    } else if (plain_key(input) == SDLK_RETURN) {
        self->hand.patrol = -1;
    }
}

static bool update(View *view, double seconds)
{
    EditView *self = (EditView *)view;
    Bench *bench = view->bench;
    bool panning = camera_control_update(&bench->camera_control, bench->session->camera, seconds);
    // Once a frame, and not at each motion of the mouse, since an edit costs as much as the map.
    drag(self);
    apply_edits(self);
    self->idle += seconds;
    if (self->idle >= DRAFT_SECONDS && self->hand.grip == GRIP_NONE)
        bench_keep_draft(bench);
    return panning || workpiece_draft_is_due(bench_workpiece(bench));
}

static void draw_panel(EditView *self, SDL_Rect side)
{
    static const char *const pages[PAGE_COUNT] = {"Draw", "Map"};
    Bench *bench = self->view.bench;
    Ui *ui = bench->stage->ui;
    Form *form = &self->form;
    form_begin(form, bench->stage, side);
    if (self->hand.patrol >= 0) {
        patrol_page_draw(form, &self->hand, bench_editor(bench));
    } else {
        if (ui_choice(ui, form_row(form, UI_SMALL_ROW), pages, PAGE_COUNT, &self->page))
            map_fields_commit(&self->fields, bench_editor(bench));
        if (self->page == PAGE_DRAW)
            palette_draw(form, &self->hand);
        else
            map_page_draw(form, &self->fields, bench_editor(bench));
    }
    form_end(form);
}

static void explain(const EditView *self, SDL_Rect box)
{
    Stage *stage = self->view.bench->stage;
    const char *refusal = editor_refusal(bench_editor(self->view.bench));
    Tool tool = self->hand.tool;
    if (refusal)
        say(stage, box, UI_INK_ACCENT, "%s.", refusal);
    else if (self->hand.patrol >= 0)
        say(stage, box, UI_INK_DIM, "Click to add a waypoint, and right click one to remove it.");
    else if (tool.kind == TOOL_MOVE)
        say(stage, box, UI_INK_DIM, "Drag the hero, an item, an enemy or a waypoint.");
    else if (tool.kind == TOOL_REMOVE)
        say(stage, box, UI_INK_DIM, "Click an item, an enemy or a waypoint to remove it.");
    else if (tool.kind == TOOL_PAINT)
        say(stage, box, UI_INK_DIM,
            "Drag to paint %s. The hero's route, in yellow, follows as you go.",
            tool_subject(tool));
    else
        say(stage, box, UI_INK_DIM, "Click to place the %s. Right click to remove things.",
            tool_subject(tool));
}

static void draw_reach(const EditPreview *preview, Ui *ui, SDL_Rect box)
{
    Words words = words_of("%s of %s tiles in reach", count_words(preview->reach.reachable).text,
                           count_words(preview->reach.walkable).text);
    if (preview->stranded)
        words = words_of("%s %s out of reach", count_words(preview->stranded).text,
                         preview->stranded == 1 ? "item is" : "items are");
    ui_label(ui, box, UI_SMALL, preview->stranded ? UI_INK_DANGER : UI_INK, TEXT_CENTRE,
             words.text);
}

static void draw_buttons(EditView *self, SDL_Rect row)
{
    Bench *bench = self->view.bench;
    Ui *ui = bench->stage->ui;
    const Editor *editor = bench_editor(bench);
    bool unsaved = workpiece_is_unsaved(bench_workpiece(bench));
    if (button_at_left(ui, &row,
                       (UiButton){"Undo", "icon.undo", "Undo a stroke", "Ctrl+Z",
                                  .disabled = !editor_can_undo(editor)}))
        retrace(self, editor_undo);
    if (button_at_left(ui, &row,
                       (UiButton){"Redo", "icon.redo", "Redo a stroke", "Ctrl+Y",
                                  .disabled = !editor_can_redo(editor)}))
        retrace(self, editor_redo);
    if (button_at_right(ui, &row,
                        (UiButton){unsaved ? "Save changes" : "Save", "icon.save",
                                   "Save as a text map", "Ctrl+S", .primary = unsaved}))
        save(self);
    if (button_at_right(ui, &row,
                        (UiButton){"Blank map", "icon.new",
                                   .tip = "Leave this level; unsaved edits are kept as a draft"}))
        bench->errand = (Errand){ERRAND_BLANK_MAP, 0};
    draw_reach(&self->preview, ui, row);
}

static void draw_cursor(const EditView *self)
{
    const Camera *camera = self->view.bench->session->camera;
    Tile hover = bench_hover(self->view.bench, camera);
    int radius =
        self->hand.tool.kind == TOOL_PAINT && self->hand.patrol < 0 ? self->hand.radius : 0;
    TileRange brush = {hover.x - radius, hover.y - radius, hover.x + radius + 1,
                       hover.y + radius + 1};
    if (!tile_is_none(hover))
        lab_art_corners(self->view.bench->art, camera, camera_range_rect(camera, brush),
                        COLOUR_CURSOR);
}

static void draw(View *view, Places places)
{
    EditView *self = (EditView *)view;
    Bench *bench = view->bench;
    SDL_Rect side = bench_split(bench, places.body);
    apply_edits(self);
    preview_draw(&self->preview, bench, self->hand.patrol);
    draw_cursor(self);
    bench_draw_map_controls(bench, bench->session->camera);
    draw_panel(self, side);
    explain(self, places.words);
    draw_buttons(self, places.controls);
}

static void clear(View *view)
{
    preview_clear(&((EditView *)view)->preview);
}

View *edit_view_new(Bench *bench)
{
    static const ViewType type = {enter, leave, event, update, draw, clear};
    EditView *self = g_new0(EditView, 1);
    self->view = (View){&type, bench};
    self->hand = (Hand){.tool = {TOOL_PAINT, TERRAIN_WALL}, .patrol = -1};
    return &self->view;
}
