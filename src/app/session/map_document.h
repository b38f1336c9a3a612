// A map being edited: its editor, saving it, and the draft that keeps unsaved edits safe.
// The session owns it, so that undo lasts from one visit to the lab to the next.
#pragma once

#include "tiptoe/editor/editor.h"
#include "tiptoe/io/map_file.h"

typedef struct MapDocument MapDocument;

// `level` is what is being played, and `path` and `text` are its file and, for a text map, that
// file's contents. Drafts and new maps go under `folder`. All three may be NULL, and are copied.
MapDocument *document_new(const Level *level, const char *path, const char *text,
                          const char *folder);

// Unsaved edits stay in the draft, or become one of the player's maps if they have no file.
void document_free(MapDocument *document);

// `own` is the level as its file has it, where the command line has overridden its rules. Those are
// saved as they were, unless they are edited.
void document_note_own_rules(MapDocument *document, const Level *own);

Editor *document_editor(const MapDocument *document);
bool document_is_unsaved(const MapDocument *document);

// Writes the map to its own file, or else to a new one among the player's maps; `*why_new` is then
// a clause on why, or NULL for a map that had no file. Returns the path, which is the document's
// file from then on, or NULL on failure.
const char *document_save(MapDocument *document, const char **why_new, GError **error);

// Writes it among the player's maps under a name made from `title`, which must not be taken. Like
// the next, it returns the document's file from then on, or NULL.
const char *document_save_as(MapDocument *document, const char *title, GError **error);

// Whether its file is a text map among the player's maps, as the next two need. Deleting moves the
// file, with any edits, to the deleted maps.
bool document_is_own_map(const MapDocument *document);
const char *document_rename(MapDocument *document, const char *title, GError **error);
bool document_delete(MapDocument *document, GError **error);

// Whether the draft on disk is behind the editor.
bool document_draft_is_due(const MapDocument *document);

// Brings the draft up to date. After a failure it is no longer due, but each call tries again.
// Another window's draft of the same map is not written over: it becomes one of the player's maps.
bool document_keep_draft(MapDocument *document, GError **error);

// Whether there are edits that neither a file nor a draft could take.
bool document_is_at_risk(const MapDocument *document);

// The player has agreed to lose them. Otherwise document_free writes them wherever it can, and
// says where on standard error.
void document_abandon(MapDocument *document);

// A draft from an earlier day is on offer until it is restored or discarded. If new edits need its
// place first, it becomes one of the player's maps.
bool document_offers_draft(const MapDocument *document);
bool document_restore_draft(MapDocument *document, GError **error);

// Moves the draft to the deleted maps. Until the next edit it can be put back on offer.
bool document_discard_draft(MapDocument *document, GError **error);
bool document_can_undo_discard(const MapDocument *document);
bool document_undo_discard(MapDocument *document, GError **error);

// The same question, without a document.
bool draft_exists(const char *folder, const char *path);
