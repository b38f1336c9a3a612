// A scratch folder in which a test writes small Tiled files and loads them. While a test runs it is
// the current folder. In the files' text, single quotes stand for double ones.
#pragma once

#include "support/unit.h"
#include "tiptoe/io/map_file.h"

int enter_new_folder(void **state);
int remove_folder(void **state);
#define test_in_folder(test) cmocka_unit_test_setup_teardown(test, enter_new_folder, remove_folder)

// A map of 3 x 2 cells of 8 pixels, in each syntax.
#define TMX(body)                                                                                  \
    "<map orientation='orthogonal' width='3' height='2' tilewidth='8' tileheight='8'>" body "</"   \
    "map>"
#define TMJ(members)                                                                               \
    "{'orientation':'orthogonal','width':3,'height':2,'tilewidth':8,'tileheight':8," members "}"
#define LAYER(attributes, cells)                                                                   \
    "<layer " attributes "><data encoding='csv'>" cells "</data></layer>"
#define TILESET(body) "<tileset firstgid='1' tilewidth='8' tileheight='8'>" body "</tileset>"
#define OBJECTS(body) "<objectgroup name='things'>" body "</objectgroup>"
#define PROPERTY(name, value)                                                                      \
    "<properties><property name='" name "' value='" value "'/></properties>"

// Makes any folders on the way.
void write_text(const char *path, const char *text);

// Writes a map, in either syntax, and loads it.
MapFile *load(const char *text);

// The level's symbols, with a slash between rows.
void assert_grid(const MapFile *map, const char *expected);
void assert_loads_as(const char *text, const char *expected);

// The map is refused, with a message that holds `words`.
void assert_refused(const char *text, const char *words);

void assert_warns(const MapFile *map, const char *words);
void assert_holds(const char *text, const char *words);
