#include "edit_actions.h"

#include "form.h"

static void note_own_rules(MapDocument *document, const MapSource *source)
{
    MapOptions plain = source->options;
    if (!source->path || (!plain.has_hero && !plain.diagonal))
        return;
    plain.has_hero = plain.diagonal = false;
    g_autoptr(MapFile) file = map_load(source->path, &plain, NULL);
    if (file)
        document_note_own_rules(document, file->level);
}

MapDocument *lab_document(const Lab *lab)
{
    Session *session = lab->session;
    if (!session->document) {
        session->document = document_new(lab_sim(lab)->level, session->source.path,
                                         session->source.file->text, lab->profile->folder);
        note_own_rules(session->document, &session->source);
    }
    return session->document;
}

Editor *lab_editor(const Lab *lab)
{
    return document_editor(lab_document(lab));
}

bool lab_apply_edits(Lab *lab, int *revision)
{
    Editor *editor = lab_editor(lab);
    if (editor_revision(editor) == *revision)
        return false;
    *revision = editor_revision(editor);
    session_edit(lab->session, level_copy(editor_level(editor)));
    lab->session->unsaved_edits = document_is_unsaved(lab_document(lab));
    return true;
}

void lab_save(Lab *lab)
{
    Toasts *toasts = lab->display->toasts;
    GError *error = NULL;
    const char *why_new;
    const char *path = document_save(lab_document(lab), &why_new, &error);
    toasts_add_error(toasts, error);
    if (!path)
        return;
    bool is_new = g_strcmp0(path, lab->session->source.path) != 0;
    g_autofree char *name = g_filename_display_basename(path);
    session_saved_as(lab->session, path);
    toasts_add(toasts, TOAST_NOTE, "Saved %s%s%s%s", name, is_new ? " in Your maps" : "",
               why_new ? ", since " : "", why_new ? why_new : "");
}

void lab_keep_draft(Lab *lab)
{
    MapDocument *document = lab_document(lab);
    GError *error = NULL;
    bool offered = document_offers_draft(document);
    document_keep_draft(document, &error);
    g_prefix_error(&error, "Your edits have no draft: ");
    toasts_add_error(lab->display->toasts, error);
    if (offered && !document_offers_draft(document))
        toasts_add(lab->display->toasts, TOAST_NOTE, "Your earlier edits are now in Your maps");
}

bool lab_offer_draft(Lab *lab, SDL_Rect *area)
{
    Ui *ui = lab->display->ui;
    MapDocument *document = lab_document(lab);
    if (!document_offers_draft(document) && !document_can_undo_discard(document))
        return false;
    SDL_Rect strip = cut_top(area, ui_px(ui, UI_SMALL_ROW + 2 * UI_GAP));
    ui_panel(ui, strip, UI_NOTICE);
    strip = rect_inset(strip, ui_px(ui, UI_PAD), ui_px(ui, UI_GAP));
    GError *error = NULL;
    if (!document_offers_draft(document)) {
        if (button_at_right(ui, &strip, (UiButton){"Undo", .icon = "icon.undo"}))
            document_undo_discard(document, &error);
        toasts_add_error(lab->display->toasts, error);
        ui_label(ui, strip, UI_BODY, UI_INK, TEXT_LEFT,
                 "Those edits are now among your deleted maps.");
        return false;
    }
    if (button_at_right(ui, &strip, (UiButton){.label = "Discard them"}))
        document_discard_draft(document, &error);
    bool restore =
        button_at_right(ui, &strip, (UiButton){.label = "Restore them", .primary = true});
    if (restore) {
        int revision = editor_revision(document_editor(document));
        document_restore_draft(document, &error);
        lab_apply_edits(lab, &revision);
        lab->wanted_view = VIEW_EDIT;
    }
    toasts_add_error(lab->display->toasts, error);
    ui_label(ui, strip, UI_BODY, UI_INK, TEXT_LEFT, "You left unsaved edits of this map.");
    return restore;
}
