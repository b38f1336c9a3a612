// The editor's history: a list of whole levels, one for each stroke.
#include "tiptoe/editor/editor.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "refuse.h"
#include "tiptoe/base/memory.h"

enum { HISTORY_BYTES = 32 * 1024 * 1024, HISTORY_BYTES_A_TILE = 12 };

typedef struct Version {
    Level *level;
    int revision;
    size_t bytes;
} Version;

struct Editor {
    Version *versions;
    int count, capacity;
    int present;
    int last_revision;
    bool in_stroke;
    LevelProblem refusal;
};

static size_t level_bytes(const Level *level)
{
    size_t bytes = sizeof *level + (size_t)grid_cell_count(&level->grid) +
                   (size_t)level->item_count * sizeof(Item) +
                   (size_t)level->spawn_count * sizeof(Spawn) +
                   (size_t)level->fixture_count * sizeof(Fixture);
    for (int i = 0; i < level->patrol_count; i++) {
        const Patrol *patrol = &level->patrols[i];
        bytes +=
            sizeof *patrol + (size_t)(patrol->waypoint_count + patrol->road.count) * sizeof(Tile);
    }
    return bytes;
}

static void append_version(Editor *editor, Level *level)
{
    editor->versions =
        memory_reserve(editor->versions, &editor->capacity, editor->count + 1, sizeof(Version));
    editor->present = editor->count++;
    editor->versions[editor->present] =
        (Version){level, editor->last_revision++, level_bytes(level)};
}

static void keep_versions(Editor *editor, int count)
{
    while (editor->count > count)
        level_free(editor->versions[--editor->count].level);
}

// The first version and the last two always stay.
static void forget_old_versions(Editor *editor)
{
    size_t tiles = (size_t)grid_cell_count(&editor_level(editor)->grid);
    size_t bytes = editor_history_bytes(editor);
    while (editor->count > 3 && bytes > HISTORY_BYTES + HISTORY_BYTES_A_TILE * tiles) {
        Version *oldest = &editor->versions[1];
        bytes -= oldest->bytes;
        level_free(oldest->level);
        memmove(oldest, oldest + 1, (size_t)(editor->count - 2) * sizeof *oldest);
        editor->count--;
        editor->present--;
    }
}

Editor *editor_new(const Level *level)
{
    Editor *editor = memory_new(1, sizeof *editor);
    append_version(editor, level_copy(level));
    return editor;
}

void editor_free(Editor *editor)
{
    if (!editor)
        return;
    keep_versions(editor, 0);
    free(editor->versions);
    free(editor);
}

const Level *editor_level(const Editor *editor)
{
    return editor->versions[editor->present].level;
}

int editor_revision(const Editor *editor)
{
    return editor->versions[editor->present].revision;
}

const char *editor_refusal(const Editor *editor)
{
    return editor->refusal.text[0] ? editor->refusal.text : NULL;
}

void editor_forget_refusal(Editor *editor)
{
    editor->refusal.text[0] = '\0';
}

bool editor_refuse(Editor *editor, const char *why)
{
    snprintf(editor->refusal.text, sizeof editor->refusal.text, "%s", why);
    return false;
}

static bool is_same(const Level *a, const Level *b)
{
    // Terrain first: it is what most edits change, and is far quicker to compare than to hash.
    return a->grid.width == b->grid.width && a->grid.height == b->grid.height &&
           memcmp(a->grid.cells, b->grid.cells, (size_t)grid_cell_count(&a->grid)) == 0 &&
           strcmp(a->name, b->name) == 0 && strcmp(a->hint, b->hint) == 0 && a->par == b->par &&
           strcmp(a->author, b->author) == 0 && strcmp(a->idea, b->idea) == 0 &&
           strcmp(a->look, b->look) == 0 && level_hash(a) == level_hash(b);
}

bool editor_commit(Editor *editor, Level *changed)
{
    LevelProblem problem;
    if (!level_finish(changed, &problem)) {
        snprintf(editor->refusal.text, sizeof editor->refusal.text,
                 "that would break the level: %.170s", problem.text);
        level_free(changed);
        return false;
    }
    editor_forget_refusal(editor);

    if (is_same(editor_level(editor), changed)) {
        level_free(changed);
        return true;
    }
    keep_versions(editor, editor->in_stroke ? editor->present : editor->present + 1);
    append_version(editor, changed);
    editor->in_stroke = true;
    forget_old_versions(editor);
    return true;
}

void editor_end_stroke(Editor *editor)
{
    editor->in_stroke = false;
}

bool editor_can_undo(const Editor *editor)
{
    return editor->present > 0;
}

bool editor_can_redo(const Editor *editor)
{
    return editor->present + 1 < editor->count;
}

void editor_undo(Editor *editor)
{
    editor_end_stroke(editor);
    editor->present -= editor_can_undo(editor);
}

void editor_redo(Editor *editor)
{
    editor_end_stroke(editor);
    editor->present += editor_can_redo(editor);
}

size_t editor_history_bytes(const Editor *editor)
{
    size_t bytes = 0;
    for (int i = 0; i < editor->count; i++)
        bytes += editor->versions[i].bytes;
    return bytes;
}
