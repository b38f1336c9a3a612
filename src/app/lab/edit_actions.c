#include "edit_actions.h"

#include "form.h"

Workpiece *desk_workpiece(const Desk *desk)
{
    Session *session = desk->session;
    if (!session->workpiece)
        session->workpiece = workpiece_new(desk_sim(desk)->level, session->path,
                                           session->file->text, desk->profile->folder);
    return session->workpiece;
}

Editor *desk_editor(const Desk *desk)
{
    return workpiece_editor(desk_workpiece(desk));
}

bool desk_apply_edits(Desk *desk, int *revision)
{
    Editor *editor = desk_editor(desk);
    if (editor_revision(editor) == *revision)
        return false;
    *revision = editor_revision(editor);
    session_edit(desk->session, level_copy(editor_level(editor)));
    desk->session->unsaved_edits = workpiece_is_unsaved(desk_workpiece(desk));
    return true;
}

void desk_save(Desk *desk)
{
    Toasts *toasts = desk->stage->toasts;
    GError *error = NULL;
    const char *why_new;
    const char *path = workpiece_save(desk_workpiece(desk), &why_new, &error);
    toasts_add_error(toasts, error);
    if (!path)
        return;
    bool is_new = g_strcmp0(path, desk->session->path) != 0;
    g_autofree char *name = g_filename_display_basename(path);
    session_saved_as(desk->session, path);
    toasts_add(toasts, TOAST_NOTE, "Saved %s%s%s%s", name, is_new ? " in Your maps" : "",
               why_new ? ", since " : "", why_new ? why_new : "");
}

void desk_keep_draft(Desk *desk)
{
    Workpiece *piece = desk_workpiece(desk);
    GError *error = NULL;
    bool offered = workpiece_offers_draft(piece);
    workpiece_keep_draft(piece, &error);
    g_prefix_error(&error, "Your edits have no draft: ");
    toasts_add_error(desk->stage->toasts, error);
    if (offered && !workpiece_offers_draft(piece))
        toasts_add(desk->stage->toasts, TOAST_NOTE, "Your earlier edits are now in Your maps");
}

bool desk_may_leave_level(Desk *desk)
{
    if (desk->warned_of_loss || !workpiece_is_at_risk(desk_workpiece(desk)))
        return true;
    desk->warned_of_loss = true;
    toasts_add(desk->stage->toasts, TOAST_NOTE,
               "Your edits would be lost. Save them, or choose that again to leave without them.");
    return false;
}

bool desk_offer_draft(Desk *desk, SDL_Rect *area)
{
    Ui *ui = desk->stage->ui;
    Workpiece *piece = desk_workpiece(desk);
    if (!workpiece_offers_draft(piece))
        return false;
    SDL_Rect strip = cut_top(area, ui_px(ui, UI_SMALL_ROW + 2 * UI_GAP));
    ui_panel(ui, strip, UI_NOTICE);
    strip = rect_inset(strip, ui_px(ui, UI_PAD), ui_px(ui, UI_GAP));
    if (button_at_right(ui, &strip, (UiButton){.label = "Discard them"}))
        workpiece_discard_draft(piece);
    bool restore =
        button_at_right(ui, &strip, (UiButton){.label = "Restore them", .primary = true});
    if (restore) {
        int revision = editor_revision(workpiece_editor(piece));
        GError *error = NULL;
        workpiece_restore_draft(piece, &error);
        toasts_add_error(desk->stage->toasts, error);
        desk_apply_edits(desk, &revision);
        desk->wanted_view = VIEW_EDIT;
    }
    ui_label(ui, strip, UI_BODY, UI_INK, TEXT_LEFT, "You left unsaved edits of this map.");
    return restore;
}
