#include "foreign_file.h"

#include <string.h>

#include "source.h"
#include "text/legend.h"
#include "tiptoe/io/map_file.h"
#include "tiptoe/io/share_code.h"
#include "tiptoe/scenery/scenery.h"

enum { HEAD_BYTES = 64 * 1024 };

#define OPEN_A_MAP "(.tmx or .tmj)"

// Known by an extension, or else by having every one of some marks in its text.
typedef struct FileKind {
    const char *extensions[3];
    const char *marks[2];
    const char *advice;
} FileKind;

static const char tileset[] = "a Tiled tileset, not a map; open a map that uses it " OPEN_A_MAP;
static const char template[] =
    "a Tiled object template, not a map; open a map that uses it " OPEN_A_MAP;

static const FileKind kinds[] = {
    {{".ldtk", ".ldtkl"},
     {"\"__header__\"", "LDtk"},
     "from the editor LDtk, which can export Tiled maps; switch on the export of Tiled files in "
     "its project settings, save, and open one of the .tmx files"},
    {{".world"},
     {"\"maps\"", "\"fileName\""},
     "a Tiled world, which only arranges maps; open one of the maps that it lists " OPEN_A_MAP},
    {{".tiled-project", ".tiled-session"},
     {"\"folders\"", "\"extensionsPath\""},
     "a Tiled project's file, not a map; open one of the project's maps " OPEN_A_MAP
     ", and its classes will be used"},
    {{".tx", ".tj"}, {"<template"}, template},
    {{NULL}, {"\"template\"", "\"object\""}, template},
    {{".tsx", ".tsj"}, {"<tileset"}, tileset},
    {{NULL}, {"\"tilecount\"", "\"columns\""}, tileset},
    {{".ogmo", ".oel"},
     {"\"ogmoVersion\""},
     "from the editor Ogmo, whose maps Tiptoe cannot read; open a Tiled map " OPEN_A_MAP},
    {{".tscn"},
     {"[gd_scene"},
     "a Godot scene; open the Tiled map that it was made from " OPEN_A_MAP ", if there is one"},
    {{".scen"}, {NULL}, "a Moving AI scenario; give it with its map, as 'path MAP --scen FILE'"},
    {{".zip"}, {NULL}, "an archive; unpack it, and open a map from the folder"},
};

static bool has_extension(const char *path, const FileKind *kind)
{
    const char *extension = strrchr(path, '.');
    for (const char *const *it = kind->extensions; extension && *it; it++) {
        if (g_ascii_strcasecmp(extension, *it) == 0)
            return true;
    }
    return false;
}

static bool has_marks(const char *text, const FileKind *kind)
{
    return kind->marks[0] && strstr(text, kind->marks[0]) &&
           (!kind->marks[1] || strstr(text, kind->marks[1]));
}

// Several symbols that mean nothing here, or one that is all over the grid, are no slip of the
// hand.
static bool is_other_games_level(Span rest)
{
    enum { MANY = 8 };
    Legend legend;
    legend_init(&legend);
    int uses[128] = {0}, symbols = 0, count = 0, rows = 0;
    for (Span line; span_take_line(&rest, &line);) {
        line = span_before(line, ';');
        if (span_is_empty(span_trim(line)) || memchr(line.at, ':', span_length(line)))
            continue;
        rows++;
        for (const char *at = line.at; at < line.end; at++) {
            uint8_t byte = (uint8_t)*at;
            if (g_ascii_isgraph(*at) && *at != ',' && legend.by_byte[byte].kind == SYMBOL_UNKNOWN) {
                symbols += uses[byte]++ == 0;
                count++;
            }
        }
    }
    return rows > 2 && (symbols > 1 || count >= MANY);
}

// What the file is, as the end of the sentence "It is ...", or NULL.
static const char *identify(const char *path, const GString *head)
{
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (has_extension(path, &kinds[i]))
            return kinds[i].advice;
    }
    if (image_size_read((const uint8_t *)head->str, head->len, &(ImageSize){0}))
        return "a picture, not a map; open a map that uses it " OPEN_A_MAP;
    const char *text = span_trim(source_body(head->str, head->len)).at;
    if (*text != '<' && *text != '{' && *text != '[')
        return NULL;
    // A map that is merely damaged has a better message already.
    if (strstr(text, "<map") || strstr(text, "\"tilelayer\"") || strstr(text, "\"infinite\"") ||
        strstr(text, "\"renderorder\""))
        return map_format_of(path) == MAP_TILED ? NULL
               : *text == '<'                   ? "a Tiled map by another name; make it end in .tmx"
                              : "a Tiled map by another name; make it end in .tmj";
    for (size_t i = 0; i < G_N_ELEMENTS(kinds) && !strstr(text, "\"firstgid\""); i++) {
        if (has_marks(text, &kinds[i]))
            return kinds[i].advice;
    }
    return NULL;
}

void foreign_file_explain(const char *path, GError **error)
{
    if (!error || (*error)->code == IO_ERROR_MISSING || (*error)->code == IO_ERROR_ACCESS)
        return;
    g_autoptr(GString) head = file_read_head(path, HEAD_BYTES);
    if (!head)
        return;
    const char *advice = identify(path, head);
    g_autoptr(GError) cause = g_steal_pointer(error);
    if (advice)
        g_set_error(error, IO_ERROR, IO_ERROR_FORMAT, "%s: it is %s", path, advice);
    else if (strstr(cause->message, "unknown symbol") && share_code_is_in(head->str))
        g_set_error(
            error, IO_ERROR, IO_ERROR_FORMAT,
            "%s. If this is a message with a share code, delete what comes before 'tiptoe:'",
            cause->message);
    else if (strstr(cause->message, "unknown symbol") &&
             is_other_games_level(source_body(head->str, head->len)))
        g_set_error(error, IO_ERROR, IO_ERROR_FORMAT,
                    "%s. This looks like another game's level: to play it, change its symbols to "
                    "# for wall, . for floor, H for the hero and T for the exit",
                    cause->message);
    else
        *error = g_steal_pointer(&cause);
}
