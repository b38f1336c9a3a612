// Editing the level while it is being played.
#include "common/edit_actions.h"
#include "edit_forms.h"
#include "edit_preview.h"
#include "views.h"
#include "win_check.h"

// The draft is written once the player has paused for this long.
static const double DRAFT_SECONDS = 1;
static const double SOLVING_SECONDS = 0.25; // and the solver begins after this long

typedef enum Page { PAGE_DRAW, PAGE_MAP, PAGE_FILE, PAGE_COUNT } Page;

typedef struct EditView {
    View view;
    ToolState tools;
    Form form;
    int page;
    MapFields fields;
    FilePage file_page;
    EditPreview preview;
    WinCheck win_check;
    int revision; // of the editor, as the game has it
    double idle;  // seconds since the last edit
} EditView;

static void apply_edits(EditView *self)
{
    Lab *lab = self->view.lab;
    if (self->tools.patrol >= editor_level(lab_editor(lab))->patrol_count)
        self->tools.patrol = -1;
    if (!lab_apply_edits(lab, &self->revision))
        return;
    edit_preview_forget(&self->preview);
    win_check_notice(&self->win_check, editor_level(lab_editor(lab)));
    self->idle = 0;
}

static void enter(View *view)
{
    EditView *self = (EditView *)view;
    Lab *lab = view->lab;
    // The world may have been stepped back to before an edit, or a replay may have made one.
    self->revision = editor_revision(lab_editor(lab));
    if (level_hash(lab_sim(lab)->level) != level_hash(editor_level(lab_editor(lab))))
        session_edit(lab->session, level_copy(editor_level(lab_editor(lab))));
    self->tools.patrol = -1;
    edit_preview_forget(&self->preview);
    win_check_notice(&self->win_check, editor_level(lab_editor(lab)));
}

// Whatever is half done becomes an edit.
static void finish_gesture(EditView *self)
{
    Editor *editor = lab_editor(self->view.lab);
    tool_release(&self->tools, editor);
    map_fields_commit(&self->fields, self->view.lab);
    apply_edits(self);
}

static void leave(View *view)
{
    finish_gesture((EditView *)view);
    lab_keep_draft(view->lab);
}

static void retrace(EditView *self, void (*step)(Editor *))
{
    Editor *editor = lab_editor(self->view.lab);
    finish_gesture(self);
    int patrols = editor_level(editor)->patrol_count;
    step(editor);
    editor_forget_refusal(editor);
    if (editor_level(editor)->patrol_count != patrols)
        self->tools.patrol = -1;
}

static void save(EditView *self)
{
    finish_gesture(self);
    lab_save(self->view.lab);
}

static void drag(EditView *self)
{
    Lab *lab = self->view.lab;
    tool_drag(&self->tools, lab_editor(lab), lab_sim(lab)->world,
              pointed_tile(lab->display, lab->session->view.camera));
}

static void handle(View *view, const Intent *intent)
{
    EditView *self = (EditView *)view;
    Lab *lab = view->lab;
    Camera *camera = lab->session->view.camera;
    bool right = is_press(intent, BUTTON_SECONDARY);
    if (camera_control_handle(&lab->camera_control, camera, intent))
        return;
    if (right || is_press(intent, BUTTON_PRIMARY)) {
        finish_gesture(self);
        edit_preview_update(&self->preview, lab, false); // the map may be of a new size
        Tile tile = pointed_tile(lab->display, camera);
        if (!tile_is_none(tile))
            tool_press(&self->tools, lab_editor(lab), lab_sim(lab)->world, tile, right);
    } else if (is_release(intent, BUTTON_PRIMARY) || is_release(intent, BUTTON_SECONDARY)) {
        drag(self);
        tool_release(&self->tools, lab_editor(lab));
    } else if (intent->action == ACTION_SAVE) {
        save(self);
    } else if (intent->action == ACTION_UNDO || intent->action == ACTION_REDO) {
        retrace(self, intent->action == ACTION_UNDO ? editor_undo : editor_redo);
    } else if (intent->action == ACTION_CONFIRM) {
        self->tools.patrol = -1;
    }
}

static bool update(View *view, double seconds)
{
    EditView *self = (EditView *)view;
    Lab *lab = view->lab;
    bool panning = camera_control_update(&lab->camera_control, lab->session->view.camera, seconds);
    // Once a frame, and not at each motion of the mouse, since an edit costs as much as the map.
    drag(self);
    apply_edits(self);
    self->idle += seconds;
    bool draft_is_due = document_draft_is_due(lab_document(lab));
    if (draft_is_due && self->idle >= DRAFT_SECONDS && self->tools.stroke == STROKE_NONE)
        lab_keep_draft(lab);
    bool solves = self->idle < SOLVING_SECONDS ||
                  (self->tools.stroke == STROKE_NONE &&
                   win_check_update(&self->win_check, editor_level(lab_editor(lab))));
    return solves || panning || edit_preview_is_stale(&self->preview) || draft_is_due;
}

static void draw_panel(EditView *self, SDL_Rect side)
{
    static const char *const pages[PAGE_COUNT] = {"Draw", "Map", "File"};
    Lab *lab = self->view.lab;
    Ui *ui = lab->display->ui;
    Form *form = &self->form;
    ToolState before = self->tools;
    form_begin(form, lab->display, side);
    if (self->tools.patrol >= 0) {
        patrol_page_draw(form, &self->tools, lab_editor(lab));
    } else {
        if (ui_choice(ui, form_row(form, UI_SMALL_ROW), pages, PAGE_COUNT, &self->page))
            map_fields_commit(&self->fields, lab);
        if (self->page == PAGE_DRAW)
            palette_draw(form, &self->tools, editor_level(lab_editor(lab)));
        else if (self->page == PAGE_MAP)
            map_page_draw(form, &self->fields, lab);
        else
            file_page_draw(form, &self->file_page, lab);
    }
    form_end(form);
    if (self->tools.tool.kind != TOOL_PAINT || self->tools.shape != PAINT_RECTANGLE)
        self->tools.has_corner = false;
    if (!tool_equal(before.tool, self->tools.tool) || before.patrol != self->tools.patrol)
        editor_forget_refusal(lab_editor(lab));
}

static void explain(const EditView *self, SDL_Rect box)
{
    Display *display = self->view.lab->display;
    const char *refusal = editor_refusal(lab_editor(self->view.lab));
    Tool tool = self->tools.tool;
    if (refusal)
        say(display, box, UI_INK_ACCENT, "%s.", refusal);
    else if (self->tools.patrol >= 0)
        say(display, box, UI_INK_DIM, "Click to add a waypoint, and right click one to remove it.");
    else if (tool.kind == TOOL_MOVE)
        say(display, box, UI_INK_DIM, "Drag the hero, an item, an enemy or a waypoint.");
    else if (tool.kind == TOOL_REMOVE)
        say(display, box, UI_INK_DIM, "Click an item, an enemy or a waypoint to remove it.");
    else if (tool.kind == TOOL_LINK)
        say(display, box, UI_INK_DIM,
            "Click plates, levers and gates to give them this emblem, or take it off. Those with "
            "the same one, or none, work together.");
    else if (self->tools.has_corner)
        say(display, box, UI_INK_DIM, "Now the opposite corner. Right click to cancel.");
    else if (tool.kind == TOOL_PAINT && self->tools.shape != PAINT_BRUSH)
        say(display, box, UI_INK_DIM,
            self->tools.shape == PAINT_FILL ? "Click an area to fill it with %s."
                                            : "Drag out a rectangle of %s.",
            tool_subject(tool));
    else if (tool.kind == TOOL_PAINT)
        say(display, box, UI_INK_DIM,
            "Drag to paint %s. The hero's route, in yellow, follows as you go.",
            tool_subject(tool));
    else
        say(display, box, UI_INK_DIM, "Click to place the %s. Right click to remove things.",
            tool_subject(tool));
}

static void draw_reach(EditView *self, Ui *ui, SDL_Rect box)
{
    const EditPreview *preview = &self->preview;
    Words words =
        format_words("%s of %s tiles in reach", count_words(preview->reach.reachable).text,
                     count_words(preview->reach.walkable).text);
    if (preview->stranded)
        words = format_words("%s %s out of reach", count_words(preview->stranded).text,
                             preview->stranded == 1 ? "item is" : "items are");
    if (!preview->stranded && lab_sim(self->view.lab)->level->exit_count > 0)
        win_check_draw(&self->win_check, self->view.lab, box, words.text);
    else
        ui_label(ui, box, UI_SMALL, preview->stranded ? UI_INK_DANGER : UI_INK, TEXT_CENTRE,
                 words.text);
}

static void draw_buttons(EditView *self, SDL_Rect row)
{
    Lab *lab = self->view.lab;
    Ui *ui = lab->display->ui;
    const Editor *editor = lab_editor(lab);
    bool unsaved = document_is_unsaved(lab_document(lab));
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
        lab->exit.to = GO_BLANK_MAP;
    if (!lab->session->source.is_being_made &&
        button_at_right(ui, &row,
                        (UiButton){"Test from start", "icon.restart",
                                   .tip = "Play it, and come back to it as it is now"})) {
        lab->session->source.is_being_made = true;
        lab->exit.to = GO_BACK;
    }
    draw_reach(self, ui, row);
}

static void shade_rectangle(const EditView *self, TileRange range)
{
    const Lab *lab = self->view.lab;
    const Camera *camera = lab->session->view.camera;
    SDL_Rect rest = camera_range_rect(camera, range);
    SDL_Rect tile = camera_tile_rect(camera, self->tools.corner);
    SDL_Rect parts[5];
    parts[0] = cut_top(&rest, tile.h);
    parts[1] = cut_bottom(&rest, tile.h);
    parts[2] = cut_left(&rest, tile.w);
    parts[3] = cut_right(&rest, tile.w);
    parts[4] = rest;
    for (int i = 0; i < 4 + self->tools.is_solid; i++)
        if (SDL_IntersectRect(&parts[i], &camera->viewport, &rest))
            ui_fill(lab->display->ui, rest, colour_with_alpha(COLOUR_CURSOR, 70));
}

static void draw_cursor(const EditView *self)
{
    const Camera *camera = self->view.lab->session->view.camera;
    Tile hover = pointed_tile(self->view.lab->display, camera);
    const ToolState *tools = &self->tools;
    bool has_brush =
        tools->tool.kind == TOOL_PAINT && tools->shape == PAINT_BRUSH && tools->patrol < 0;
    int radius = has_brush ? tools->radius : 0;
    if (tools->stroke == STROKE_RECTANGLE)
        hover = tools->last;
    Tile corner = tools->has_corner ? tools->corner : hover;
    if (tile_is_none(hover))
        hover = corner;
    TileRange brush = {MIN(hover.x, corner.x) - radius, MIN(hover.y, corner.y) - radius,
                       MAX(hover.x, corner.x) + radius + 1, MAX(hover.y, corner.y) + radius + 1};
    if (tools->has_corner)
        shade_rectangle(self, brush);
    if (!tile_is_none(hover))
        lab_art_corners(self->view.lab->art, camera, camera_range_rect(camera, brush),
                        COLOUR_CURSOR);
}

static void draw(View *view, Places places)
{
    EditView *self = (EditView *)view;
    Lab *lab = view->lab;
    SDL_Rect side = lab_split(lab, places.body);
    apply_edits(self);
    edit_preview_update(&self->preview, lab, self->tools.stroke != STROKE_NONE);
    edit_preview_draw(&self->preview, lab, self->tools.patrol);
    win_check_draw_walk(&self->win_check, lab);
    draw_cursor(self);
    lab_draw_map_controls(lab, lab->session->view.camera);
    draw_panel(self, side);
    explain(self, places.words);
    draw_buttons(self, places.controls);
}

static void clear(View *view)
{
    win_check_forget(&((EditView *)view)->win_check);
    edit_preview_clear(&((EditView *)view)->preview);
}

View *edit_view_new(Lab *lab)
{
    static const ViewType type = {enter, leave, handle, update, draw, clear};
    EditView *self = g_new0(EditView, 1);
    self->view = (View){&type, lab};
    self->tools = (ToolState){.tool = {TOOL_PAINT, TERRAIN_WALL}, .patrol = -1};
    return &self->view;
}
