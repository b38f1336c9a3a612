#include "edit_forms.h"

#include "tiptoe/sim/enemy_kind.h"

// As a stroke of its own.
static void commit(Editor *editor, Level *changed)
{
    editor_end_stroke(editor);
    editor_commit(editor, changed);
    editor_end_stroke(editor);
}

static void resize(Editor *editor, int width, int height)
{
    editor_end_stroke(editor);
    editor_resize(editor, width, height);
    editor_end_stroke(editor);
}

static bool draw_repeat(Form *form, Patrol *patrol)
{
    const char *names[] = {repeat_name(REPEAT_ONCE), repeat_name(REPEAT_LOOP),
                           repeat_name(REPEAT_BOUNCE)};
    int chosen = (int)patrol->repeat;
    form_heading(form, "At the last waypoint");
    bool changed = ui_choice(form->display->ui, form_row(form, UI_SMALL_ROW), names,
                             G_N_ELEMENTS(names), &chosen);
    patrol->repeat = (Repeat)chosen;
    return changed;
}

static bool draw_facing(Form *form, Patrol *patrol)
{
    static const char *const names[] = {"right", "left", "down", "up"};
    int chosen = patrol->facing == DIR_NONE ? DIR_DOWN : (int)patrol->facing;
    form_heading(form, "Facing");
    if (!ui_choice(form->display->ui, form_row(form, UI_SMALL_ROW), names, G_N_ELEMENTS(names),
                   &chosen))
        return false;
    patrol->facing = (Direction)chosen;
    return true;
}

static bool draw_every(Form *form, Patrol *patrol)
{
    Words every = patrol->every ? format_words("%.3g s", (double)patrol->every / TICKS_PER_SECOND)
                                : format_words("never");
    int change = form_stepper(form, "Another every", every.text);
    patrol->every = MAX(0, patrol->every + change * TICKS_PER_SECOND);
    return change != 0;
}

void patrol_page_draw(Form *form, ToolState *tools, Editor *editor)
{
    Ui *ui = form->display->ui;
    int index = tools->patrol;
    Patrol shown = editor_level(editor)->patrols[index];
    const EnemyKind *kind = enemy_kind(shown.kind);
    Thing last = {THING_WAYPOINT, shown.waypoints[shown.waypoint_count - 1], index,
                  shown.waypoint_count - 1};
    ui_label(ui, form_row(form, UI_SMALL_ROW), UI_STRONG, UI_INK, TEXT_LEFT,
             format_words("%s's patrol", capitalised(kind->name).text).text);
    form_paragraph(form, UI_SMALL, UI_INK, "Click the map to add a waypoint. Drag one to move it.");
    form_fact(form, "Waypoints", "%d", shown.waypoint_count);

    bool on_post = shown.waypoint_count == 1 && kind->has_cone;
    bool changed = on_post ? draw_facing(form, &shown) : draw_repeat(form, &shown);
    if (!kind->chases)
        changed |= draw_every(form, &shown);
    if (changed) {
        Level *level = level_copy(editor_level(editor));
        Patrol *patrol = &level->patrols[index];
        patrol->repeat = shown.repeat;
        patrol->every = shown.every;
        patrol->facing = shown.facing;
        commit(editor, level);
    }

    form_row(form, UI_GAP);
    UiButton remove = {.label = last.waypoint ? "Remove last waypoint" : "Remove patrol",
                       .icon = "icon.eraser"};
    if (ui_button(ui, form_row(form, UI_SMALL_ROW), remove)) {
        editor_remove(editor, last);
        editor_end_stroke(editor);
        tools->patrol = last.waypoint ? index : -1;
    }
    UiButton done = {.label = "Done",
                     .icon = "icon.check",
                     .tip = "Back to the tools",
                     .key = "Enter",
                     .primary = true};
    if (ui_button(ui, form_row(form, UI_ROW), done))
        tools->patrol = -1;
}

// Any two numbers will do, such as "24 x 14".
static void resize_as_typed(Editor *editor, const char *typed)
{
    char *rest;
    gint64 width = g_ascii_strtoll(typed, &rest, 10);
    while (*rest && !g_ascii_isdigit(*rest))
        rest++;
    gint64 height = g_ascii_strtoll(rest, NULL, 10);
    resize(editor, (int)CLAMP(width, 0, INT_MAX), (int)CLAMP(height, 0, INT_MAX));
}

void map_fields_commit(MapFields *fields, Editor *editor)
{
    if (fields->name_typed || fields->hint_typed) {
        Level *level = level_copy(editor_level(editor));
        if (fields->name_typed)
            level_set_name(level, g_strstrip(fields->name));
        if (fields->hint_typed)
            level_set_hint(level, g_strstrip(fields->hint));
        commit(editor, level);
    }
    if (fields->size_typed)
        resize_as_typed(editor, fields->size);
    fields->name_typed = fields->hint_typed = fields->size_typed = false;
}

// As much as fits, in whole characters.
static void fill_field(char *field, size_t size, const char *text)
{
    const char *end;
    g_strlcpy(field, text, size);
    g_utf8_validate(field, -1, &end);
    field[end - field] = '\0';
}

static void draw_fields(Form *form, MapFields *fields, Editor *editor)
{
    Ui *ui = form->display->ui;
    if (!ui_is_typing(ui)) {
        map_fields_commit(fields, editor);
        const Level *level = editor_level(editor);
        fill_field(fields->name, sizeof fields->name, level->name);
        fill_field(fields->hint, sizeof fields->hint, level->hint);
        g_snprintf(fields->size, sizeof fields->size, "%d × %d", level->grid.width,
                   level->grid.height);
    }
    form_heading(form, "Name and hint");
    fields->name_typed |=
        ui_text_field(ui, form_row(form, UI_SMALL_ROW), fields->name, sizeof fields->name, "Name");
    fields->hint_typed |= ui_text_field(ui, form_row(form, UI_SMALL_ROW), fields->hint,
                                        sizeof fields->hint, "A line of help");
    form_heading(form, "Size");
    fields->size_typed |= ui_text_field(ui, form_row(form, UI_SMALL_ROW), fields->size,
                                        sizeof fields->size, "Width × height");
}

static void draw_rules(Form *form, Editor *editor)
{
    Ui *ui = form->display->ui;
    Level shown = *editor_level(editor);
    bool greedy = shown.hero == ALGORITHM_GREEDY;
    form_heading(form, "Rules");
    bool changed = ui_toggle(ui, form_row(form, UI_SMALL_ROW), "Greedy hero", &greedy);
    changed |= ui_toggle(ui, form_row(form, UI_SMALL_ROW), "Diagonals", &shown.diagonal);
    int pebbles = form_stepper(form, "Pebbles", count_words(shown.pebbles).text);
    if (!changed && !pebbles)
        return;
    Level *level = level_copy(editor_level(editor));
    level->hero = greedy ? ALGORITHM_GREEDY : ALGORITHM_ASTAR;
    level->diagonal = shown.diagonal;
    level->pebbles = CLAMP(shown.pebbles + pebbles, 0, LEVEL_MAX_PEBBLES);
    commit(editor, level);
}

void map_page_draw(Form *form, MapFields *fields, Editor *editor)
{
    draw_fields(form, fields, editor);
    Grid grid = editor_level(editor)->grid;
    int wider = form_stepper(form, "Width", count_words(grid.width).text);
    int higher = form_stepper(form, "Height", count_words(grid.height).text);
    if (wider || higher)
        resize(editor, grid.width + wider, grid.height + higher);
    draw_rules(form, editor);
}
