#include "workpiece.h"

#include <glib/gstdio.h>
#include <string.h>

#include "folders.h"
#include "tiptoe/io/text_map.h"

// A draft is a text map whose first line says which state of the file it was edited from.
static const char draft_heading[] = "; Unsaved edits of ";

struct Workpiece {
    Editor *editor;
    char *folder, *path;
    char *text;           // whose comments and layout a save keeps
    char *checksum;       // of the file that the edits were made to
    char *draft_checksum; // of the draft that holds these edits, or NULL
    int saved_revision, drafted_revision;
    bool offers_draft, draft_failed;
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
static void set_origin(Workpiece *piece, char *text, char *checksum)
{
    g_free(piece->text);
    g_free(piece->checksum);
    piece->text = text;
    piece->checksum = checksum;
}

Workpiece *workpiece_new(const Level *level, const char *path, const char *text, const char *folder)
{
    Workpiece *piece = g_new0(Workpiece, 1);
    piece->editor = editor_new(level);
    piece->folder = g_strdup(folder);
    piece->path = g_strdup(path);
    piece->offers_draft = draft_exists(folder, path);
    set_origin(piece, g_strdup(text), checksum_of(text));
    return piece;
}

Editor *workpiece_editor(const Workpiece *piece)
{
    return piece->editor;
}

bool workpiece_is_unsaved(const Workpiece *piece)
{
    return editor_revision(piece->editor) != piece->saved_revision;
}

// The folder is made if need be. If that fails, so does the write, with the reason.
static bool write_in_folder(const char *path, const char *text, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0777);
    return file_write(path, text, strlen(text), error);
}

// A name among the player's maps that is not taken, made of the letters and digits of `title`.
static char *unused_path(const char *folder, const char *title)
{
    enum { LONGEST_STEM = 48 };
    g_auto(GStrv) words = g_str_tokenize_and_fold(title, NULL, NULL);
    g_autofree char *joined = g_strjoinv("-", words);
    g_autofree char *stem =
        g_utf8_substring(joined, 0, MIN(g_utf8_strlen(joined, -1), LONGEST_STEM));
    for (int copy = 1;; copy++) {
        g_autofree char *ending = copy > 1 ? g_strdup_printf("-%d.txt", copy) : g_strdup(".txt");
        g_autofree char *name = g_strconcat(*stem ? stem : "map", ending, NULL);
        char *path = g_build_filename(folder, "maps", name, NULL);
        if (!g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
            return path;
        g_free(path);
    }
}

// NULL if the file may be written over.
static const char *why_not_in_place(const Workpiece *piece)
{
    if (path_is_shipped(piece->path))
        return "the original came with the game";
    if (map_format_of(piece->path) != MAP_TEXT)
        return "the original is not a text map";
    if (!file_has_checksum(piece->path, piece->checksum))
        return "the original has changed on disk";
    return file_can_write(piece->path, NULL) ? NULL : "the original cannot be written";
}

static void claim_draft(Workpiece *piece, const char *text)
{
    g_free(piece->draft_checksum);
    piece->draft_checksum = checksum_of(text);
}

// Otherwise there is none, or it is from an earlier day or another window.
static bool owns_draft(const Workpiece *piece)
{
    if (!piece->draft_checksum)
        return false;
    g_autofree char *draft = draft_path(piece->folder, piece->path);
    return file_has_checksum(draft, piece->draft_checksum);
}

static void remove_draft(const Workpiece *piece)
{
    g_autofree char *draft = draft_path(piece->folder, piece->path);
    (void)g_remove(draft); // one that stays is only offered again
}

const char *workpiece_save(Workpiece *piece, const char **why_new, GError **error)
{
    const Level *level = editor_level(piece->editor);
    *why_new = piece->path ? why_not_in_place(piece) : NULL;
    bool in_place = piece->path && !*why_new;
    if (!in_place && !piece->folder) {
        g_set_error(error, IO_ERROR, IO_ERROR_ACCESS,
                    "there is no folder for your maps; check that your home folder can be written");
        return NULL;
    }
    g_autofree char *path =
        in_place ? g_strdup(piece->path) : unused_path(piece->folder, level->name);
    g_autofree char *text = text_map_format(level, piece->text);
    if (!write_in_folder(path, text, error))
        return NULL;

    if (owns_draft(piece))
        remove_draft(piece);
    g_free(piece->path);
    piece->path = g_steal_pointer(&path);
    piece->offers_draft = draft_exists(piece->folder, piece->path);
    set_origin(piece, g_strdup(text), checksum_of(text));
    editor_end_stroke(piece->editor);
    piece->saved_revision = piece->drafted_revision = editor_revision(piece->editor);
    return piece->path;
}

bool workpiece_draft_is_due(const Workpiece *piece)
{
    return piece->folder && editor_revision(piece->editor) != piece->drafted_revision;
}

static const char *map_in_draft(const char *text)
{
    const char *newline = strchr(text, '\n');
    return newline && g_str_has_prefix(text, draft_heading) ? newline + 1 : text;
}

// Moves the draft to the player's maps.
static bool rescue_draft(Workpiece *piece, GError **error)
{
    g_autofree char *draft = draft_path(piece->folder, piece->path);
    g_autofree char *title = g_strconcat("recovered ", editor_level(piece->editor)->name, NULL);
    g_autofree char *path = unused_path(piece->folder, title);
    g_autofree char *text = file_read(draft, FILE_MAX_BYTES, NULL, error);
    if (!text || !write_in_folder(path, map_in_draft(text), error))
        return false;
    workpiece_discard_draft(piece);
    return true;
}

static bool write_draft(Workpiece *piece, GError **error)
{
    if (draft_exists(piece->folder, piece->path) && !owns_draft(piece) &&
        !rescue_draft(piece, error))
        return false;
    g_autofree char *map = text_map_format(editor_level(piece->editor), piece->text);
    // A byte order mark is only allowed at the very start.
    const char *body = g_str_has_prefix(map, "\xEF\xBB\xBF") ? map + 3 : map;
    g_autofree char *text = g_strconcat(draft_heading, piece->checksum, "\n", body, NULL);
    g_autofree char *path = draft_path(piece->folder, piece->path);
    if (!write_in_folder(path, text, error))
        return false;
    claim_draft(piece, text);
    return true;
}

bool workpiece_keep_draft(Workpiece *piece, GError **error)
{
    if (!workpiece_draft_is_due(piece) && !piece->draft_failed)
        return true;
    piece->drafted_revision = editor_revision(piece->editor);
    bool unsaved = workpiece_is_unsaved(piece);
    piece->draft_failed = unsaved && !write_draft(piece, error);
    if (!unsaved && owns_draft(piece))
        remove_draft(piece);
    return !piece->draft_failed;
}

bool workpiece_is_at_risk(const Workpiece *piece)
{
    return workpiece_is_unsaved(piece) && (!piece->folder || piece->draft_failed);
}

void workpiece_free(Workpiece *piece)
{
    if (!piece)
        return;
    workpiece_keep_draft(piece, NULL);
    // A map with no file is never opened again, so its draft would not be found.
    if (!piece->path && owns_draft(piece))
        rescue_draft(piece, NULL);
    editor_free(piece->editor);
    set_origin(piece, NULL, NULL);
    g_free(piece->draft_checksum);
    g_free(piece->folder);
    g_free(piece->path);
    g_free(piece);
}

bool workpiece_offers_draft(const Workpiece *piece)
{
    return piece->offers_draft;
}

bool workpiece_restore_draft(Workpiece *piece, GError **error)
{
    g_autofree char *path = draft_path(piece->folder, piece->path);
    size_t length;
    g_autofree char *text = file_read(path, FILE_MAX_BYTES, &length, error);
    Level *level = text ? text_map_parse(path, text, length, error) : NULL;
    if (!level)
        return false;
    editor_end_stroke(piece->editor);
    editor_commit(piece->editor, level);
    editor_end_stroke(piece->editor);

    const char *map = map_in_draft(text);
    if (map != text) {
        const char *checksum = text + strlen(draft_heading);
        set_origin(piece, g_strdup(map), g_strndup(checksum, (size_t)(map - 1 - checksum)));
    }
    claim_draft(piece, text);
    piece->offers_draft = false;
    piece->drafted_revision = -1;
    return true;
}

void workpiece_discard_draft(Workpiece *piece)
{
    remove_draft(piece);
    piece->offers_draft = false;
}
