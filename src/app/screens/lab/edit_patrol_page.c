// The page for the patrol that is being drawn.
#include "edit_forms.h"

#include "tiptoe/sim/enemy_kind.h"

void commit_as_stroke(Editor *editor, Level *changed)
{
    editor_end_stroke(editor);
    editor_commit(editor, changed);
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
        commit_as_stroke(editor, level);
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
