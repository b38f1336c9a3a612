// The map on the lab's desk: its editor, saving it, and the draft that keeps unsaved edits safe.
// The session owns it, so that undo lasts from one visit to the lab to the next.
#pragma once

#include "tiptoe/editor/editor.h"
#include "tiptoe/io/map_file.h"

typedef struct Workpiece Workpiece;

// `level` is what is being played, and `path` and `text` are its file and, for a text map, that
// file's contents. Drafts and new maps go under `folder`. All three may be NULL, and are copied.
Workpiece *workpiece_new(const Level *level, const char *path, const char *text,
                         const char *folder);

// Unsaved edits stay in the draft, or become one of the player's maps if they have no file.
void workpiece_free(Workpiece *piece);

Editor *workpiece_editor(const Workpiece *piece);
bool workpiece_is_unsaved(const Workpiece *piece);

// Writes the map to its own file, or else to a new one among the player's maps; `*why_new` is then
// a clause on why, or NULL for a map that had no file. Returns the path, which is the workpiece's
// file from then on, or NULL on failure.
const char *workpiece_save(Workpiece *piece, const char **why_new, GError **error);

// Whether the draft on disk is behind the editor.
bool workpiece_draft_is_due(const Workpiece *piece);

// Brings the draft up to date. After a failure it is no longer due, but each call tries again.
// Another window's draft of the same map is not written over: it becomes one of the player's maps.
bool workpiece_keep_draft(Workpiece *piece, GError **error);

// Whether there are edits that neither a file nor a draft could take.
bool workpiece_is_at_risk(const Workpiece *piece);

// A draft from an earlier day is on offer until it is restored or discarded. If new edits need its
// place first, it becomes one of the player's maps.
bool workpiece_offers_draft(const Workpiece *piece);
bool workpiece_restore_draft(Workpiece *piece, GError **error);
void workpiece_discard_draft(Workpiece *piece);

// The same question, without a workpiece.
bool draft_exists(const char *folder, const char *path);
