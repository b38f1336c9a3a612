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
    Desk *desk = self->view.desk;
    if (self->hand.patrol >= editor_level(desk_editor(desk))->patrol_count)
        self->hand.patrol = -1;
    if (!desk_apply_edits(desk, &self->revision))
        return;
    edit_preview_forget(&self->preview);
    self->idle = 0;
}

static void enter(View *view)
{
    EditView *self = (EditView *)view;
    Desk *desk = view->desk;
    // The world may have been stepped back to before an edit, or a replay may have made one.
    self->revision = editor_revision(desk_editor(desk));
    if (level_hash(desk_sim(desk)->level) != level_hash(editor_level(desk_editor(desk))))
        session_edit(desk->session, level_copy(editor_level(desk_editor(desk))));
    self->hand.patrol = -1;
    edit_preview_forget(&self->preview);
}

// Whatever is half done becomes an edit.
static void finish_gesture(EditView *self)
{
    Editor *editor = desk_editor(self->view.desk);
    hand_release(&self->hand, editor);
    map_fields_commit(&self->fields, editor);
    apply_edits(self);
}

static void leave(View *view)
{
    finish_gesture((EditView *)view);
    desk_keep_draft(view->desk);
}

static void retrace(EditView *self, void (*step)(Editor *))
{
    Editor *editor = desk_editor(self->view.desk);
    finish_gesture(self);
    int patrols = editor_level(editor)->patrol_count;
    step(editor);
    editor_forget_refusal(editor);
    if (editor_level(editor)->patrol_count != patrols)
        self->hand.patrol = -1;
}

static void save(EditView *self)
{
    finish_gesture(self);
    desk_save(self->view.desk);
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
    Desk *desk = self->view.desk;
    hand_drag(&self->hand, desk_editor(desk), desk_sim(desk)->world,
              desk_hover(desk, desk->session->camera));
}

static void event(View *view, const SDL_Event *input)
{
    EditView *self = (EditView *)view;
    Desk *desk = view->desk;
    Camera *camera = desk->session->camera;
    bool right = is_press(input, SDL_BUTTON_RIGHT);
    if (desk_steer(desk, camera, input))
        return;
    if (right || is_press(input, SDL_BUTTON_LEFT)) {
        finish_gesture(self);
        edit_preview_update(&self->preview, desk, false); // the map may be of a new size
        Tile tile = desk_hover(desk, camera);
        if (!tile_is_none(tile))
            hand_press(&self->hand, desk_editor(desk), desk_sim(desk)->world, tile, right);
    } else if (input->type == SDL_MOUSEBUTTONUP && input->button.button != SDL_BUTTON_MIDDLE) {
        drag(self);
        hand_release(&self->hand, desk_editor(desk));
    } else if (input->type == SDL_KEYDOWN && input->key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) {
        press_with_ctrl(self, &input->key.keysym);
    } else if (plain_key(input) == SDLK_RETURN) {
        self->hand.patrol = -1;
    }
}

static bool update(View *view, double seconds)
{
    EditView *self = (EditView *)view;
    Desk *desk = view->desk;
    bool panning = camera_control_update(&desk->camera_control, desk->session->camera, seconds);
    // Once a frame, and not at each motion of the mouse, since an edit costs as much as the map.
    drag(self);
    apply_edits(self);
    self->idle += seconds;
    bool draft_is_due = workpiece_draft_is_due(desk_workpiece(desk));
    if (draft_is_due && self->idle >= DRAFT_SECONDS && self->hand.grip == GRIP_NONE)
        desk_keep_draft(desk);
    return panning || edit_preview_is_stale(&self->preview) || draft_is_due;
}

static void draw_panel(EditView *self, SDL_Rect side)
{
    static const char *const pages[PAGE_COUNT] = {"Draw", "Map"};
    Desk *desk = self->view.desk;
    Ui *ui = desk->stage->ui;
    Form *form = &self->form;
    Hand before = self->hand;
    form_begin(form, desk->stage, side);
    if (self->hand.patrol >= 0) {
        patrol_page_draw(form, &self->hand, desk_editor(desk));
    } else {
        if (ui_choice(ui, form_row(form, UI_SMALL_ROW), pages, PAGE_COUNT, &self->page))
            map_fields_commit(&self->fields, desk_editor(desk));
        if (self->page == PAGE_DRAW)
            palette_draw(form, &self->hand);
        else
            map_page_draw(form, &self->fields, desk_editor(desk));
    }
    form_end(form);
    if (!tool_equal(before.tool, self->hand.tool) || before.patrol != self->hand.patrol)
        editor_forget_refusal(desk_editor(desk));
}

static void explain(const EditView *self, SDL_Rect box)
{
    Stage *stage = self->view.desk->stage;
    const char *refusal = editor_refusal(desk_editor(self->view.desk));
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
    Words words =
        format_words("%s of %s tiles in reach", count_words(preview->reach.reachable).text,
                     count_words(preview->reach.walkable).text);
    if (preview->stranded)
        words = format_words("%s %s out of reach", count_words(preview->stranded).text,
                             preview->stranded == 1 ? "item is" : "items are");
    ui_label(ui, box, UI_SMALL, preview->stranded ? UI_INK_DANGER : UI_INK, TEXT_CENTRE,
             words.text);
}

static void draw_buttons(EditView *self, SDL_Rect row)
{
    Desk *desk = self->view.desk;
    Ui *ui = desk->stage->ui;
    const Editor *editor = desk_editor(desk);
    bool unsaved = workpiece_is_unsaved(desk_workpiece(desk));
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
    if (button_at_right(
            ui, &row,
            (UiButton){"Blank map", "icon.new", .tip = "Leave this level; unsaved edits are kept"}))
        desk->errand = (Errand){ERRAND_BLANK_MAP, 0};
    draw_reach(&self->preview, ui, row);
}

static void draw_cursor(const EditView *self)
{
    const Camera *camera = self->view.desk->session->camera;
    Tile hover = desk_hover(self->view.desk, camera);
    int radius =
        self->hand.tool.kind == TOOL_PAINT && self->hand.patrol < 0 ? self->hand.radius : 0;
    TileRange brush = {hover.x - radius, hover.y - radius, hover.x + radius + 1,
                       hover.y + radius + 1};
    if (!tile_is_none(hover))
        lab_art_corners(self->view.desk->art, camera, camera_range_rect(camera, brush),
                        COLOUR_CURSOR);
}

static void draw(View *view, Places places)
{
    EditView *self = (EditView *)view;
    Desk *desk = view->desk;
    SDL_Rect side = desk_split(desk, places.body);
    apply_edits(self);
    edit_preview_update(&self->preview, desk, self->hand.grip != GRIP_NONE);
    edit_preview_draw(&self->preview, desk, self->hand.patrol);
    draw_cursor(self);
    desk_draw_map_controls(desk, desk->session->camera);
    draw_panel(self, side);
    explain(self, places.words);
    draw_buttons(self, places.controls);
}

static void clear(View *view)
{
    edit_preview_clear(&((EditView *)view)->preview);
}

View *edit_view_new(Desk *desk)
{
    static const ViewType type = {enter, leave, event, update, draw, clear};
    EditView *self = g_new0(EditView, 1);
    self->view = (View){&type, desk};
    self->hand = (Hand){.tool = {TOOL_PAINT, TERRAIN_WALL}, .patrol = -1};
    return &self->view;
}
