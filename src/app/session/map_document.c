#include "map_document.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

#include "campaign/own_maps.h"
#include "platform/folders.h"
#include "tiptoe/io/share_code.h"
#include "tiptoe/io/text_map.h"

// A draft is a text map whose first line says which state of the file it was edited from.
static const char draft_heading[] = "; Unsaved edits of ";

typedef struct Rules {
    Algorithm hero;
    bool diagonal;
} Rules;

struct MapDocument {
    Editor *editor;
    char *folder, *path;
    char *text;           // whose comments and layout a save keeps
    char *checksum;       // of the file that the edits were made to
    char *draft_checksum; // of the draft that holds these edits, or NULL
    char *discarded;      // where a discarded draft went, or NULL
    Rules played, own;    // as it was opened, and as its file has them
    int saved_revision, drafted_revision;
    bool offers_draft, draft_failed, is_abandoned;
};

static char *checksum_of(const char *text)
{
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text ? text : "", -1);
}

static bool file_has_checksum(const char *path, const char *checksum)
{
    g_autofree char *text = file_read(path, FILE_MAX_BYTES, NULL, NULL);
    g_autofree char *found = checksum_of(text);
    return text && g_str_equal(found, checksum);
}

static char *draft_path(const char *folder, const char *path)
{
    g_autofree char *id = checksum_of(path);
    g_autofree char *name = g_strdup_printf("%.16s.txt", id);
    return g_build_filename(folder, "drafts", name, NULL);
}

bool draft_exists(const char *folder, const char *path)
{
    g_autofree char *draft = folder ? draft_path(folder, path) : NULL;
    return draft && g_file_test(draft, G_FILE_TEST_IS_REGULAR);
}

// Takes over both strings.
static void set_origin(MapDocument *document, char *text, char *checksum)
{
    g_free(document->text);
    g_free(document->checksum);
    document->text = text;
    document->checksum = checksum;
}

MapDocument *document_new(const Level *level, const char *path, const char *text,
                          const char *folder)
{
    MapDocument *document = g_new0(MapDocument, 1);
    document->editor = editor_new(level);
    document->played = document->own = (Rules){level->hero, level->diagonal};
    document->folder = g_strdup(folder);
    document->path = g_strdup(path);
    document->offers_draft = draft_exists(folder, path);
    set_origin(document, g_strdup(text), checksum_of(text));
    return document;
}

void document_note_own_rules(MapDocument *document, const Level *own)
{
    document->own = (Rules){own->hero, own->diagonal};
}

Editor *document_editor(const MapDocument *document)
{
    return document->editor;
}

bool document_is_unsaved(const MapDocument *document)
{
    return editor_revision(document->editor) != document->saved_revision;
}

// Whether the level has only the name of its file, which the file itself does not give.
static bool is_named_after_file(const MapDocument *document)
{
    g_autofree char *name = g_path_get_basename(document->path);
    g_autofree char *expected = g_strconcat(editor_level(document->editor)->name, ".", NULL);
    if (!document->text || !g_str_has_prefix(name, expected) ||
        strchr(name + strlen(expected), '.'))
        return false;
    g_autoptr(Level) written = text_map_parse("", document->text, strlen(document->text), NULL);
    return written && *written->name == '\0';
}

// It differs from the file only in what was edited.
static char *edited_text(const MapDocument *document, bool in_place)
{
    Level level = *editor_level(document->editor);
    char no_name[] = "";
    if (level.hero == document->played.hero)
        level.hero = document->own.hero;
    if (level.diagonal == document->played.diagonal)
        level.diagonal = document->own.diagonal;
    if (in_place && is_named_after_file(document))
        level.name = no_name;
    return text_map_format(&level, document->text);
}

static char *new_own_path(const MapDocument *document, const char *title)
{
    g_autofree char *folder = own_maps_folder(document->folder);
    return unused_path(folder, title, ".txt");
}

// NULL if the file may be written over.
static const char *why_not_in_place(const MapDocument *document)
{
    if (path_is_shipped(document->path))
        return "the original came with the game";
    if (map_format_of(document->path) != MAP_TEXT)
        return "the original is not a text map";
    if (!file_has_checksum(document->path, document->checksum))
        return "the original has changed on disk";
    return file_can_write(document->path, NULL) ? NULL : "the original cannot be written";
}

static void claim_draft(MapDocument *document, const char *text)
{
    g_free(document->draft_checksum);
    document->draft_checksum = checksum_of(text);
}

// Otherwise there is none, or it is from an earlier day or another window.
static bool owns_draft(const MapDocument *document)
{
    if (!document->draft_checksum)
        return false;
    g_autofree char *draft = draft_path(document->folder, document->path);
    return file_has_checksum(draft, document->draft_checksum);
}

static void remove_draft(const MapDocument *document)
{
    g_autofree char *draft = draft_path(document->folder, document->path);
    (void)g_remove(draft); // one that stays is only offered again
}

static bool has_folder(const MapDocument *document, GError **error)
{
    if (!document->folder)
        g_set_error(error, IO_ERROR, IO_ERROR_ACCESS,
                    "there is no folder for your maps; check that your home folder can be written");
    return document->folder != NULL;
}

// The draft goes by the file's name, so the old one is removed.
static void set_path(MapDocument *document, const char *path)
{
    char *copy = g_strdup(path);
    if (owns_draft(document))
        remove_draft(document);
    g_free(document->path);
    document->path = copy;
    document->offers_draft = draft_exists(document->folder, document->path);
}

static const char *save_to(MapDocument *document, const char *path, GError **error)
{
    g_autofree char *text = edited_text(document, g_strcmp0(path, document->path) == 0);
    if (!write_in_folder(path, text, error))
        return NULL;
    set_path(document, path);
    set_origin(document, g_strdup(text), checksum_of(text));
    editor_end_stroke(document->editor);
    document->saved_revision = document->drafted_revision = editor_revision(document->editor);
    return document->path;
}

const char *document_save(MapDocument *document, const char **why_new, GError **error)
{
    *why_new = document->path ? why_not_in_place(document) : NULL;
    if (document->path && !*why_new)
        return save_to(document, document->path, error);
    if (!has_folder(document, error))
        return NULL;
    g_autofree char *path = new_own_path(document, editor_level(document->editor)->name);
    return save_to(document, path, error);
}

// NULL if it is taken.
static char *path_if_free(const char *folder, const char *title, GError **error)
{
    g_autofree char *path = path_for_title(folder, title, ".txt");
    if (!g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
        return g_steal_pointer(&path);
    g_autofree char *name = g_filename_display_basename(path);
    g_set_error(error, IO_ERROR, IO_ERROR_ACCESS, "%s exists already; type another name", name);
    return NULL;
}

const char *document_save_as(MapDocument *document, const char *title, GError **error)
{
    g_autofree char *folder =
        has_folder(document, error) ? own_maps_folder(document->folder) : NULL;
    g_autofree char *path = folder ? path_if_free(folder, title, error) : NULL;
    return path ? save_to(document, path, error) : NULL;
}

bool document_is_own_map(const MapDocument *document)
{
    if (!document->folder || !document->path || map_format_of(document->path) != MAP_TEXT)
        return false;
    g_autofree char *folder = own_maps_folder(document->folder);
    return g_str_has_prefix(document->path, folder) &&
           G_IS_DIR_SEPARATOR(document->path[strlen(folder)]);
}

const char *document_rename(MapDocument *document, const char *title, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(document->path);
    g_autofree char *path = path_if_free(folder, title, error);
    if (!path || !move_file(document->path, path, error))
        return NULL;
    if (document->offers_draft) {
        g_autofree char *old = draft_path(document->folder, document->path);
        g_autofree char *new = draft_path(document->folder, path);
        if (!draft_exists(document->folder, path))
            move_file(old, new, NULL);
    }
    set_path(document, path);
    document->drafted_revision = -1;
    return document->path;
}

bool document_delete(MapDocument *document, GError **error)
{
    g_autofree char *folder = deleted_maps_folder(document->folder);
    g_autofree char *moved = move_into_folder(document->path, folder, error);
    if (!moved || !document_is_unsaved(document))
        return moved != NULL;
    g_autofree char *title = g_strconcat("unsaved ", editor_level(document->editor)->name, NULL);
    g_autofree char *edits = unused_path(folder, title, ".txt");
    save_to(document, edits, NULL); // failing that, they stay in the draft
    return true;
}

bool document_draft_is_due(const MapDocument *document)
{
    return document->folder && editor_revision(document->editor) != document->drafted_revision;
}

static const char *map_in_draft(const char *text)
{
    const char *newline = strchr(text, '\n');
    return newline && g_str_has_prefix(text, draft_heading) ? newline + 1 : text;
}

// Moves the draft to the player's maps.
static bool rescue_draft(MapDocument *document, GError **error)
{
    g_autofree char *draft = draft_path(document->folder, document->path);
    g_autofree char *title = g_strconcat("recovered ", editor_level(document->editor)->name, NULL);
    g_autofree char *path = new_own_path(document, title);
    g_autofree char *text = file_read(draft, FILE_MAX_BYTES, NULL, error);
    if (!text || !write_in_folder(path, map_in_draft(text), error))
        return false;
    remove_draft(document);
    document->offers_draft = false;
    return true;
}

static bool write_draft(MapDocument *document, GError **error)
{
    if (draft_exists(document->folder, document->path) && !owns_draft(document) &&
        !rescue_draft(document, error))
        return false;
    g_autofree char *map = edited_text(document, false);
    // A byte order mark is only allowed at the very start.
    const char *body = g_str_has_prefix(map, "\xEF\xBB\xBF") ? map + 3 : map;
    g_autofree char *text = g_strconcat(draft_heading, document->checksum, "\n", body, NULL);
    g_autofree char *path = draft_path(document->folder, document->path);
    if (!write_in_folder(path, text, error))
        return false;
    claim_draft(document, text);
    return true;
}

bool document_keep_draft(MapDocument *document, GError **error)
{
    if (!document_draft_is_due(document) && !document->draft_failed)
        return true;
    document->drafted_revision = editor_revision(document->editor);
    bool unsaved = document_is_unsaved(document);
    document->draft_failed = unsaved && !write_draft(document, error);
    if (!unsaved && owns_draft(document))
        remove_draft(document);
    return !document->draft_failed;
}

bool document_is_at_risk(const MapDocument *document)
{
    return document_is_unsaved(document) && !document->is_abandoned &&
           (!document->folder || document->draft_failed);
}

void document_abandon(MapDocument *document)
{
    document->is_abandoned = true;
}

// Beside the map, in the home folder, or among temporary files; failing those, as a share code.
static void write_anywhere(const MapDocument *document)
{
    const Level *level = editor_level(document->editor);
    g_autofree char *text = edited_text(document, false);
    g_autofree char *title = g_strconcat("recovered ", level->name, NULL);
    g_autofree char *beside = document->path && !path_is_shipped(document->path)
                                  ? g_path_get_dirname(document->path)
                                  : g_strdup(g_get_home_dir());
    const char *const folders[] = {beside, g_get_home_dir(), g_get_tmp_dir()};
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *path = unused_path(folders[i], title, ".txt");
        if (file_write(path, text, strlen(text), NULL)) {
            g_autofree char *printable = text_printable(path);
            fprintf(stderr, "tiptoe: your unsaved edits are in %s\n", printable);
            return;
        }
    }
    g_autofree char *code = share_code_format(level, NULL, NULL);
    fprintf(stderr, "tiptoe: no file could take your unsaved edits; this code holds them:\n%s\n",
            code);
}

void document_free(MapDocument *document)
{
    if (!document)
        return;
    document_keep_draft(document, NULL);
    if (document_is_at_risk(document))
        write_anywhere(document);
    // A map with no file is never opened again, so its draft would not be found.
    if (!document->path && owns_draft(document))
        rescue_draft(document, NULL);
    editor_free(document->editor);
    set_origin(document, NULL, NULL);
    g_free(document->draft_checksum);
    g_free(document->discarded);
    g_free(document->folder);
    g_free(document->path);
    g_free(document);
}

bool document_offers_draft(const MapDocument *document)
{
    return document->offers_draft;
}

bool document_restore_draft(MapDocument *document, GError **error)
{
    g_autofree char *path = draft_path(document->folder, document->path);
    size_t length;
    g_autofree char *text = file_read(path, FILE_MAX_BYTES, &length, error);
    Level *level = text ? text_map_parse(path, text, length, error) : NULL;
    if (!level)
        return false;
    editor_end_stroke(document->editor);
    editor_commit(document->editor, level);
    editor_end_stroke(document->editor);

    const char *map = map_in_draft(text);
    if (map != text) {
        const char *checksum = text + strlen(draft_heading);
        set_origin(document, g_strdup(map), g_strndup(checksum, (size_t)(map - 1 - checksum)));
    }
    claim_draft(document, text);
    document->offers_draft = false;
    document->drafted_revision = -1;
    return true;
}

bool document_discard_draft(MapDocument *document, GError **error)
{
    g_autofree char *draft = draft_path(document->folder, document->path);
    g_autofree char *folder = deleted_maps_folder(document->folder);
    g_autofree char *title = g_strconcat("discarded ", editor_level(document->editor)->name, NULL);
    g_autofree char *path = unused_path(folder, title, ".txt");
    if (!move_file(draft, path, error))
        return false;
    g_free(document->discarded);
    document->discarded = g_steal_pointer(&path);
    document->offers_draft = false;
    return true;
}

bool document_can_undo_discard(const MapDocument *document)
{
    return document->discarded && editor_revision(document->editor) == 0 &&
           !draft_exists(document->folder, document->path);
}

bool document_undo_discard(MapDocument *document, GError **error)
{
    g_autofree char *draft = draft_path(document->folder, document->path);
    g_autofree char *discarded = g_steal_pointer(&document->discarded);
    document->offers_draft = move_file(discarded, draft, error);
    return document->offers_draft;
}
