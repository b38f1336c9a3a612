// The File page of the Edit view: Save as, rename, delete, and copying the level as a code.
#include "common/edit_actions.h"
#include "edit_forms.h"
#include "platform/host.h"
#include "session/sharing.h"

static void follow_file(Lab *lab, const char *path, GError *error, const char *done)
{
    toasts_add_error(lab->display->toasts, error);
    if (!path)
        return;
    session_saved_as(lab->session, path);
    lab->session->unsaved_edits = document_is_unsaved(lab_document(lab));
    g_autofree char *name = g_filename_display_basename(path);
    toasts_add(lab->display->toasts, TOAST_NOTE, "%s %s", done, name);
}

static void save_as(Lab *lab, const char *title)
{
    GError *error = NULL;
    const char *path = document_save_as(lab_document(lab), title, &error);
    follow_file(lab, path, error, "Saved in Your maps as");
    if (path)
        g_free(host_offer_file(path));
}

static void rename_to(Lab *lab, const char *title)
{
    GError *error = NULL;
    const char *path = document_rename(lab_document(lab), title, &error);
    follow_file(lab, path, error, "The file is now");
}

static void delete_file(Lab *lab)
{
    GError *error = NULL;
    if (document_delete(lab_document(lab), &error)) {
        toasts_add(lab->display->toasts, TOAST_NOTE,
                   "The map is in Levels, Your maps, Deleted. You can restore it from there.");
        lab->exit.to = GO_TITLE;
    }
    toasts_add_error(lab->display->toasts, error);
}

void file_page_draw(Form *form, FilePage *page, Lab *lab)
{
    Ui *ui = form->display->ui;
    const MapDocument *document = lab_document(lab);
    const char *path = lab->session->source.path;
    g_autofree char *name = path ? g_filename_display_basename(path) : NULL;
    form_heading(form, "This file");
    form_paragraph(form, UI_SMALL, name ? UI_INK : UI_INK_DIM, name ? name : "Not saved yet");

    form_heading(form, "Another name");
    const char *usual = editor_level(lab_editor(lab))->name;
    ui_text_field(ui, form_row(form, UI_SMALL_ROW), page->title, sizeof page->title, usual);
    const char *title = *page->title ? page->title : usual;
    if (ui_button(ui, form_row(form, UI_SMALL_ROW),
                  (UiButton){"Save as", "icon.save", .tip = "A new file in Your maps"}))
        save_as(lab, title);
    bool is_own = document_is_own_map(document);
    if (is_own && ui_button(ui, form_row(form, UI_SMALL_ROW),
                            (UiButton){"Rename", "icon.pencil", .tip = "Give this file that name"}))
        rename_to(lab, title);

    form_heading(form, "Send it");
    if (ui_button(ui, form_row(form, UI_SMALL_ROW),
                  (UiButton){copy_code_label(), .icon = "icon.share"}))
        session_copy_code(lab->session);
    form_paragraph(form, UI_SMALL, UI_INK_DIM,
                   "To send your go too, win a test from the start, and copy the code there.");
    if (!is_own)
        return;
    form_row(form, UI_GAP);
    if (ui_button(ui, form_row(form, UI_SMALL_ROW),
                  (UiButton){"Delete", "icon.delete", .tip = "It can be restored in Your maps"}))
        delete_file(lab);
}
