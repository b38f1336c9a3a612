#include "edit_actions.h"

#include "form.h"

Workpiece *bench_workpiece(const Bench *bench)
{
    Session *session = bench->session;
    if (!session->workpiece)
        session->workpiece = workpiece_new(bench_sim(bench)->level, session->path,
                                           session->file->text, bench->profile->folder);
    return session->workpiece;
}

Editor *bench_editor(const Bench *bench)
{
    return workpiece_editor(bench_workpiece(bench));
}

bool bench_apply_edits(Bench *bench, int *revision)
{
    Editor *editor = bench_editor(bench);
    if (editor_revision(editor) == *revision)
        return false;
    *revision = editor_revision(editor);
    session_edit(bench->session, level_copy(editor_level(editor)));
    bench->session->unsaved_edits = workpiece_is_unsaved(bench_workpiece(bench));
    return true;
}

void bench_save(Bench *bench)
{
    Toasts *toasts = bench->stage->toasts;
    GError *error = NULL;
    const char *why_new;
    const char *path = workpiece_save(bench_workpiece(bench), &why_new, &error);
    toasts_add_error(toasts, error);
    if (!path)
        return;
    session_saved_as(bench->session, path);

    if (why_new)
        toasts_add(toasts, TOAST_NOTE, "Saved among your own maps, since %s: %s", why_new, path);
    else
        toasts_add(toasts, TOAST_NOTE, "Saved %s", path);
}

void bench_keep_draft(Bench *bench)
{
    GError *error = NULL;
    if (bench->session->workpiece)
        workpiece_keep_draft(bench->session->workpiece, &error);
    toasts_add_error(bench->stage->toasts, error);
}

bool bench_offer_draft(Bench *bench, SDL_Rect *area)
{
    Ui *ui = bench->stage->ui;
    Workpiece *piece = bench_workpiece(bench);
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
        toasts_add_error(bench->stage->toasts, error);
        bench_apply_edits(bench, &revision);
        bench->wanted_view = VIEW_EDIT;
    }
    ui_label(ui, strip, UI_BODY, UI_INK, TEXT_LEFT, "You left unsaved edits of this map.");
    return restore;
}
